types:
  Graduation:
    description: Students finish a course of study and earn its diploma or degree.
    roles:
      graduate: who completes the course
      school: the institution where they studied
      field: the subject studied
      n: how many students finish, as a head count
      when: the date of finishing
    examples:
      - "[Marta Okonjo]{graduate>1}, who fled her village after floods destroyed the family farm, [graduated]{Graduation#1} in [civil engineering]{field>1} from [Harlow Polytechnic]{school>1} [on Saturday]{when>1} and has been hired by a bridge builder."
      - "Some [140]{n>1} [trainees]{graduate>1} at [Westmere College]{school>1} will not [receive their diplomas]{Graduation#1:negated} [this summer]{when>1} because striking lecturers have refused to mark 900 papers."
      - "[6月28日]{when>1}，[临川医科大学]{school>1}[312名]{n>1}[护理学]{field>1}专业[本科生]{graduate>1}顺利[毕业]{Graduation#1}，其中八成已与省内医院签约。"
      - "新任总工程师[贺铭远]{graduate>1,2}[2009年]{when>1}从[北岭工学院]{school>1}[学成]{Graduation#1}后回乡创业，[2016年]{when>2}又在[东洲大学]{school>2}[取得硕士学位]{Graduation#2}。"
      - "Vừa bán hàng vừa đi học, [bà Lê Thị Nhuần]{graduate>1}, 67 tuổi, đã [tốt nghiệp]{Graduation#1} ngành [luật]{field>1} tại [Đại học Sông Tiền]{school>1} [hôm 12/8]{when>1}."
      - "Khoảng [450]{n>1} [sinh viên]{graduate>1} [Cao đẳng Hải Vân]{school>1} có thể [ra trường]{Graduation#1:possible} [vào tháng 3]{when>1}, trong khi 20 doanh nghiệp đã đăng ký tuyển dụng."
  StudentExpulsion:
    description: A school permanently removes a student as a punishment.
    roles:
      pupil: who is made to leave
      body: the school or committee that decides, never an individual
      official: the individual person who orders it
      grounds: the misconduct being punished
      date: when it is decided
    examples:
      - "Head teacher [Colin Rudge]{official>1} [expelled]{StudentExpulsion#1} [two sixth-formers]{pupil>1} [on Monday]{date>1} for [setting fire to a laboratory]{grounds>1}, prompting their parents to sue the school."
      - "[Cadet]{pupil>1} faces [dismissal]{StudentExpulsion#1:possible} from [Fort Alden Academy]{body>1} over [hazing]{grounds>1} as police open inquiry"
      - "因[多次殴打同学]{grounds>1}，[大二学生邱某]{pupil>1}[5月9日]{date>1}被[云泽学院]{body>1}[开除学籍]{StudentExpulsion#1}，受伤学生目前已出院。"
      - "校长[孟广川]{official>1}最终没有将[三名高三学生]{pupil>1}[勒令退学]{StudentExpulsion#1:negated}，但解聘了当晚擅自离岗的宿舍管理员。"
      - "[Hội đồng kỷ luật Trường Nam Phổ]{body>1} [chiều qua]{date>1} [buộc thôi học]{StudentExpulsion#1} [hai nam sinh]{pupil>1} vì [mang dao vào lớp]{grounds>1}, đồng thời khiển trách giáo viên chủ nhiệm."
      - "Bị hiệu trưởng [Đỗ Văn Khiêm]{official>1} [đuổi học]{StudentExpulsion#1} [hồi tháng 10]{date>1} do [tổ chức cá độ]{grounds>1}, [sinh viên Trần Hữu Lộc]{pupil>1} đã gửi đơn khiếu nại lên bộ."
  ExamCheating:
    description: A candidate uses forbidden help during an examination.
    roles:
      cand: the person sitting the test dishonestly
      helper: someone else who supplies the answers
      exam: which test
      via: the device or material used
      loc: where the test is sat
    examples:
      - "[Eleven applicants]{cand>1} [cheated]{ExamCheating#1} in [the pharmacy entrance test]{exam>1} in [Pune]{loc>1} using [earpieces]{via>1} linked to [a private tutor]{helper>1}, who was arrested on Friday at a railway station, police said."
      - "A review found that [Dana Whitcombe]{cand>1} did not [use crib notes]{ExamCheating#1:negated} in [her anatomy final]{exam>1}, and the university has restored her grant."
      - "[考生罗某]{cand>1}在[青浦路考点]{loc>1}参加[会计资格考试]{exam>1}时用[智能手表]{via>1}[作弊]{ExamCheating#1}，被监考员当场带离。"
      - "警方正在调查[六名学员]{cand>1}是否在[一名教练]{helper>1}的协助下，借助[微型耳机]{via>1}在[驾照理论考试]{exam>1}中[舞弊]{ExamCheating#1:possible}，涉事驾校已停业。"
      - "[Một thí sinh]{cand>1} tại [điểm thi Tân Lập]{loc>1} bị lập biên bản vì [quay cóp]{ExamCheating#1} bằng [điện thoại]{via>1} trong [buổi thi Ngữ văn]{exam>1}."
      - "Vụ [gian lận]{ExamCheating#1} của [chín học viên]{cand>1} ở [kỳ thi chứng chỉ tiếng Anh]{exam>1}, với sự tiếp tay của [một giám thị]{helper>1}, khiến giám đốc trung tâm phải từ chức."
  HonoraryDegree:
    description: A university confers a degree on someone as an honour, without any study.
    roles:
      honoree: who receives it
      university: the institution that confers it
      presenter: the person who hands it over
      merit: what it recognises
      time: when it is conferred
    examples:
      - "[Cellist Ines Varga]{honoree>1} was [made an honorary doctor]{HonoraryDegree#1} of [Kelmouth University]{university>1} by its chancellor, [Lord Amery]{presenter>1}, [on Thursday]{time>1} for [her work in prisons]{merit>1}, a week after she cancelled a tour of Japan."
      - "[Stanmore Institute]{university>1} drops plan to [award]{HonoraryDegree#1:negated} [oil executive]{honoree>1} honorary doctorate after student sit-in"
      - "[南屿大学]{university>1}[昨日]{time>1}[授予]{HonoraryDegree#1}[农学家沈望舒]{honoree>1}名誉博士学位，以表彰其[培育耐盐水稻的贡献]{merit>1}，双方还签署了共建实验室的协议。"
      - "正在里斯本访问的[作家陆青禾]{honoree>1}有望[下周]{time>1}[获颁]{HonoraryDegree#1:possible}荣誉文学博士，证书将由校长[科斯塔]{presenter>1}亲自递交。"
      - "[Sáng 5/11]{time>1}, giáo sư [Phạm Đình Quế]{presenter>1} thay mặt [Đại học Trường An]{university>1} [trao]{HonoraryDegree#1} bằng tiến sĩ danh dự cho [bác sĩ Kenji Morita]{honoree>1}, người vừa tặng bệnh viện tỉnh hai máy mổ mắt."
      - "Nhờ [40 năm sưu tầm dân ca]{merit>1}, [nghệ nhân Hà Thị Sen]{honoree>1} được [Học viện Âm nhạc Lam Giang]{university>1} [phong]{HonoraryDegree#1} tiến sĩ danh dự ngay trước chuyến lưu diễn châu Âu."
  录取:
    description: 学校决定接收申请者入学。
    roles:
      校方: 接收学生的学校
      考生: 得到入学资格的人
      专业: 将要就读的学科
      人数: 被接收者的数量，不是报名人数
      比例: 被接收者占申请者的百分比
      分: 被接收者的考试成绩
    examples:
      - "[Ardley Medical School]{校方>1} [admitted]{录取#1} [212]{人数>1} [applicants]{考生>1}, or [4.1%]{比例>1} of the 5,170 who applied, while its dean admitted that fees would have to rise."
      - "Despite scoring [98 points]{分>1}, [Yusuf Demir]{考生>1} was not [offered a place]{录取#1:negated} in [architecture]{专业>1} at [Lindholm University]{校方>1}, and has lodged an appeal."
      - "在工地帮父亲搬砖的[韦小川]{考生>1}以[672分]{分>1}被[华岳大学]{校方>1}[航天工程]{专业>1}专业[录取]{录取#1}，当地企业随即捐助了两万元。"
      - "[江澜中学]{校方>1}今年共[招收]{录取#1}[高一新生]{考生>1}[640人]{人数>1}，仅占报名者的[12%]{比例>1}，新宿舍楼也已完工。"
      - "Đạt [28,5 điểm]{分>1}, [nữ sinh Giàng Thị Mỷ]{考生>1} [trúng tuyển]{录取#1} ngành [y khoa]{专业>1} của [Đại học Tây Phong]{校方>1} chỉ một tháng sau khi nhà em bị lũ cuốn."
      - "[Học viện Đông Đô]{校方>1} có thể [nhận]{录取#1:possible} thêm [300]{人数>1} [thí sinh]{考生>1}, tương đương [15%]{比例>1} số hồ sơ, nếu bộ duyệt đề án mở cơ sở mới."
  辍学:
    description: 学生没有完成学业便自行中止上学，被学校开除的不算。
    roles:
      学生: 中止学业的人
      原校: 此前就读的学校
      缘由: 不再上学的原因
      率: 离校者所占的百分比
      时间: 何时中止
    examples:
      - "[Founder Priya Nandakumar]{学生>1}, who [dropped out]{辍学#1} of [Corvin Tech]{原校>1} [in 2017]{时间>1}, sold her robotics company on Tuesday for $90 million."
      - "[Rising rents]{缘由>1} could push [18%]{率>1} of [first-year students]{学生>1} to [abandon their studies]{辍学#1:possible} [by spring]{时间>1}, the union warned at a rally in Cork."
      - "因[父亲重病]{缘由>1}，[15岁的马秀兰]{学生>1}[去年秋天]{时间>1}从[石沟中学]{原校>1}[辍学]{辍学#1}，随后到县城打工。"
      - "地震摧毁了半个村子，但[柏杨小学]{原校>1}的[孩子们]{学生>1}并未[失学]{辍学#1:negated}，老师们在操场上搭起了帐篷。"
      - "[Sau Tết]{时间>1}, khoảng [6%]{率>1} [học sinh]{学生>1} [Trường Ea Rốk]{原校>1} [bỏ học]{辍学#1} vì [phải theo cha mẹ đi làm rẫy]{缘由>1}, buộc thầy cô đến từng nhà vận động."
      - "[Tiền đạo Võ Minh Kha]{学生>1}, người vừa ký hợp đồng ba năm với đội bóng thủ đô, từng [nghỉ học giữa chừng]{辍学#1} [năm 2019]{时间>1} do [gia đình vỡ nợ]{缘由>1}."
  SchoolTransfer:
    description: 学生从一所学校转到另一所学校继续就读。
    roles:
      who: 换学校的学生
      src: 离开的学校
      dst: 转入的学校
      cnt: 换学校的学生人数
      t: 换学校的时间
    examples:
      - "All [86]{cnt>1} [pupils]{who>1} at [Fenwick Primary]{src>1} were [moved]{SchoolTransfer#1} to [St Brede's]{dst>1} [in January]{t>1} after inspectors found cracks in the roof and the council transferred £2 million to its repair fund."
      - "[Quarterback Eli Brandt]{who>1} weighs [switch]{SchoolTransfer#1:possible} from [Tolland State]{src>1} to [Marlow College]{dst>1} after coach is fired"
      - "父母调往深圳工作后，[林可欣]{who>1}于[今年2月]{t>1}从[樟树一小]{src>1}[转学]{SchoolTransfer#1}到[海湾实验学校]{dst>1}。"
      - "[博文学校]{src>1}宣布破产已有一个月，[230名]{cnt>1}[初中生]{who>1}仍未能[转入]{SchoolTransfer#1:negated}[区第五中学]{dst>1}，家长昨日到教育局抗议。"
      - "[Đầu học kỳ hai]{t>1}, [47]{cnt>1} [học sinh]{who>1} [Trường quốc tế Sao Mai]{src>1} đã [chuyển trường]{SchoolTransfer#1} vì học phí tăng 30%."
      - "Sau khi giành huy chương vàng toán, [em Bùi Gia Hân]{who>1} [chuyển sang]{SchoolTransfer#1} [Trường chuyên Lam Hồng]{dst>1}, còn gia đình bán nhà để lên thành phố."
  停课:
    description: Lessons are called off for a time because of weather, illness or another emergency.
    roles:
      下令机构: the authority that orders it, not a person
      下令人: the individual who orders it
      学校: the schools whose lessons stop
      起因: what makes it necessary
      时长: how long the break lasts
      起始: when the break begins
      地区: the area concerned
    examples:
      - "Governor [Alma Reyes]{下令人>1} [suspended classes]{停课#1} at [public schools]{学校>1} across [Albay]{地区>1} for [three days]{时长>1} from [Wednesday]{起始>1} as [the typhoon]{起因>1} neared, and the coast guard suspended ferry sailings."
      - "[The Brookfield school board]{下令机构>1} said it would not [cancel lessons]{停课#1:negated} [on Friday]{起始>1} over [the cold snap]{起因>1}, although 14 buses failed to start."
      - "受[暴雪]{起因>1}影响，[市教育局]{下令机构>1}通知[北部山区]{地区>1}[中小学]{学校>1}自[12日]{起始>1}起[停课]{停课#1}[两天]{时长>1}，多条高速公路同时封闭。"
      - "[流感]{起因>1}蔓延致40人住院，[育新小学]{学校>1}或[暂停教学]{停课#1:possible}[一周]{时长>1}"
      - "Chủ tịch tỉnh [Ngô Văn Thà]{下令人>1} cho [các trường]{学校>1} ở [vùng ven biển]{地区>1} [nghỉ học]{停课#1} từ [chiều 26/9]{起始>1} do [bão số 4]{起因>1}, đồng thời sơ tán 8.000 dân."
      - "[Trường mầm non Họa Mi]{学校>1} [tạm dừng dạy học]{停课#1} [10 ngày]{时长>1} theo yêu cầu của [Sở Y tế]{下令机构>1} sau khi 12 trẻ nhập viện."
  论文答辩:
    description: 学位申请人当面向评审陈述自己的论文并回答提问。
    roles:
      答辩人: 陈述论文的学生
      导师: 指导这篇论文的个人
      评审: 听取陈述并提问的委员会或考官
      题: 论文研究的内容
      地点: 在哪里进行
      日期: 何时进行
    examples:
      - "[Tomas Lindqvist]{答辩人>1} [defended]{论文答辩#1} his thesis on [glacier melt]{题>1} before [a five-member jury]{评审>1} in [Tromsø]{地点>1} [last week]{日期>1}, while his supervisor, [Anne Holt]{导师>1}, defended the department against budget cuts."
      - "[Leila Haddad]{答辩人>1}'s [viva]{论文答辩#1:negated} did not go ahead [on 3 May]{日期>1} because border officers detained her at the airport."
      - "[5月20日]{日期>1}，由[顾正清教授]{导师>1}指导的[博士生唐一苇]{答辩人>1}在[病房]{地点>1}里就[古代漕运]{题>1}研究向[七人委员会]{评审>1}[答辩]{论文答辩#1}，次日便接受了手术。"
      - "实验室火灾烧毁了部分样品，[硕士生何骏]{答辩人>1}的论文[口试]{论文答辩#1:possible}可能要到[12月]{日期>1}才能举行。"
      - "[Sáng qua]{日期>1} tại [Cần Thơ]{地点>1}, [nghiên cứu sinh Lâm Quốc Việt]{答辩人>1} [bảo vệ]{论文答辩#1} luận án về [xâm nhập mặn]{题>1} trước [hội đồng cấp trường]{评审>1}, rồi ký hợp đồng với một viện bảo vệ thực vật."
      - "Dưới sự hướng dẫn của [tiến sĩ Mai Thu Hà]{导师>1}, [chị Đinh Ngọc Ánh]{答辩人>1} hoàn thành buổi [bảo vệ luận văn]{论文答辩#1} chỉ hai tuần sau khi sinh con."
  Accreditation:
    description: 评估机构正式认定一所学校或一个专业达到教学质量标准。
    roles:
      认证方: 作出认定的机构
      院校: 得到认定的学校
      项目: 得到认定的具体专业或课程
      有效期: 认定在多长时间内有效
      时间: 作出认定的日期
    examples:
      - "[The Northern Engineering Council]{认证方>1} [accredited]{Accreditation#1} [Dunholm University]{院校>1}'s [mining degree]{项目>1} for [five years]{有效期>1} [in March]{时间>1}, after the university spent £6 million on laboratories."
      - "[Bayview Law School]{院校>1} fails to win [accreditation]{Accreditation#1:negated} from [state bar panel]{认证方>1}; dean resigns"
      - "[上月]{时间>1}，[滨海理工大学]{院校>1}[化学工程专业]{项目>1}通过[工程教育评估协会]{认证方>1}的[认证]{Accreditation#1}，有效期[六年]{有效期>1}，学校随即扩建了实训基地。"
      - "专家组已结束为期四天的考察，[岭东商学院]{院校>1}有望在[年底]{时间>1}[获评达标]{Accreditation#1:possible}。"
      - "[Ngày 8/4]{时间>1}, [Trung tâm Kiểm định Thăng Hoa]{认证方>1} [công nhận đạt chuẩn]{Accreditation#1} [chương trình dược học]{项目>1} của [Đại học Phú Xuyên]{院校>1} trong [5 năm]{有效期>1}."
      - "[Cao đẳng Nghề Bến Thủy]{院校>1} chưa [đạt kiểm định]{Accreditation#1:negated} của [Tổng cục]{认证方>1} vì thiếu giảng viên, dù vừa mua thêm 30 máy tiện."
  跳级:
    description: 成绩突出的学生越过一个或几个年级，直接升入更高年级。
    roles:
      生: 越过年级的学生
      自: 原来所在的年级
      至: 直接进入的年级
      批准者: 同意此事的学校或个人
      时: 发生的时间
    examples:
      - "[Nine-year-old Omar Siddiq]{生>1}, who won the state chess title in May, [skipped]{跳级#1} from [third grade]{自>1} to [sixth grade]{至>1} [this autumn]{时>1} with the consent of [Maple Ridge School]{批准者>1}."
      - "[Principal Joan Teller]{批准者>1} refused to let [the twins]{生>1} [jump ahead]{跳级#1:negated} to [Year 9]{至>1}, so their mother hired a lawyer."
      - "经[明德中学]{批准者>1}同意，[11岁的苏子衡]{生>1}[去年9月]{时>1}由[初一]{自>1}[跳级]{跳级#1}到[高一]{至>1}，并在今年的物理竞赛中夺冠。"
      - "若通过下周的测试，[周念慈]{生>1}[秋季]{时>1}可[越级升入]{跳级#1:possible}[五年级]{至>1}，她的父亲为此辞去了外地的工作。"
      - "[Bé Nguyễn An Khôi]{生>1} được [Phòng Giáo dục quận]{批准者>1} cho [học vượt]{跳级#1} từ [lớp 1]{自>1} lên [lớp 3]{至>1} sau khi một hội đồng kiểm tra năng lực của em."
      - "Từng [nhảy lớp]{跳级#1} lên thẳng [lớp 8]{至>1} [năm 2012]{时>1}, [Hoàng Bảo Châu]{生>1} vừa được bổ nhiệm làm trưởng phòng thí nghiệm ở tuổi 24."
  Khai_giảng:
    description: Nhà trường chính thức bắt đầu năm học hoặc khóa học mới.
    roles:
      trường: cơ sở giáo dục bắt đầu năm học
      khách: cá nhân đến dự với tư cách khách mời
      sĩ_số: số người học bước vào năm học
      ngày: thời điểm bắt đầu
      nơi: địa điểm diễn ra
    examples:
      - "[Schools]{trường>1} in [Kharkiv]{nơi>1} [opened the academic year]{Khai_giảng#1} [on Monday]{ngày>1} for [52,000]{sĩ_số>1} children, hours after a drone damaged a tram depot and the city opened two more shelters."
      - "[Eastgate College]{trường>1} will not [start term]{Khai_giảng#1:negated} [on 4 September]{ngày>1}, as builders are still removing asbestos."
      - "[9月1日]{ngày>1}，灾后重建的[青石小学]{trường>1}在[龙门镇]{nơi>1}[开学]{Khai_giảng#1}，副县长[赵立新]{khách>1}到场，并向[420名]{sĩ_số>1}学生赠送了书包。"
      - "[市老年大学]{trường>1}秋季班或于[下周三]{ngày>1}[开课]{Khai_giảng#1:possible}，校方已新聘12名教师。"
      - "[Sáng 5/9]{ngày>1}, [Trường Tiểu học Trà Leng]{trường>1} [khai giảng]{Khai_giảng#1} với [286]{sĩ_số>1} học sinh; Phó chủ tịch tỉnh [Hồ Văn Sơn]{khách>1} đến dự rồi đi kiểm tra điểm sạt lở."
      - "[Các trường]{trường>1} trên [đảo Hòn Mây]{nơi>1} [bước vào năm học mới]{Khai_giảng#1} [hôm nay]{ngày>1} dù tàu chở bàn ghế bị hỏng máy giữa đường."
  RepeatYear:
    description: Học sinh phải học lại một lớp vì không đủ điều kiện lên lớp.
    roles:
      hs: người phải học lại
      lớp: lớp hoặc năm phải học lại
      sl: số người phải học lại, tính theo đầu người
      tl: tỷ lệ phần trăm người phải học lại
      lý_do: vì sao không được lên lớp
    examples:
      - "Some [3,400]{sl>1} [children]{hs>1}, [7%]{tl>1} of the cohort, were [held back]{RepeatYear#1} in [third grade]{lớp>1} for [failing the reading test]{lý_do>1}, the state said as lawmakers approved $40 million for tutors."
      - "[Nora Quill]{hs>1}, injured in a bus crash in October, will not have to [repeat]{RepeatYear#1:negated} [Year 11]{lớp>1}, her father repeated on Sunday."
      - "因[挂科过多]{lý_do>1}，松原理工学院[58名]{sl>1}[学生]{hs>1}被要求[留级]{RepeatYear#1}，占全年级的[3%]{tl>1}，校方已约见家长。"
      - "[小将郑博]{hs>1}虽在全运会上摘金，却可能因[缺课太多]{lý_do>1}而[重读]{RepeatYear#1:possible}[高二]{lớp>1}。"
      - "Toàn huyện có [124]{sl>1} [học sinh]{hs>1} [lưu ban]{RepeatYear#1} [lớp 1]{lớp>1}, chiếm [2,6%]{tl>1}, do [chưa biết đọc]{lý_do>1}, theo báo cáo công bố hôm qua."
      - "[Nam sinh]{hs>1} phải [ở lại lớp]{RepeatYear#1} vì [nghỉ quá 45 buổi]{lý_do>1}, phụ huynh kiện nhà trường"
  Miễn_học_phí:
    description: Người học được cho phép không phải đóng học phí.
    roles:
      bên_miễn: cơ quan hoặc trường quyết định không thu
      đối_tượng: những người không phải đóng
      số_người: có bao nhiêu người được hưởng
      số_tiền: khoản học phí không thu, tính bằng tiền
      kỳ: khoảng thời gian được hưởng
    examples:
      - "[Redfern University]{bên_miễn>1} [waived]{Miễn_học_phí#1} [$1.8 million]{số_tiền>1} in tuition for [95]{số_người>1} [students whose homes burned]{đối_tượng>1}, covering [the spring semester]{kỳ>1}, and lent laptops to 300 more."
      - "[Province]{bên_miễn>1} may [scrap fees]{Miễn_học_phí#1:possible} for [nursing students]{đối_tượng>1} as hospitals shut wards"
      - "[栖霞职业学院]{bên_miễn>1}为[76名]{số_người>1}[受灾学生]{đối_tượng>1}[免除]{Miễn_học_phí#1}[本学年]{kỳ>1}学费共[45万元]{số_tiền>1}，另发放路费补助8万元。"
      - "[县政府]{bên_miễn>1}表示，因财政收入下滑，[明年]{kỳ>1}不会对[民办高中学生]{đối_tượng>1}[免收学费]{Miễn_học_phí#1:negated}。"
      - "[HĐND thành phố]{bên_miễn>1} quyết định [miễn học phí]{Miễn_học_phí#1} [năm học 2025-2026]{kỳ>1} cho [210.000]{số_người>1} [học sinh công lập]{đối_tượng>1}, tổng cộng [108 tỷ đồng]{số_tiền>1}, và bầu thêm một phó chủ tịch."
      - "Mồ côi sau vụ chìm tàu, [hai chị em Thảo]{đối_tượng>1} được [Trường Bình Minh]{bên_miễn>1} cho [học không mất tiền]{Miễn_học_phí#1} [đến hết lớp 12]{kỳ>1}."
