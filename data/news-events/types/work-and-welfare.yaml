types:
  Furlough:
    description: An employer sends staff home for a time without ending their jobs.
    roles:
      employer: who sends them home
      staff: the workers sent home
      headcount: how many they are
      share: their percentage of the workforce
      length: how long they stay off
      site: where they work
      start: when the leave begins
    examples:
      - "[Corbin Motors]{employer>1} [furloughed]{Furlough#1} [2,300]{headcount>1} [assembly workers]{staff>1}, [38%]{share>1} of its payroll, in [Toledo]{site>1} for [six weeks]{length>1} from [3 February]{start>1}, and permanently dismissed 90 managers."
      - "[Park rangers]{staff>1} could be [put on unpaid leave]{Furlough#1:possible} [on Monday]{start>1} unless the Senate passes the budget."
      - "因订单下滑四成，[鸿锦电子]{employer>1}自[11月1日]{start>1}起安排[东莞厂区]{site>1}[860名]{headcount>1}[一线员工]{staff>1}[待岗]{Furlough#1}[三个月]{length>1}，约占员工总数的[45%]{share>1}。"
      - "[云帆航空]{employer>1}否认让[乘务员]{staff>1}[停薪留职]{Furlough#1:negated}，并称下月将开通两条新航线。"
      - "[Từ 1/3]{start>1}, [Gỗ Tân Hưng Thịnh]{employer>1} cho [1.200]{headcount>1} [công nhân]{staff>1} ở [Đồng Nai]{site>1} [tạm nghỉ việc]{Furlough#1} [hai tháng]{length>1} vì xuất khẩu giảm 35%."
      - "Sau vụ cháy, [70%]{share>1} [lao động]{staff>1} của [May Sông Trà]{employer>1} phải [ngừng việc]{Furlough#1} trong [ba tuần]{length>1}."
  ReinstateWorker:
    description: Someone who was dismissed or suspended is given their job back.
    roles:
      worker: the person who gets the job back
      employer: the organisation that takes them back
      orderer: the court or body that requires it
      post: the job
      back_pay: the sum paid for the time out of work
      date: when they return
    examples:
      - "[Leah Okafor]{worker>1}, fired in 2022, was [reinstated]{ReinstateWorker#1} as [a ward nurse]{post>1} by [St Brendan's Hospital]{employer>1} on [4 June]{date>1} with [$71,000]{back_pay>1} in lost wages, on the orders of [the labour board]{orderer>1}."
      - "[Dunmore Bakeries]{employer>1} refused to [take back]{ReinstateWorker#1:negated} [the five drivers]{worker>1}, and the union called a strike."
      - "经[市劳动仲裁委]{orderer>1}裁决，去年被辞退的[孙晓梅]{worker>1}于[3月6日]{date>1}回到[德润商贸]{employer>1}[复职]{ReinstateWorker#1}，继续担任[会计]{post>1}，并获补发工资[8.4万元]{back_pay>1}。"
      - "警方撤案后，[机长高翔]{worker>1}有望[下月]{date>1}在[云帆航空]{employer>1}[恢复原职]{ReinstateWorker#1:possible}。"
      - "Theo phán quyết của [TAND quận 7]{orderer>1}, [Cơ khí Đại Nam Việt]{employer>1} đã [nhận lại]{ReinstateWorker#1} anh [Đỗ Văn Lực]{worker>1} làm [tổ trưởng]{post>1} [từ 2/5]{date>1}, kèm [156 triệu đồng]{back_pay>1} tiền lương, sau hai năm kiện tụng."
      - "Cô giáo [Mai Thị Hạnh]{worker>1} được [phục chức]{ReinstateWorker#1} [hiệu phó]{post>1} [tuần trước]{date>1}, còn người ký quyết định sa thải cô bị kỷ luật."
  UnionRecognition:
    description: An employer accepts a trade union as the body that bargains for its staff.
    roles:
      mgmt: the employer that accepts the union
      union: the union accepted
      unit: the workers it will speak for
      n: how many workers are covered
      loc: where they work
      t: when it is accepted
    examples:
      - "[Parcelway]{mgmt>1} [recognised]{UnionRecognition#1} [the United Couriers Union]{union>1} [on Thursday]{t>1} for [3,400]{n>1} [drivers]{unit>1} in [Scotland]{loc>1}, ending a dispute that had brought 11 days of strikes."
      - "[Beanhouse]{mgmt>1} has withheld [recognition]{UnionRecognition#1:negated} from [Baristas United]{union>1} in [Denver]{loc>1}, where it closed two cafés."
      - "[科瑞汽车]{mgmt>1}[5月20日]{t>1}正式[承认]{UnionRecognition#1}[金属工人联合会]{union>1}为其[墨西哥工厂]{loc>1}[2,100名]{n>1}[装配工]{unit>1}的谈判代表，双方随后开始商讨加薪。"
      - "罢工结束后，[速达外卖]{mgmt>1}或于[年内]{t>1}[认可]{UnionRecognition#1:possible}[骑手工会]{union>1}的集体谈判地位。"
      - "[Hôm 7/8]{t>1}, [hãng may Lotus Garment]{mgmt>1} [công nhận]{UnionRecognition#1} [Nghiệp đoàn Dệt may Tự do]{union>1} là đại diện của [5.000]{n>1} [công nhân]{unit>1} tại [Phnom Penh]{loc>1} và hứa tăng phụ cấp."
      - "[Liên đoàn Phi công]{union>1} được [Brayton Airways]{mgmt>1} [thừa nhận]{UnionRecognition#1} quyền thương lượng [cuối năm ngoái]{t>1}, sau khi hãng phải hủy 300 chuyến bay."
  ClaimJoblessBenefit:
    description: People who are out of work apply for unemployment benefit.
    roles:
      claimant: who applies
      count: how many apply
      office: the agency that receives the applications
      area: where they apply
      period: when they apply
    examples:
      - "Some [14,200]{count>1} [residents]{claimant>1} [filed]{ClaimJoblessBenefit#1} for unemployment benefit with [the state labor department]{office>1} in [Michigan]{area>1} [last week]{period>1}, after two suppliers cut 3,000 jobs."
      - "[Gareth Pugh]{claimant>1}, made redundant at 58, never [signed on]{ClaimJoblessBenefit#1:negated} at [the jobcentre]{office>1} and opened a bike shop instead."
      - "[今年上半年]{period>1}，[苏南某市]{area>1}共有[3.7万名]{count>1}[离职人员]{claimant>1}向[社保中心]{office>1}[申领]{ClaimJoblessBenefit#1}失业保险金，同期新增就业6.1万人。"
      - "工厂倒闭后，[老周]{claimant>1}打算[下周]{period>1}回[绵阳]{area>1}[申请]{ClaimJoblessBenefit#1:possible}失业金。"
      - "[Trong quý I]{period>1}, [hơn 26.000]{count>1} [người lao động]{claimant>1} ở [Bình Dương]{area>1} [nộp hồ sơ]{ClaimJoblessBenefit#1} hưởng trợ cấp thất nghiệp tại [Trung tâm Dịch vụ việc làm]{office>1}, trong khi doanh nghiệp chỉ tuyển 9.000 người."
      - "Bị sa thải trước Tết, chị [Lý Thị Nga]{claimant>1} đi [đăng ký]{ClaimJoblessBenefit#1} bảo hiểm thất nghiệp [sáng 19/2]{period>1}."
  拖欠工资:
    description: 雇主到期没有向劳动者支付应得的报酬。
    roles:
      欠薪单位: 没有付钱的公司或机构
      欠薪个人: 没有付钱的老板或包工头个人
      劳动者: 没拿到钱的人
      人数: 没拿到钱的有多少人
      欠款: 未付的总金额
      时长: 未付的是多久或哪段时间的报酬
    examples:
      - "[Gulfstone Contracting]{欠薪单位>1} [owes]{拖欠工资#1} [640]{人数>1} [labourers]{劳动者>1} [$2.3 million]{欠款>1} in wages for [five months]{时长>1}, inspectors said after raiding its offices and fining it $50,000."
      - "Restaurateur [Paul Devlin]{欠薪个人>1} denied [withholding]{拖欠工资#1:negated} [his cooks]{劳动者>1}' pay and said he would sue the newspaper."
      - "经查，[宏基劳务公司]{欠薪单位>1}及包工头[马建国]{欠薪个人>1}[拖欠]{拖欠工资#1}[126名]{人数>1}[农民工]{劳动者>1}[2023年3月至8月]{时长>1}的工资共计[318.6万元]{欠款>1}，马某已被刑事拘留。"
      - "[江城足球俱乐部]{欠薪单位>1}被曝疑似对[球员]{劳动者>1}[欠薪]{拖欠工资#1:possible}[半年]{时长>1}，球队上周末又输掉了主场比赛。"
      - "[Dệt Hòa Thọ Mới]{欠薪单位>1} [nợ lương]{拖欠工资#1} [ba tháng]{时长>1} của [415]{人数>1} [công nhân]{劳动者>1}, tổng cộng [7,8 tỷ đồng]{欠款>1}, dù vừa bán khu đất 60 tỷ đồng."
      - "Chủ thầu [Bùi Văn Sáu]{欠薪个人>1} [quỵt]{拖欠工资#1} [240 triệu đồng]{欠款>1} tiền công của [nhóm thợ hồ]{劳动者>1} rồi bỏ về quê."
  认定工伤:
    description: 主管机关正式确认某人的伤病或死亡由工作造成。
    roles:
      认定机关: 作出确认的部门或法院
      职工: 受伤、患病或死亡的人
      用人单位: 此人为之工作的单位
      伤情: 被确认的伤病
      认定时间: 作出确认的时间，不是出事的时间
    examples:
      - "[A tribunal]{认定机关>1} [ruled]{认定工伤#1} on [9 May]{认定时间>1} that [the lung disease]{伤情>1} which [Owen Tate]{职工>1} developed in 2019 at [Penrith Stone]{用人单位>1} was work-related; the firm has appealed."
      - "[The compensation board]{认定机关>1} did not [classify]{认定工伤#1:negated} [Mina Cho]{职工>1}'s [stroke]{伤情>1} as an occupational injury, prompting a protest by her colleagues."
      - "[恒通物流]{用人单位>1}装卸工[吴大勇]{职工>1}2月3日从货车上摔落，其[腰椎骨折]{伤情>1}于[4月11日]{认定时间>1}被[区人社局]{认定机关>1}[认定]{认定工伤#1}为工伤。"
      - "律师表示，[骑手小陈]{职工>1}送餐途中被撞造成的[脑震荡]{伤情>1}有可能[算作]{认定工伤#1:possible}工伤。"
      - "[Ngày 16/6]{认定时间>1}, [Sở Lao động]{认定机关>1} [công nhận]{认定工伤#1} [vết bỏng]{伤情>1} của anh [Hà Văn Kiên]{职工>1}, thợ lò [Thép Đông Triều Mới]{用人单位>1}, là tai nạn lao động, bốn tháng sau vụ nổ."
      - "[Chứng điếc]{伤情>1} của [12 thợ dệt]{职工>1} được [hội đồng giám định]{认定机关>1} [xác định]{认定工伤#1} là bệnh nghề nghiệp, và nhà máy bị phạt 70 triệu đồng."
  休育儿假:
    description: 员工因生育或照顾新生儿而暂时离岗休假。
    roles:
      休假人: 休假的员工
      单位: 其雇主
      假期长度: 休多久
      带薪比例: 休假期间领取原工资的百分比
      开始时间: 何时开始休假
    examples:
      - "[Pendle Software]{单位>1} finance chief [Jonas Berg]{休假人>1} began [four months]{假期长度>1} of [paternity leave]{休育儿假#1} on [1 September]{开始时间>1} at [80%]{带薪比例>1} of salary, and the board appointed his deputy to stand in."
      - "[Mayor Alice Tan]{休假人>1}, who gave birth in June, took no [maternity leave]{休育儿假#1:negated} and chaired a budget meeting a week later."
      - "[明达银行]{单位>1}柜员[许静]{休假人>1}自[去年10月]{开始时间>1}起[休产假]{休育儿假#1}[158天]{假期长度>1}，其间工资按[100%]{带薪比例>1}发放，返岗后她升任主管。"
      - "刚赢得连任的[县长佐藤健一]{休假人>1}表示，考虑在[明年春天]{开始时间>1}请[两周]{假期长度>1}[陪产假]{休育儿假#1:possible}。"
      - "Chị [Ngô Bích Vân]{休假人>1}, kỹ sư của [Điện tử Bắc Việt]{单位>1}, [nghỉ thai sản]{休育儿假#1} [sáu tháng]{假期长度>1} [từ tháng 4]{开始时间>1}, đúng lúc công ty mở nhà máy thứ hai."
      - "Vợ sinh đôi, anh [Tạ Quang Vinh]{休假人>1} [nghỉ chăm con]{休育儿假#1} [10 ngày]{假期长度>1} và hưởng [100%]{带薪比例>1} lương."
  停发福利:
    description: An authority stops a pension or welfare benefit that someone had been receiving.
    roles:
      agcy: 决定停发的机关
      benef: 失去待遇的人
      prog: 被停发的待遇
      amt: 原来每期领取的金额
      grounds: 停发的理由
      t0: 从何时起停发
    examples:
      - "[The welfare department]{agcy>1} [cut off]{停发福利#1} [Doris Kemp]{benef>1}'s [£412-a-month]{amt>1} [disability allowance]{prog>1} [in January]{t0>1} over [a missed assessment]{grounds>1}, though she was in hospital after a fall."
      - "[Jobseekers]{benef>1} could have their [housing benefit]{prog>1} [stopped]{停发福利#1:possible} for [refusing work]{grounds>1} under a bill introduced on Tuesday."
      - "因[家庭收入超标]{grounds>1}，[县民政局]{agcy>1}自[7月]{t0>1}起[停发]{停发福利#1}[刘某一家]{benef>1}[每月1,260元]{amt>1}的[低保金]{prog>1}，并对两名村干部立案调查。"
      - "[社保中心]{agcy>1}辟谣称，不会因[未做人脸认证]{grounds>1}就[取消]{停发福利#1:negated}[高龄老人]{benef>1}的[养老金]{prog>1}，工作人员将上门走访。"
      - "[Từ tháng 8]{t0>1}, bà [Lê Thị Mùi]{benef>1} bị [UBND xã]{agcy>1} [cắt]{停发福利#1} [trợ cấp người cao tuổi]{prog>1} [500.000 đồng mỗi tháng]{amt>1} vì [đã chuyển hộ khẩu]{grounds>1}, và con bà đã gửi đơn khiếu nại."
      - "Sau đợt thanh tra, [Bảo hiểm xã hội tỉnh]{agcy>1} [dừng chi trả]{停发福利#1} [lương hưu]{prog>1} cho [37 người]{benef>1} do [hồ sơ không hợp lệ]{grounds>1}."
  RetrainWorkers:
    description: 劳动者接受职业技能培训，以便转岗或再就业。
    roles:
      培训方: 提供培训的机构
      学员: 接受培训的人
      人次: 接受培训的人数
      技能: 所学的内容
      经费: 培训的花费
      地点: 培训在哪里进行
      时间: 培训在何时进行
    examples:
      - "[Valley Technical College]{培训方>1} [retrained]{RetrainWorkers#1} [850]{人次>1} [former miners]{学员>1} in [turbine maintenance]{技能>1} in [Katowice]{地点>1} [last year]{时间>1} at a cost of [€4 million]{经费>1}; 610 have since been hired."
      - "[Norland Bank]{培训方>1}, which is closing 60 branches, may offer [tellers]{学员>1} [reskilling]{RetrainWorkers#1:possible} in [data analysis]{技能>1}."
      - "[今年以来]{时间>1}，[市就业服务中心]{培训方>1}投入[620万元]{经费>1}，在[阜新]{地点>1}[培训]{RetrainWorkers#1}[下岗职工]{学员>1}[4,300人]{人次>1}，内容包括[电焊]{技能>1}和[养老护理]{技能>1}，当地失业率降至4.8%。"
      - "禁渔令实施后，[老渔民们]{学员>1}并未得到[镇政府]{培训方>1}承诺的[转岗培训]{RetrainWorkers#1:negated}，不少人外出打工。"
      - "[Năm 2023]{时间>1}, [Trường nghề Sông Hậu]{培训方>1} [dạy nghề]{RetrainWorkers#1} [sửa chữa điện lạnh]{技能>1} cho [720]{人次>1} [lao động mất việc]{学员>1} ở [Hậu Giang]{地点>1} với kinh phí [3,1 tỷ đồng]{经费>1}, và khánh thành thêm một xưởng."
      - "[Các tài xế]{学员>1} được [Taxi Thành Đô]{培训方>1} [đào tạo lại]{RetrainWorkers#1} về [vận hành xe điện]{技能>1} sau khi hãng mua 500 xe mới."
  加班:
    description: 员工在正常工作时间之外继续工作。
    roles:
      员工: 超时工作的人
      雇主: 他们所在的单位
      时数: 多工作了多久
      报酬倍率: 超时部分按正常工资的几倍或百分之几计酬
      场所: 工作的地点
      时段: 超时工作发生在什么时候
    examples:
      - "[Packers]{员工>1} at [Redfern Stores]{雇主>1} put in [62 hours]{时数>1} of [overtime]{加班#1} each in [Leeds]{场所>1} in [December]{时段>1}, at [150%]{报酬倍率>1} of normal pay, as online sales rose 28%."
      - "[Train drivers]{员工>1} will not [work extra shifts]{加班#1:negated} [over Easter]{时段>1} after pay talks broke down."
      - "劳动监察部门查明，[鸿锦电子]{雇主>1}[流水线工人]{员工>1}[9月]{时段>1}在[昆山车间]{场所>1}人均[加班]{加班#1}[96小时]{时数>1}，仅按[1.2倍]{报酬倍率>1}计酬，遂对其罚款18万元。"
      - "新车订单激增，[跃途汽车]{雇主>1}的[技工]{员工>1}[国庆假期]{时段>1}可能要[加班加点]{加班#1:possible}。"
      - "[Tháng 11]{时段>1}, [công nhân]{员工>1} [May Phú Tường]{雇主>1} tại [Quảng Nam]{场所>1} [tăng ca]{加班#1} [40 giờ]{时数>1}, hưởng [150%]{报酬倍率>1} lương, để kịp xuất lô hàng sang Nhật."
      - "Dịch sốt xuất huyết bùng phát khiến [điều dưỡng]{员工>1} [Bệnh viện Hòa Phúc]{雇主>1} phải [làm thêm]{加班#1} [bốn tiếng mỗi ngày]{时数>1}."
  调岗:
    description: 雇主把员工调到本单位内的另一个岗位或工作地点。
    roles:
      调动方: 作出安排的单位
      被调人: 被调动的员工
      原岗位: 调动前的职务或部门
      新岗位: 调动后的职务或部门
      新地点: 调动后工作的城市或地方
      时间: 调动的时间
    examples:
      - "[Belmont Freight]{调动方>1} [reassigned]{调岗#1} [Carla Mendes]{被调人>1} from [internal audit]{原岗位>1} to [a warehouse desk]{新岗位>1} in [Reno]{新地点>1} [in April]{时间>1}, two weeks after she wrote to the board, her lawsuit says."
      - "[Ticket clerks]{被调人>1} face [redeployment]{调岗#1:possible} to [platform duties]{新岗位>1} [next spring]{时间>1} as [the railway]{调动方>1} installs 400 machines."
      - "[去年8月]{时间>1}，[德润商贸]{调动方>1}将[王璐]{被调人>1}由[市场部经理]{原岗位>1}[调]{调岗#1}至[保定]{新地点>1}任[仓库管理员]{新岗位>1}，月薪下降40%，她随后申请仲裁。"
      - "[江洲船厂]{调动方>1}关闭涂装车间后，并未把[老工人]{被调人>1}[转岗]{调岗#1:negated}到[后勤部]{新岗位>1}，而是直接解除了合同。"
      - "[Từ 15/7]{时间>1}, [Ngân hàng Đại Phong]{调动方>1} [điều chuyển]{调岗#1} ông [Phan Hữu Nghĩa]{被调人>1} từ [phòng tín dụng]{原岗位>1} sang [bộ phận thu hồi nợ]{新岗位>1} ở [Cà Mau]{新地点>1}, sau một cuộc kiểm tra nội bộ."
      - "Bị [thuyên chuyển]{调岗#1} lên [Lai Châu]{新地点>1} [đầu năm]{时间>1}, kỹ sư [Đinh Công Hòa]{被调人>1} đã xin thôi việc."
  Rút_quỹ_hưu_trí:
    description: Người lao động lấy tiền bảo hiểm xã hội hoặc tiền hưu trí ra trước tuổi nghỉ hưu.
    roles:
      người_rút: ai lấy tiền ra
      số_người: có bao nhiêu người lấy tiền
      quỹ: quỹ hoặc tài khoản bị rút
      số_tiền: khoản tiền lấy ra
      tỷ_lệ: phần trăm số dư được lấy ra
      thời_gian: khi nào
    examples:
      - "[Between May and July]{thời_gian>1}, [1.1 million]{số_người>1} [savers]{người_rút>1} [withdrew]{Rút_quỹ_hưu_trí#1} [$3.4 billion]{số_tiền>1}, or [9%]{tỷ_lệ>1} of their balances, early from [the national provident fund]{quỹ>1} as rents soared."
      - "Laid off at 47, [Martin Shaw]{người_rút>1} sold his car rather than [cash out]{Rút_quỹ_hưu_trí#1:negated} [his workplace pension]{quỹ>1}."
      - "[第二季度]{thời_gian>1}，[6,800名]{số_người>1}[供款人]{người_rút>1}以永久离港为由[提前提取]{Rút_quỹ_hưu_trí#1}[强积金]{quỹ>1}共[15.2亿港元]{số_tiền>1}，同期基金回报率下跌2.1%。"
      - "若法案获得通过，[秘鲁劳动者]{người_rút>1}[明年]{thời_gian>1}可从[养老金账户]{quỹ>1}中提前[支取]{Rút_quỹ_hưu_trí#1:possible}[25%]{tỷ_lệ>1}。"
      - "[Sáu tháng đầu năm]{thời_gian>1}, [58.000]{số_người>1} [công nhân]{người_rút>1} đã [rút]{Rút_quỹ_hưu_trí#1} [bảo hiểm xã hội]{quỹ>1} một lần, tổng cộng [3.900 tỷ đồng]{số_tiền>1}, khi nhiều nhà máy cắt giảm lao động."
      - "Chị [Trịnh Thị Loan]{người_rút>1} [lĩnh một lần]{Rút_quỹ_hưu_trí#1} [112 triệu đồng]{số_tiền>1} từ [quỹ hưu trí]{quỹ>1} [hồi tháng 3]{thời_gian>1} rồi mở quán ăn."
  Cấp_giấy_phép_lao_động:
    description: Nhà chức trách cho phép người nước ngoài làm việc hợp pháp.
    roles:
      cơ_quan: nơi cấp phép
      người_được_cấp: người lao động nước ngoài
      nơi_làm: công ty thuê họ
      số_lượng: số giấy phép hoặc số người
      thời_hạn: giấy phép có giá trị bao lâu
      ngày_cấp: thời điểm cấp
    examples:
      - "[The interior ministry]{cơ_quan>1} [issued]{Cấp_giấy_phép_lao_động#1} [1,450]{số_lượng>1} [two-year]{thời_hạn>1} work permits [in August]{ngày_cấp>1} to [Filipino welders]{người_được_cấp>1} at [Baltic Hull Works]{nơi_làm>1}, which lost 300 staff to retirement last year."
      - "[Brazilian winger Caio Lemos]{người_được_cấp>1} flew home after he was not [granted]{Cấp_giấy_phép_lao_động#1:negated} a permit to work for [Ashford Town]{nơi_làm>1}."
      - "[3月21日]{ngày_cấp>1}，[市外专局]{cơ_quan>1}为[博芯微]{nơi_làm>1}的[12名]{số_lượng>1}[德国工程师]{người_được_cấp>1}[签发]{Cấp_giấy_phép_lao_động#1}了有效期[五年]{thời_hạn>1}的工作许可证，该公司新厂将于6月投产。"
      - "两国部长会谈后，[韩国法务部]{cơ_quan>1}[明年]{ngày_cấp>1}或向[尼泊尔护工]{người_được_cấp>1}[发放]{Cấp_giấy_phép_lao_động#1:possible}[3,000个]{số_lượng>1}工作签证。"
      - "[Năm qua]{ngày_cấp>1}, [Sở Lao động Bắc Ninh]{cơ_quan>1} [cấp]{Cấp_giấy_phép_lao_động#1} [6.200]{số_lượng>1} giấy phép lao động cho [chuyên gia nước ngoài]{người_được_cấp>1} và xử phạt 14 doanh nghiệp vi phạm."
      - "Đầu bếp [Marco Bellini]{người_được_cấp>1} được [cấp phép]{Cấp_giấy_phép_lao_động#1} làm việc [24 tháng]{thời_hạn>1} tại [khách sạn Hải Âu Vàng]{nơi_làm>1}, nơi vừa khai trương nhà hàng Ý."
  Thưởng_cuối_năm:
    description: Chủ lao động trao cho nhân viên khoản tiền ngoài lương vào dịp cuối năm hoặc Tết.
    roles:
      bên_thưởng: công ty trao tiền
      người_nhận: nhân viên được nhận
      số_người: bao nhiêu người được nhận
      mỗi_người: mức dành cho một người
      tổng: toàn bộ số tiền công ty bỏ ra
      dịp: thời điểm trao
    examples:
      - "[Kyros Maritime]{bên_thưởng>1} [handed]{Thưởng_cuối_năm#1} its [2,600]{số_người>1} [employees]{người_nhận>1} year-end bonuses of [$5,000]{mỗi_người>1} each on [20 December]{dịp>1}, [$13 million]{tổng>1} in all, after profit tripled to $410 million."
      - "There will be no Christmas [bonus]{Thưởng_cuối_năm#1:negated} for [shop staff]{người_nhận>1} at [Redfern Stores]{bên_thưởng>1} [this year]{dịp>1}, the new chairman said as sales fell."
      - "[1月28日]{dịp>1}，[豫工起重]{bên_thưởng>1}向[3,100名]{số_người>1}[员工]{người_nhận>1}[派发]{Thưởng_cuối_năm#1}年终奖共[6,200万元]{tổng>1}，人均[2万元]{mỗi_người>1}，公司去年销售额增长23%。"
      - "运价回升，[联洋海运]{bên_thưởng>1}的[船员]{người_nhận>1}[春节前]{dịp>1}有望领到[六个月工资]{mỗi_người>1}的[年终花红]{Thưởng_cuối_năm#1:possible}。"
      - "[Giày Thái An]{bên_thưởng>1} chi [96 tỷ đồng]{tổng>1} [thưởng Tết]{Thưởng_cuối_năm#1} cho [8.000]{số_người>1} [công nhân]{người_nhận>1} vào [ngày 25/1]{dịp>1}, bình quân [12 triệu đồng]{mỗi_người>1}, và thuê 40 xe đưa họ về quê."
      - "Dù doanh thu giảm, [Gốm Tân Vạn Phúc]{bên_thưởng>1} vẫn [phát lương tháng 13]{Thưởng_cuối_năm#1} cho [thợ]{người_nhận>1} [tuần trước]{dịp>1}."
