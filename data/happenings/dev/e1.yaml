- story: e01
  articles:
    - language: en
      date: 2024-03-19
      text: |
        Thousands [flee]{Response.Evacuation#1=evac} as Philippine volcano [erupts]{Disaster.Natural#2=eruption}
        Mount Bulusan [erupted]{Disaster.Natural#3=eruption} before dawn on Tuesday, sending ash four kilometres into the sky and forcing 5,000 people to [leave]{Response.Evacuation#4=evac} their homes in Sorsogon province, officials said.
        No [deaths]{Life.Death#5:negated=nodeaths} were reported, but about 30 villagers were treated for [breathing problems]{Life.Illness#6=breathing}. Aviation authorities [barred]{Politics.Ban#7=flights} aircraft from the area.
        "It sounded like a truck emptying gravel on the roof," said Nenita Gabito, who runs a shop in Juban. Scientists warned that rain could set off [mudflows]{Disaster.Natural#8:possible=lahar} on the western slopes.
    - language: zh
      date: 2024-03-20
      text: |
        菲律宾布卢桑火山[喷发]{Disaster.Natural#1=eruption} 逾8000人[撤离]{Response.Evacuation#2=evac}
        菲律宾吕宋岛南部的布卢桑火山19日凌晨4时许[喷发]{Disaster.Natural#3=eruption}，持续约25分钟。截至20日中午，索索贡省已[疏散]{Response.Evacuation#4=evac}8200名居民，暂无人员[死亡]{Life.Death#5:negated=nodeaths}。
        监测机构说，[喷发]{Disaster.Natural#6=eruption}前一天曾记录到90余次火山[地震]{Disaster.Earthquake#7=tremors}，目前警戒级别为二级。厚厚的火山灰[毁坏]{Disaster.Damage#8=crops}了约600公顷稻田和菜地。
        社会福利部门已向安置点[发放]{Response.Aid#9=aid}3000份食品包和大量口罩。民航部门[禁止]{Politics.Ban#10=flights}飞机靠近火山口。
    - language: vi
      date: 2024-03-20
      text: |
        Tro núi lửa phủ trắng làng mạc Philippines
        Người dân thị trấn Juban phải bật đèn xe giữa ban ngày sau khi núi lửa Bulusan [phun trào]{Disaster.Natural#1=eruption} rạng sáng 19/3. Hơn 7.000 người đã được [sơ tán]{Response.Evacuation#2=evac} bằng xe tải quân đội, hàng chục người bị [khó thở]{Life.Illness#3=breathing} do hít phải bụi.
        Chính phủ đã [cấp phát]{Response.Aid#4=aid} lương thực và khẩu trang cho các điểm tạm trú. Nông dân cho biết khoảng 600 ha hoa màu bị [hư hại]{Disaster.Damage#5=crops} ngay trước vụ gặt.
        Bulusan nằm cách Manila gần 400 km về phía đông nam. Lần [phun trào]{Disaster.Natural#6=eruption2022} trước đó của ngọn núi là vào tháng 6/2022.
- story: e02
  articles:
    - language: en
      date: 2024-03-20
      text: |
        Two climbers [killed]{Life.Death#1=deaths} in [eruption]{Disaster.Natural#2=eruption} on Indonesia's Mount Kerinci
        Two university students [died]{Life.Death#3=deaths} when Mount Kerinci on Sumatra [erupted]{Disaster.Natural#4=eruption} without warning on Tuesday afternoon, showering the summit trail with hot rocks, rescuers said on Wednesday.
        Teams working through the night [brought down]{Response.Rescue#5=rescue} 17 other climbers, six of whom had serious [burns]{Life.Injury#6=burns}. The national park has [closed]{Business.Closure#7=trails} all routes up the 3,805-metre peak.
        Police are [investigating]{Justice.Investigation#8=probe} why a tour operator took the group to the crater rim, which lies inside a long-standing exclusion zone.
    - language: zh
      date: 2024-03-21
      text: |
        印尼葛林芝火山[喷发]{Disaster.Natural#1=eruption}已致3名登山者[遇难]{Life.Death#2=deaths}
        印度尼西亚占碑省官员21日说，一名重伤者当天凌晨在医院不治，葛林芝火山19日下午的[喷发]{Disaster.Natural#3=eruption}造成的[死亡]{Life.Death#4=deaths}人数升至3人。
        事发时山上共有19名登山者，多为巴东一所大学的学生。百余名搜救人员连夜上山，将17人[救下]{Response.Rescue#5=rescue}，其中多人被[灼伤]{Life.Injury#6=burns}。
        山脚两个村庄的约900名居民已[转移]{Response.Evacuation#7=evac}至镇上的清真寺和学校。火山监测部门提醒，未来几天仍可能再次[喷发]{Disaster.Natural#8:possible=again}。
    - language: vi
      date: 2024-03-21
      text: |
        Núi lửa Indonesia [phun]{Disaster.Natural#1=eruption} khi đoàn sinh viên vừa lên đỉnh
        "Đá rơi như mưa, chúng tôi chỉ biết lấy ba lô che đầu", Rizky Pratama, 21 tuổi, kể về lúc núi Kerinci trên đảo Sumatra [phun trào]{Disaster.Natural#2=eruption} chiều 19-3. Anh được [giải cứu]{Response.Rescue#3=rescue} sau chín giờ trú trong một hốc đá, nhưng ba người bạn đã [thiệt mạng]{Life.Death#4=deaths}.
        Cảnh sát đang [điều tra]{Justice.Investigation#5=probe} công ty tổ chức chuyến leo núi vì đưa khách vào vùng nguy hiểm. Toàn bộ đường mòn đã [đóng cửa]{Business.Closure#6=trails} vô thời hạn.
        Khoảng 900 dân dưới chân núi, chủ yếu là công nhân đồi chè, cũng phải [sơ tán]{Response.Evacuation#7=evac}.
- story: e03
  articles:
    - language: en
      date: 2023-08-08
      text: |
        Taiwan's Jinghe [opens]{Business.Founding#1=opening} $300 million circuit board plant in Vietnam
        Jinghe Precision [opened]{Business.Founding#2=opening} a factory in Bac Ninh province on Tuesday, its first outside China and Taiwan, as customers press suppliers to spread their production.
        The company has [invested]{Business.Investment#3=invest} $300 million in the site, which makes circuit boards for laptops, and has [hired]{Personnel.Appointment#4=hired} 2,500 workers. Chairman Lin Cheng-hao said it might [spend]{Business.Investment#5:possible=phase2} another $200 million on a second phase if the electricity supply proved reliable.
        Jinghe [shut]{Business.Closure#6=kunshan} an older plant in Kunshan, near Shanghai, in March.
    - language: zh
      date: 2023-08-09
      text: |
        景和精密越南工厂[投产]{Business.Founding#1=opening} 年产能240万平方米
        台资电路板厂商景和精密位于越南北宁省桂武工业区的新厂8日正式[投产]{Business.Founding#2=opening}。该项目[投资]{Business.Investment#3=invest}3亿美元，从动工到量产仅用了16个月。
        董事长林正豪表示，今年3月[关闭]{Business.Closure#4=kunshan}昆山老厂并不意味着撤出大陆，高端产品仍将留在苏州生产，越南厂的大部分原材料也来自广东。
        受个人电脑需求疲软影响，景和上半年营收同比[下降]{Business.Fall#5=revenue}12%。公司预计，随着新产能释放，明年营收将[回升]{Business.Rise#6:possible=rebound}。
    - language: vi
      date: 2023-08-08
      text: |
        Bắc Ninh có thêm nhà máy bảng mạch 300 triệu USD
        Sáng 8/8, Công ty Jinghe Precision (Đài Loan) [khánh thành]{Business.Founding#1=opening} nhà máy rộng 18 ha tại Khu công nghiệp Quế Võ. Doanh nghiệp đã [tuyển]{Personnel.Appointment#2=hired} 2.500 lao động, với thu nhập bình quân 10 triệu đồng mỗi tháng.
        Chủ tịch Lâm Chính Hào cho biết ngoài 300 triệu USD đã [rót]{Business.Investment#3=invest} vào dự án, tập đoàn đang cân nhắc [đầu tư]{Business.Investment#4:possible=phase2} thêm 200 triệu USD. Ông đề nghị tỉnh bảo đảm cấp điện ổn định trong mùa hè.
        Dịp này, công ty [tặng]{Response.Aid#5=gift} hai tỷ đồng cho quỹ khuyến học địa phương.
- story: e04
  articles:
    - language: en
      date: 2023-10-18
      text: |
        Chinese lens maker [starts production]{Business.Founding#1=opening} in northern Vietnam
        Shenzhen-based Ruiguang Optics [inaugurated]{Business.Founding#2=opening} a camera module factory in Bac Ninh on Tuesday, moving closer to the smartphone assemblers that take most of its output.
        The $180 million [investment]{Business.Investment#3=invest} was partly financed by a share [offering]{Business.Investment#4=offering} last year. The plant should [employ]{Personnel.Appointment#5:possible=hiring} 4,000 people by 2025, although managers said skilled technicians were hard to find.
        Ruiguang's stock [rose]{Business.Rise#6=shares} 5% on Wednesday after it said it had also [signed]{Contact.Agreement#7=supply} a three-year supply contract with a South Korean handset maker.
    - language: zh
      date: 2023-10-18
      text: |
        锐光光学越南基地[启用]{Business.Founding#1=opening} 股价[涨]{Business.Rise#2=shares}逾5%
        锐光光学今日公告，公司[投资]{Business.Investment#3=invest}1.8亿美元建设的越南北宁安丰工厂已于10月17日[开业]{Business.Founding#4=opening}，满产后每月可生产摄像头模组1500万颗。
        公司同日与一家韩国手机厂商[签订]{Contact.Agreement#5=supply}三年期供货合同，但未披露金额。去年，锐光通过定向增发[募资]{Business.Investment#6=offering}9亿元，主要用于该项目。
        这是锐光第二个海外基地，其印度诺伊达工厂已于2019年[投产]{Business.Founding#7=india}。总经理何晓峰说，海外产能占比将逐步达到三成。
    - language: vi
      date: 2023-10-17
      text: |
        Nhà máy mô-đun camera ở Yên Phong [đi vào hoạt động]{Business.Founding#1=opening}
        Chiều 17-10, Tập đoàn Ruiguang Optics của Trung Quốc [khai trương]{Business.Founding#2=opening} nhà máy tại huyện Yên Phong, tỉnh Bắc Ninh, sau khi [đầu tư]{Business.Investment#3=invest} 180 triệu USD.
        Tổng giám đốc Hà Hiểu Phong nói công ty cần [tuyển]{Personnel.Appointment#4:possible=hiring} 4.000 người trong hai năm tới, ưu tiên kỹ thuật viên quang học. Sáu mươi kỹ sư Việt Nam đã được [đưa]{Movement.Transport#5=training} sang Thâm Quyến đào tạo từ tháng 4.
        Trong buổi [tiếp]{Contact.Meeting#6=meeting} ông Hà sáng cùng ngày, lãnh đạo tỉnh đề nghị doanh nghiệp sớm xây nhà ở cho công nhân và dùng thêm linh kiện trong nước.
- story: e05
  articles:
    - language: en
      date: 2025-03-23
      text: |
        Kenya's Kiptanui [wins]{Contest.Win#1=men} Wuhan marathon in course record
        Elias Kiptanui broke away on the shore of East Lake to [win]{Contest.Win#2=men} the Wuhan marathon on Sunday in 2:06:41, taking almost a minute off the course record.
        Defending champion Tesfaye Alemu of Ethiopia dropped out at 30 kilometres with a calf [injury]{Life.Injury#3=calf}. China's Xu Mengyao [took]{Contest.Win#4=women} the women's title in 2:24:50, her first at the distance.
        "The cherry trees were beautiful, but I only looked at my watch," said Kiptanui, 26, who was [paid]{Business.Payment#5=prize} $50,000 in prize money and bonuses. Some 40,000 runners started.
    - language: zh
      date: 2025-03-23
      text: |
        四万人樱花树下开跑 湖北姑娘徐梦瑶汉马[夺冠]{Contest.Win#1=women}
        今天上午，武汉马拉松在沿江大道鸣枪。24岁的宜昌选手徐梦瑶最后两公里连超两人，以2小时24分50秒[获得]{Contest.Win#2=women}女子组冠军。
        “去年秋天脚踝[骨折]{Life.Injury#3=ankle}时，我以为再也跑不了了。”她在终点哽咽着说。男子组方面，肯尼亚选手基普塔努伊以2小时06分41秒[折桂]{Contest.Win#4=men}，刷新赛会纪录。
        组委会介绍，一名男子在半程处[晕倒]{Life.Illness#5=collapse}，被及时[送往]{Movement.Transport#6=hospital}医院，目前已恢复意识。
    - language: vi
      date: 2025-03-24
      text: |
        Chân chạy Kenya phá kỷ lục marathon Vũ Hán
        Elias Kiptanui [vô địch]{Contest.Win#1=men} giải marathon Vũ Hán sáng 23/3 với thành tích 2 giờ 6 phút 41 giây và được ban tổ chức [trả]{Business.Payment#2=prize} tổng cộng 50.000 USD. Anh gần như chạy một mình ở chặng cuối, sau khi đối thủ chính Tesfaye Alemu bỏ cuộc vì [chấn thương]{Life.Injury#3=calf} bắp chân.
        Alemu chính là người [về nhất]{Contest.Win#4=men2024} năm ngoái. Ở nội dung nữ, vận động viên chủ nhà Từ Mộng Dao bất ngờ [chiến thắng]{Contest.Win#5=women} dù mới trở lại sau lần [gãy]{Life.Injury#6=ankle} xương cổ chân.
        Giải năm nay có 35 người Việt Nam tham dự.
- story: e06
  articles:
    - language: en
      date: 2025-03-23
      text: |
        Bekana [wins]{Contest.Win#1=men} Wuxi marathon in sprint finish
        Ethiopia's Dawit Bekana [beat]{Contest.Win#2=men} home favourite Zhao Haoran by two seconds at the Wuxi marathon in eastern China on Sunday, finishing in 2:07:12 after the pair had run side by side for an hour.
        Zhao, who [lost]{Contest.Loss#3=zhao} in the last 100 metres, still ran the fastest time by a Chinese man this year. Mercy Jeptoo of Kenya [won]{Contest.Win#4=women} the women's race by more than three minutes.
        Organisers [banned]{Politics.Ban#5=ban} seven amateurs for life for running with other people's numbers, a persistent problem at oversubscribed Chinese events.
    - language: zh
      date: 2025-03-24
      text: |
        无锡马拉松：赵浩然两秒之差[憾负]{Contest.Loss#1=zhao}
        在23日举行的无锡马拉松中，云南选手赵浩然在最后冲刺中[不敌]{Contest.Loss#2=zhao}埃塞俄比亚的贝卡纳，以2小时07分14秒位列第二。肯尼亚选手杰普图[夺得]{Contest.Win#3=women}女子组冠军。
        首次来华参赛便[夺冠]{Contest.Win#4=men}的贝卡纳称赞对手十分顽强。赵浩然赛后被组委会[授予]{Contest.Award#5=award}“最佳突破奖”，他表示下一个目标是9月的世锦赛。
        组委会当晚通报，7名选手因转让号码布被终身[禁赛]{Politics.Ban#6=ban}。据统计，赛事期间全市酒店收入同比[增长]{Business.Rise#7=hotels}四成。
    - language: vi
      date: 2025-03-25
      text: |
        Bảy runner Trung Quốc bị [cấm]{Politics.Ban#1=ban} thi đấu vì chạy hộ
        Ban tổ chức marathon Vô Tích, tỉnh Giang Tô, đã [cấm]{Politics.Ban#2=ban} vĩnh viễn bảy người sau khi camera nhận diện khuôn mặt phát hiện họ đeo số của người khác hôm 23/3. Giải có hơn 400.000 người đăng ký cho 35.000 suất.
        Sự việc phần nào làm lu mờ màn nước rút hấp dẫn, khi Dawit Bekana của Ethiopia [đánh bại]{Contest.Win#3=men} Triệu Hạo Nhiên với cách biệt hai giây. Chân chạy chủ nhà được [trao]{Contest.Award#4=award} giải đột phá.
        Mercy Jeptoo, 31 tuổi, người Kenya, [giành]{Contest.Win#5=women} chức vô địch nữ sau 2 giờ 22 phút.
- story: e07
  articles:
    - language: en
      date: 2024-09-03
      text: |
        Budget airline Southern Wren [collapses]{Business.Bankruptcy#1=bankrupt}, stranding thousands
        Australian low-cost carrier Southern Wren entered [administration]{Business.Bankruptcy#2=bankrupt} on Tuesday and [ceased]{Business.Closure#3=ceased} flying, leaving about 16,000 passengers stuck at airports from Perth to Bali.
        Administrators [laid off]{Business.Layoff#4=layoff} 900 of its 1,100 staff. Rescue [talks]{Contact.Meeting#5=talks} with a Singapore fund failed at the weekend, and leasing companies have taken back six jets.
        The Brisbane-based airline, [founded]{Business.Founding#6=founded} in 2017, owes A$480 million. Transport Minister Fiona Radcliffe said rival carriers would [fly]{Movement.Transport#7:possible=home} stranded travellers home free but ruled out a government [loan]{Business.Payment#8:negated=loan}.
    - language: zh
      date: 2024-09-04
      text: |
        负债4.8亿澳元 澳大利亚南鹩航空宣告[破产]{Business.Bankruptcy#1=bankrupt}
        澳大利亚廉价航空公司南鹩航空3日进入[破产]{Business.Bankruptcy#2=bankrupt}托管程序，所有航线即日起[停运]{Business.Closure#3=ceased}，900名员工被[裁]{Business.Layoff#4=layoff}。
        托管人表示，该公司过去两年燃油成本[上涨]{Business.Rise#5=fuel}了45%，而票价始终难以覆盖支出。管理层上周末与一家新加坡基金的[谈判]{Contact.Meeting#6=talks}无果而终，联邦政府也拒绝提供[贷款]{Business.Payment#7:negated=loan}。
        首次债权人[会议]{Contact.Meeting#8:possible=creditors}定于13日在布里斯班举行。业内人士认为，已购票旅客拿回票款的希望不大。
    - language: vi
      date: 2024-09-04
      text: |
        Khách vạ vật ở sân bay vì hãng giá rẻ Australia [phá sản]{Business.Bankruptcy#1=bankrupt}
        Chị Nguyễn Thu Hằng, du học sinh tại Brisbane, tới quầy làm thủ tục sáng qua mới biết Southern Wren đã [ngừng hoạt động]{Business.Closure#2=ceased}. Khoảng 16.000 hành khách rơi vào cảnh tương tự khi hãng tuyên bố [mất khả năng thanh toán]{Business.Bankruptcy#3=bankrupt}.
        Nhiều tiếp viên cho biết họ bị [sa thải]{Business.Layoff#4=layoff} ngay khi vừa hạ cánh. Các hãng khác hứa sẽ [đưa]{Movement.Transport#5:possible=home} khách mắc kẹt về nhà miễn phí trong tuần này.
        Southern Wren [ra đời]{Business.Founding#6=founded} năm 2017, từng nổi tiếng với vé 19 AUD, nhưng chưa năm nào có lãi.
- story: e08
  articles:
    - language: en
      date: 2024-11-22
      text: |
        Outback carrier Redgum Air goes into [liquidation]{Business.Bankruptcy#1=bankrupt}
        A Brisbane court declared regional airline Redgum Air [insolvent]{Business.Bankruptcy#2=bankrupt} on Friday, cutting the only scheduled flights to 14 towns in western Queensland.
        All 340 employees were [dismissed]{Business.Layoff#3=layoff}. A fuel supplier had [sued]{Justice.Lawsuit#4=suit} in August over A$9 million in unpaid bills, a month after the safety regulator [grounded]{Politics.Ban#5=grounded} half of Redgum's ageing turboprops.
        "People here take that plane to get chemotherapy," said Longreach councillor Barry Nolan. The state government said it would [spend]{Business.Payment#6:possible=charter} A$12 million on charter flights until another operator is found.
    - language: zh
      date: 2024-11-23
      text: |
        澳大利亚支线航企红桉航空被裁定[破产]{Business.Bankruptcy#1=bankrupt}
        澳大利亚昆士兰州最高法院22日裁定，有41年历史的红桉航空[资不抵债]{Business.Bankruptcy#2=bankrupt}，340名员工随即被[遣散]{Business.Layoff#3=layoff}。
        今年7月，该公司9架飞机因维修记录不全被监管部门[勒令停飞]{Politics.Ban#4=grounded}，此后客运量[锐减]{Business.Fall#5=traffic}六成。清算人计划在年底前[出售]{Business.Purchase#6:possible=sale}全部飞机和机库，以偿还部分债务。
        企业监管机构正在[调查]{Justice.Investigation#7=probe}公司董事是否在明知无力偿债的情况下继续售票。多家依赖该公司接送工人的矿企表示，生产暂未受到影响。
    - language: vi
      date: 2024-11-24
      text: |
        14 thị trấn Australia mất đường bay duy nhất
        Cư dân vùng hẻo lánh bang Queensland sẽ phải lái xe hơn 12 giờ mới tới được bệnh viện lớn, sau khi hãng Redgum Air [vỡ nợ]{Business.Bankruptcy#1=bankrupt} theo phán quyết của tòa hôm 22-11.
        Hãng bị một nhà cung cấp nhiên liệu [kiện]{Justice.Lawsuit#2=suit} từ tháng 8 vì khoản nợ 9 triệu AUD. Ban giám đốc đang bị [điều tra]{Justice.Investigation#3=probe}, còn 340 nhân viên [mất việc]{Business.Layoff#4=layoff} ngay trước Giáng sinh.
        Chính quyền bang dự kiến [chi]{Business.Payment#5:possible=charter} 12 triệu AUD thuê máy bay tạm thời. Đội bay 18 chiếc của Redgum sẽ được [bán]{Business.Purchase#6:possible=sale} đấu giá.
- story: e09
  articles:
    - language: en
      date: 2022-05-11
      text: |
        Pipeline [spill]{Disaster.Pollution#1=spill} fouls river in Ecuador's Amazon
        About 4,000 barrels of crude [leaked]{Disaster.Pollution#2=spill} into the Coca River on Monday night after a [rockslide]{Disaster.Natural#3=slide} [ruptured]{Disaster.Damage#4=pipe} a pipeline in Napo province, Ecuador's environment ministry said on Wednesday.
        The operator, Oleoducto Oriente, [shut]{Business.Closure#5=shut} the line and said most of the oil had been trapped in pits. Kichwa leaders disputed that, showing videos of blackened banks 60 kilometres downstream.
        "We cannot fish, and we cannot bathe our children," said community president Rosa Grefa. Prosecutors are [investigating]{Justice.Investigation#6=probe}, and the company could be [fined]{Justice.Fine#7:possible=fine}.
    - language: zh
      date: 2022-05-11
      text: |
        厄瓜多尔输油管道[破裂]{Disaster.Damage#1=pipe} 原油[流入]{Disaster.Pollution#2=spill}亚马孙支流
        厄瓜多尔东方管道公司10日证实，受山体[滑坡]{Disaster.Natural#3=slide}冲击，其位于纳波省的一段管道9日夜间[断裂]{Disaster.Damage#4=pipe}，部分原油[泄漏]{Disaster.Pollution#5=spill}至科卡河。
        该管道日输油量约16万桶，现已[停运]{Business.Closure#6=shut}，修复预计需要十天。下游城市科卡已停止从河中取水，军方向沿岸27个村庄[发放]{Response.Aid#7=water}了瓶装水。
        这条管道2020年也曾发生[泄漏]{Disaster.Pollution#8=spill2020}。能源部表示，港口库存充足，对亚洲客户的交货暂时不受影响。
    - language: vi
      date: 2022-05-12
      text: |
        Thổ dân Ecuador [kiện]{Justice.Lawsuit#1=suit} công ty gây [tràn dầu]{Disaster.Pollution#2=spill}
        Đại diện 27 cộng đồng Kichwa hôm 11/5 [khởi kiện]{Justice.Lawsuit#3=suit} hãng Oleoducto Oriente, yêu cầu làm sạch sông Coca. Khoảng 4.000 thùng dầu thô đã [tràn]{Disaster.Pollution#4=spill} ra sông từ đêm 9/5, khi đá [lở]{Disaster.Natural#5=slide} làm [vỡ]{Disaster.Damage#6=pipe} đường ống chạy dọc sườn núi.
        Gần 20.000 người đang phải sống nhờ nước đóng chai do quân đội [cứu trợ]{Response.Aid#7=water}. Bà Rosa Grefa, thủ lĩnh một ngôi làng, nói cá nổi trắng bờ và mùi dầu bám cả vào quần áo.
        Cơ quan công tố đã mở cuộc [điều tra]{Justice.Investigation#8=probe} về trách nhiệm của doanh nghiệp.
- story: e10
  articles:
    - language: en
      date: 2022-10-15
      text: |
        Oil [slick]{Disaster.Pollution#1=spill} [closes]{Business.Closure#2=beaches} beaches in northern Ecuador
        Some 1,200 barrels of crude [spilled]{Disaster.Pollution#3=spill} into the Pacific on Friday when a hose [burst]{Disaster.Damage#4=hose} while a tanker was loading at Oleoducto Oriente's terminal near Esmeraldas, the navy said.
        Authorities [shut]{Business.Closure#5=beaches} four beaches and [banned]{Politics.Ban#6=fishing} fishing along 30 kilometres of coast. Volunteers had washed about 80 oiled pelicans by Saturday afternoon.
        The company blamed an unusually heavy swell and promised to [compensate]{Business.Payment#8:possible=compensation} fishermen. Hotel owners said guests were already cancelling rooms for the early November holiday, their busiest week of the season.
    - language: zh
      date: 2022-10-16
      text: |
        厄瓜多尔西北部海域发生原油[泄漏]{Disaster.Pollution#1=spill}
        厄瓜多尔环境部15日说，埃斯梅拉达斯附近一处海上装油设施14日清晨因软管[破裂]{Disaster.Damage#2=hose}发生[漏油]{Disaster.Pollution#3=spill}，油膜面积已扩大到约18平方公里，正向一片红树林保护区漂移。
        海军已[派遣]{Movement.Transport#4=navy}5艘船只布设围油栏。当地政府[禁止]{Politics.Ban#5=fishing}渔船出海作业，约3000名渔民生计受到影响。
        环境部长安德烈斯·帕雷德斯表示，涉事软管已超期使用两年，该部已对运营方东方管道公司[立案]{Justice.Investigation#6=probe}，最高可处以500万美元[罚款]{Justice.Fine#7:possible=fine}。
    - language: vi
      date: 2022-10-16
      text: |
        Dầu [loang]{Disaster.Pollution#1=spill} đen bờ biển Ecuador
        Hàng trăm tình nguyện viên ở thành phố Esmeraldas dành cả cuối tuần xúc cát bẩn và tắm rửa cho chim biển, sau sự cố [tràn]{Disaster.Pollution#3=spill} 1.200 thùng dầu tại cảng xuất khẩu hôm 14-10. Bốn bãi tắm vẫn [đóng cửa]{Business.Closure#4=beaches}.
        Ngư dân đã kéo tới trụ sở công ty Oleoducto Oriente [biểu tình]{Conflict.Protest#5=protest} chiều 15-10 vì bị [cấm]{Politics.Ban#6=fishing} ra khơi đúng mùa tôm. Doanh nghiệp cam kết [đền bù]{Business.Payment#7:possible=compensation} nhưng chưa nêu con số.
        Bộ Môi trường đang [điều tra]{Justice.Investigation#8=probe} và không chấp nhận lời giải thích rằng sóng lớn là nguyên nhân duy nhất.
