- story: a31
  articles:
    - language: en
      date: 2024-07-23
      text: |
        Tourists [flee]{Response.Evacuation#1=evac} by boat as [wildfire]{Disaster.Fire#2=fire} spreads on Samos
        Coastguard vessels and fishing boats [evacuated]{Response.Evacuation#3=evac} about 1,800 holidaymakers from beaches on the Greek island of Samos overnight as a [wildfire]{Disaster.Fire#4=fire} bore down on the resort of Kokkari.
        The [blaze]{Disaster.Fire#5=fire} broke out in pine forest on Monday afternoon and has [gutted]{Disaster.Damage#6=buildings} two hotels and a dozen houses. Three firefighters were [injured]{Life.Injury#7=hurt}.
        "We left with our passports and nothing else," said Helen Garside, a teacher from Leeds. Romania has [sent]{Movement.Transport#8=romania} 40 firefighters to the island, where gale-force winds are grounding aircraft.
    - language: zh
      date: 2024-07-23
      text: |
        希腊萨摩斯岛[山火]{Disaster.Fire#1=fire}蔓延 近两千名游客[撤离]{Response.Evacuation#2=evac}
        希腊消防部门23日说，爱琴海东部萨摩斯岛22日下午发生的[林火]{Disaster.Fire#3=fire}仍未得到控制，过火面积超过1500公顷，3名消防员[受伤]{Life.Injury#4=hurt}。
        由于沿海公路被浓烟封锁，当局连夜从海上[疏散]{Response.Evacuation#5=evac}游客，其中包括一个26人的中国旅行团。当地官员怀疑[大火]{Disaster.Fire#6=fire}由输电线路故障引起，检方已展开[调查]{Justice.Investigation#7=probe}。该岛2000年也曾发生严重[山火]{Disaster.Fire#8=fire2000}。
    - language: vi
      date: 2024-07-24
      text: |
        Đảo du lịch Hy Lạp tan hoang vì [cháy]{Disaster.Fire#1=fire} rừng
        Sau gần hai ngày, đám [cháy]{Disaster.Fire#2=fire} trên đảo Samos cơ bản được khống chế vào sáng 24/7 nhờ gió yếu đi và 40 lính cứu hỏa Romania được [điều]{Movement.Transport#3=romania} tới tiếp sức.
        Hai khách sạn cùng 19 ngôi nhà quanh làng Kokkari bị [thiêu rụi]{Disaster.Damage#4=buildings}. Năm lính cứu hỏa [bị thương]{Life.Injury#5=hurt}, song không có ai [thiệt mạng]{Life.Death#6:negated=nodeaths}.
        Khoảng 1.800 du khách được [sơ tán]{Response.Evacuation#7=evac} đêm 22/7 đang tạm trú trong các trường học, nhiều người chỉ có bộ đồ bơi trên người.
- story: a32
  articles:
    - language: en
      date: 2024-07-23
      text: |
        Beekeeper [arrested]{Justice.Arrest#1=arrest} over deadly [fire]{Disaster.Fire#2=fire} near Kalamata
        Greek police on Tuesday [arrested]{Justice.Arrest#3=arrest} a 67-year-old beekeeper suspected of accidentally starting a [wildfire]{Disaster.Fire#4=fire} that [killed]{Life.Death#5=deaths} an elderly couple in the southern Peloponnese.
        Investigators believe that embers from his hive smoker set dry grass [alight]{Disaster.Fire#6=fire} on Monday morning. The couple were found in their pickup truck on a farm track north of Kalamata.
        Five villages were [evacuated]{Response.Evacuation#7=evac} and some 30,000 olive trees [destroyed]{Disaster.Damage#8=olives}. The man is due to [appear]{Justice.Trial#9:possible=court} before a magistrate on Thursday, his lawyer said.
    - language: zh
      date: 2024-07-22
      text: |
        希腊南部发生[山火]{Disaster.Fire#1=fire} 两人[死亡]{Life.Death#2=deaths}
        希腊伯罗奔尼撒半岛卡拉马塔市以北山区22日上午[起火]{Disaster.Fire#3=fire}，一对八旬夫妇不幸[遇难]{Life.Death#4=deaths}。
        民防部门通过手机警报通知附近5个村庄的居民离开，约900人已[转移]{Response.Evacuation#5=evac}至市区。消防部门[出动]{Movement.Transport#6=crews}140名消防员和6架飞机赶赴现场，但山谷地形复杂，[火势]{Disaster.Fire#7=fire}仍在向东扩展。卡拉马塔以盛产橄榄闻名，大片果园已被[烧毁]{Disaster.Damage#8=olives}。
    - language: vi
      date: 2024-07-24
      text: |
        Vùng ô liu nổi tiếng Hy Lạp mất 30.000 cây sau [hỏa hoạn]{Disaster.Fire#1=fire}
        Nông dân quanh thành phố Kalamata cho biết phải mất 15 năm mới khôi phục được những vườn cây bị [tàn phá]{Disaster.Damage#2=olives} trong vụ [cháy]{Disaster.Fire#3=fire} hôm 22-7.
        Hai vợ chồng ngoài 80 tuổi đã [tử vong]{Life.Death#4=deaths} khi cố quay lại lùa đàn dê. Cảnh sát hôm qua [bắt]{Justice.Arrest#5=arrest} một người nuôi ong, nghi để tàn lửa rơi xuống cỏ khô lúc hun khói lấy mật.
        Bộ Nông nghiệp hứa [hỗ trợ]{Response.Aid#6:possible=aid} 100 euro cho mỗi gốc cây, nhưng các hợp tác xã cho rằng mức này quá thấp.
- story: a33
  articles:
    - language: en
      date: 2025-04-11
      text: |
        China's Lanchi [recalls]{Business.Recall#1=recall} 86,000 electric SUVs over battery risk
        Chinese carmaker Lanchi Auto is [recalling]{Business.Recall#2=recall} 86,000 of its L7 sport utility vehicles because coolant can seep into the battery and cause a [fire]{Disaster.Fire#3:possible=risk}, the market regulator said on Friday.
        The regulator opened an [investigation]{Justice.Investigation#4=probe} in February after an L7 [burst into flames]{Disaster.Fire#5=garage} in an underground car park in Hangzhou. Nobody was [hurt]{Life.Injury#6:negated=nohurt}.
        Lanchi's Hong Kong-listed shares [slid]{Business.Fall#7=shares} 9%. The L7, [launched]{Business.Launch#8=launch} in 2023, accounts for more than half of the Hefei-based company's deliveries.
    - language: zh
      date: 2025-04-11
      text: |
        岚驰汽车[召回]{Business.Recall#1=recall}8.6万辆L7 将免费更换电池包
        4月11日，岚驰汽车向国家市场监督管理总局备案，即日起[召回]{Business.Recall#2=recall}部分L7纯电动汽车，共计86214辆。
        公告称，因冷却管路密封不良，车辆在极端情况下可能[起火]{Disaster.Fire#3:possible=risk}。今年2月，杭州某小区地库一辆L7[自燃]{Disaster.Fire#4=garage}，监管部门随后启动缺陷[调查]{Justice.Investigation#5=probe}。创始人沈亦舟当天在社交平台致歉。截至收盘，岚驰港股[大跌]{Business.Fall#6=shares}9.2%。
    - language: vi
      date: 2025-04-13
      text: |
        Xe điện Lanchi L7 bị [triệu hồi]{Business.Recall#1=recall} tại Trung Quốc
        Hơn 86.000 chiếc SUV điện thuộc diện [triệu hồi]{Business.Recall#2=recall} từ ngày 11/4 do nước làm mát có thể thấm vào pin, dẫn tới nguy cơ [cháy]{Disaster.Fire#3:possible=risk}.
        L7 [ra mắt]{Business.Launch#4=launch} cách đây hai năm và là mẫu xe ăn khách nhất của hãng. Nhà sáng lập Thẩm Diệc Chu cho biết công ty sẽ [chi]{Business.Payment#5:possible=cost} khoảng 1,2 tỷ nhân dân tệ để thay pin miễn phí.
        Nhà phân phối tại Việt Nam khẳng định xe trong nước dùng pin của nhà cung cấp khác nên không bị ảnh hưởng.
- story: a34
  articles:
    - language: en
      date: 2025-08-20
      text: |
        Lanchi [pulls]{Business.Recall#1=recall} 31,000 sedans after steering failures
        Lanchi Auto began a [recall]{Business.Recall#2=recall} of 31,000 S3 sedans in China on Tuesday to fix software that can switch off the power steering without warning.
        The fault has been linked to a June [crash]{Disaster.Crash#3=crash} on a Chengdu ring road in which two people were [injured]{Life.Injury#4=hurt}. More than 200 owners have since [sued]{Justice.Lawsuit#5=suit} the electric vehicle maker, saying it ignored their complaints for months.
        The company said most cars could be updated remotely. Its quality director, Gao Wenbin, has been [dismissed]{Personnel.Departure#6=sacked}, two people familiar with the matter said.
    - language: zh
      date: 2025-08-19
      text: |
        转向助力存隐患 岚驰[召回]{Business.Recall#1=recall}3.1万辆S3轿车
        周二，岚驰汽车宣布[召回]{Business.Recall#2=recall}2024年9月至2025年5月生产的S3轿车，并通过远程升级修复转向控制软件。
        6月中旬，成都一名车主在绕城高速上遭遇方向盘突然变沉，车辆[撞上]{Disaster.Crash#3=crash}护栏，夫妻二人[骨折]{Life.Injury#4=hurt}。此后，213名车主向合肥一家法院提起[诉讼]{Justice.Lawsuit#5=suit}，案件将于10月[开庭]{Justice.Trial#6:possible=hearing}。记者获悉，公司质量负责人高文斌已被[免职]{Personnel.Departure#7=sacked}。
    - language: vi
      date: 2025-08-21
      text: |
        Lỗi trợ lực lái, Lanchi [gọi về]{Business.Recall#1=recall} 31.000 sedan điện
        Hãng xe Trung Quốc Lanchi hôm 19-8 phát lệnh [triệu hồi]{Business.Recall#2=recall} mẫu S3 vì phần mềm có thể ngắt trợ lực khi xe đang chạy.
        Động thái diễn ra sau vụ [tai nạn]{Disaster.Crash#3=crash} ở Thành Đô làm hai người [bị thương]{Life.Injury#4=hurt}, với đoạn video thu hút hàng chục triệu lượt xem. Hơn 200 khách hàng đã [kiện]{Justice.Lawsuit#5=suit} hãng và đòi trả lại xe.
        Bê bối khiến doanh số S3 trong tháng 7 [giảm]{Business.Fall#6=sales} 44%, giữa lúc các đối thủ liên tục tung ưu đãi để giành thị phần.
- story: a35
  articles:
    - language: en
      date: 2023-10-04
      text: |
        Gunmen [seize]{Crime.Abduction#1=kidnap} 27 students in northwest Nigeria
        Armed men on motorcycles [abducted]{Crime.Abduction#2=kidnap} 27 students from a hostel at an agricultural college near Zaria in the early hours of Wednesday, police in Kaduna state said.
        A night watchman was [shot]{Conflict.Attack#3=shooting} [dead]{Life.Death#4=guard} as he tried to raise the alarm. Troops are [searching]{Response.Rescue#5=search} a forest to the west, police spokesman Ibrahim Danladi said, and the college has been [shut]{Business.Closure#6=shut} until further notice.
        No group has claimed the [kidnapping]{Crime.Abduction#7=kidnap}. Gangs known locally as bandits [took]{Crime.Abduction#8=kidnap2021} 12 lecturers from the same campus in 2021.
    - language: zh
      date: 2023-10-05
      text: |
        尼日利亚一高校27名学生遭[绑架]{Crime.Abduction#1=kidnap}
        尼日利亚卡杜纳州警方4日证实，该州扎里亚市郊一所农业学院当天凌晨有27名学生被不明身份武装人员[掳走]{Crime.Abduction#2=kidnap}，其中19人为女生，一名门卫[遇害]{Life.Death#3=guard}。
        军警正在附近林区展开[搜救]{Response.Rescue#4=search}。据当地媒体报道，绑匪已[致电]{Contact.Message#5=call}学生家属，索要2亿奈拉。州政府5日表示，不会[支付]{Business.Payment#6:negated=noransom}赎金，但将尽一切努力确保学生安全。
    - language: vi
      date: 2023-10-06
      text: |
        Phụ huynh Nigeria tuyệt vọng chờ tin con bị [bắt cóc]{Crime.Abduction#1=kidnap}
        Hàng trăm người hôm 5/10 [biểu tình]{Conflict.Protest#2=protest} trước trụ sở bang Kaduna, yêu cầu chính quyền hành động sau vụ 27 sinh viên bị [bắt cóc]{Crime.Abduction#3=kidnap} gần thành phố Zaria một ngày trước.
        Bà Amina Bello cho biết nhóm vũ trang đã [gọi điện]{Contact.Message#4=call} đòi 200 triệu naira, số tiền cả làng cũng không gom nổi. Thống đốc bang kiên quyết không [trả]{Business.Payment#5:negated=noransom} tiền chuộc.
        Ngôi trường nông nghiệp hiện đã [đóng cửa]{Business.Closure#6=shut}. Người bảo vệ 60 tuổi bị [sát hại]{Life.Death#7=guard} trong đêm đó được an táng chiều qua.
- story: a36
  articles:
    - language: en
      date: 2023-12-18
      text: |
        Nigerian troops [free]{Response.Rescue#1=rescue} bus passengers [kidnapped]{Crime.Abduction#2=kidnap} near Zaria
        Soldiers [rescued]{Response.Rescue#3=rescue} 16 travellers on Sunday, two days after they were [abducted]{Crime.Abduction#4=kidnap} from a bus on the highway between Zaria and Kano, the Nigerian army said.
        Three kidnappers were [killed]{Life.Death#5=bandits} in a dawn [gun battle]{Conflict.Attack#6=battle} at their camp and two were [captured]{Justice.Arrest#7=arrest}. The hostages, mostly cloth traders, were dehydrated but otherwise well, Major Chinedu Okafor said.
        The bus driver, who was [wounded]{Life.Injury#8=driver} when the gang blocked the road with logs on Friday evening, remains in hospital.
    - language: zh
      date: 2023-12-18
      text: |
        尼日利亚军方[解救]{Response.Rescue#1=rescue}16名遭[绑架]{Crime.Abduction#2=kidnap}乘客
        尼日利亚陆军17日晚发表声明说，部队当天清晨在卡杜纳州北部与一伙武装分子[交火]{Conflict.Attack#3=battle}，[打死]{Life.Death#4=bandits}3人，[抓获]{Justice.Arrest#5=arrest}2人，16名人质全部[获救]{Response.Rescue#6=rescue}。
        这些人质15日傍晚乘长途客车[前往]{Movement.Transport#7=trip}卡诺，在扎里亚以北约20公里处被[劫持]{Crime.Abduction#8=kidnap}。声明说，军方借助无人机锁定了匪徒营地，并缴获步枪5支、摩托车7辆。
    - language: vi
      date: 2023-12-16
      text: |
        Cả xe khách bị [bắt cóc]{Crime.Abduction#1=kidnap} trên quốc lộ Nigeria
        Ít nhất 15 hành khách bị các tay súng [bắt đi]{Crime.Abduction#2=kidnap} tối 15-12 gần thành phố Zaria, bang Kaduna, khi đang trên đường [tới]{Movement.Transport#3=trip} chợ vải ở Kano.
        Tài xế [bị thương]{Life.Injury#4=driver} ở chân và được bỏ lại bên vệ đường. Ông kể khoảng 20 kẻ bịt mặt dùng khúc gỗ chặn xe, [cướp]{Crime.Theft#5=robbery} hết điện thoại, tiền bạc rồi lùa mọi người vào rừng.
        Quân đội cho biết đã [điều]{Movement.Transport#6=troops} một đại đội đến khu vực. Chưa nhóm nào lên tiếng nhận trách nhiệm.
- story: a37
  articles:
    - language: en
      date: 2024-10-15
      text: |
        Dockers' [strike]{Conflict.Protest#1=strike} paralyses Marseille port
        About 2,000 dockers [walked off]{Conflict.Protest#2=strike} the job in Marseille on Tuesday over plans to automate a container terminal, leaving 23 ships waiting at anchor.
        Unions say that operator Portalys intends to [eliminate]{Business.Layoff#3:possible=cuts} 350 jobs by 2027. Some strikers [clashed]{Conflict.Attack#4=clash} with riot police at the main gate, and nine were [arrested]{Justice.Arrest#5=arrest}, the prefecture said.
        Ferry [crossings]{Movement.Transport#6:negated=ferries} to Corsica and Algeria were cancelled. The 72-hour [stoppage]{Conflict.Protest#7=strike} is expected to cost local businesses 20 million euros, according to the chamber of commerce.
    - language: zh
      date: 2024-10-16
      text: |
        法国马赛港工人[罢工]{Conflict.Protest#1=strike}进入第二天
        因不满码头自动化改造可能导致[裁员]{Business.Layoff#2:possible=cuts}350人，法国马赛港约2000名装卸工自15日起举行为期三天的[罢工]{Conflict.Protest#3=strike}，目前已有30余艘船舶滞留锚地。
        15日下午，部分工人与警方发生[冲突]{Conflict.Attack#4=clash}，4名警察[受伤]{Life.Injury#5=hurt}，9人被[拘留]{Justice.Arrest#6=arrest}。劳资双方定于17日在政府调解下举行[谈判]{Contact.Meeting#7:possible=talks}。多家货代企业提醒中国出口商，到港货物或延误一周以上。
    - language: vi
      date: 2024-10-16
      text: |
        Cảng lớn của Pháp tê liệt vì [đình công]{Conflict.Protest#1=strike}
        Hàng nghìn hành khách vạ vật ở Marseille do các [chuyến phà]{Movement.Transport#2:negated=ferries} đi Corsica và Algeria bị hủy, sau khi công nhân bốc xếp đồng loạt [ngừng việc]{Conflict.Protest#3=strike} từ sáng qua.
        "Chúng tôi không để robot lấy mất chỗ của con em mình", thủ lĩnh công đoàn Marc Olivieri nói. Bốn cảnh sát [bị thương]{Life.Injury#4=hurt} trong vụ [xô xát]{Conflict.Attack#5=clash} trước cổng chính.
        Công ty khai thác cảng Portalys đồng ý [đàm phán]{Contact.Meeting#6:possible=talks} vào ngày mai, nhưng khẳng định vẫn theo đuổi kế hoạch tự động hóa.
- story: a38
  articles:
    - language: en
      date: 2025-01-29
      text: |
        Marseille bus and metro staff [strike]{Conflict.Protest#1=strike} after driver is [stabbed]{Conflict.Attack#2=stabbing}
        Public transport in France's second city came to a halt on Wednesday as drivers staged a [walkout]{Conflict.Protest#3=strike} to demand guards on night routes.
        A 52-year-old colleague was [stabbed]{Conflict.Attack#4=stabbing} on Tuesday evening by a passenger whom he had asked to put out a cigarette. He was seriously [wounded]{Life.Injury#5=hurt} but is out of danger, and a 19-year-old suspect was [arrested]{Justice.Arrest#6=arrest} nearby.
        Only one bus in twenty left its depot, the operator said. Union leaders will [meet]{Contact.Meeting#7:possible=plannedtalks} the mayor on Thursday morning.
    - language: zh
      date: 2025-01-30
      text: |
        司机[遇袭]{Conflict.Attack#1=stabbing}引发[罢工]{Conflict.Protest#2=strike} 马赛公交地铁停摆
        法国南部城市马赛的公交和地铁员工29日集体[罢工]{Conflict.Protest#3=strike}，全市交通严重拥堵，不少市民只能步行上班。
        28日晚，一名公交司机劝阻乘客吸烟时被对方持刀[袭击]{Conflict.Attack#4=stabbing}，腹部[受伤]{Life.Injury#5=hurt}，19岁的嫌疑人随即[被捕]{Justice.Arrest#6=arrest}。工会表示，司机的安全长期得不到保障，去年5月就曾有一名女司机遭人[殴打]{Conflict.Attack#7=may}。市政府承诺增[聘]{Personnel.Appointment#8:possible=guards}80名安保人员。
    - language: vi
      date: 2025-01-31
      text: |
        Xe buýt Marseille chạy lại sau hai ngày [đình công]{Conflict.Protest#1=strike}
        Các tài xế ở thành phố miền nam nước Pháp chấm dứt [đình công]{Conflict.Protest#2=strike} sáng 31-1, sau khi công đoàn [đạt]{Contact.Agreement#3=deal} thỏa thuận với chính quyền vào tối qua.
        Theo đó, thành phố sẽ [tuyển]{Personnel.Appointment#4:possible=guards} thêm 80 nhân viên an ninh và lắp vách ngăn buồng lái cho toàn bộ đội xe trước mùa hè.
        Làn sóng phẫn nộ bùng lên khi một lái xe 52 tuổi bị hành khách [đâm]{Conflict.Attack#5=stabbing} [trọng thương]{Life.Injury#6=hurt} tối thứ ba. Nghi phạm đã bị [truy tố]{Justice.Charge#7=charge} và đối mặt mức án nặng.
- story: a39
  articles:
    - language: en
      date: 2022-11-08
      text: |
        Five missing after Vietnamese fishing boat [sinks]{Disaster.Crash#1=sink}
        Border guards were [searching]{Response.Rescue#2=search} on Tuesday for five fishermen whose squid boat [capsized]{Disaster.Crash#3=sink} in heavy seas off the central Vietnamese province of Quang Ngai.
        Eight other crew members were [picked up]{Response.Rescue#4=saved} by a passing Panamanian freighter after clinging to plastic drums for six hours. The wooden vessel [went down]{Disaster.Crash#5=sink} at about 2 a.m. on Monday, 40 nautical miles east of Ly Son island.
        The navy has [dispatched]{Movement.Transport#6=ships} two ships to the area, but officials said four-metre waves were hampering the effort.
    - language: zh
      date: 2022-11-09
      text: |
        越南中部海域渔船[沉没]{Disaster.Crash#1=sink} 2人[死亡]{Life.Death#2=deaths}3人失踪
        越南广义省边防部队9日说，7日凌晨在李山岛以东海域[倾覆]{Disaster.Crash#3=sink}的渔船上，已有2名船员确认[遇难]{Life.Death#4=deaths}，对其余3名失踪者的[搜寻]{Response.Rescue#5=search}仍在继续。
        这艘鱿鱼捕捞船共载有13人，其中8人当天被一艘途经的巴拿马籍货轮[救起]{Response.Rescue#6=saved}，并于8日晚被[送回]{Movement.Transport#7=ashore}岸上。船长回忆说，巨浪连续打上甲板，船员甚至来不及穿救生衣。
    - language: vi
      date: 2022-11-07
      text: |
        Tàu câu mực Quảng Ngãi [chìm]{Disaster.Crash#1=sink}, 5 ngư dân mất tích
        Rạng sáng 7/11, tàu cá do ông Bùi Văn Tấn, 48 tuổi, ở huyện Bình Sơn làm thuyền trưởng bị sóng đánh [lật]{Disaster.Crash#2=sink} khi cách đảo Lý Sơn khoảng 40 hải lý.
        Đến 8h, một tàu hàng nước ngoài phát hiện và [cứu]{Response.Rescue#3=saved} được 8 người. Vùng 3 Hải quân đã [điều]{Movement.Transport#4=ships} hai tàu ra hiện trường, phối hợp với ngư dân [tìm kiếm]{Response.Rescue#5=search} những người còn lại.
        Vợ ông Tấn cho biết con tàu được gia đình [mua]{Business.Purchase#6=bought} năm 2019 với giá ba tỷ đồng, đến nay vẫn còn nợ ngân hàng.
- story: a40
  articles:
    - language: en
      date: 2023-03-17
      text: |
        Cargo ship captain [detained]{Justice.Arrest#1=arrest} after fatal [collision]{Disaster.Crash#2=collision} off Vietnam
        Vietnamese police have [detained]{Justice.Arrest#3=arrest} the captain of a clinker carrier that [rammed]{Disaster.Crash#4=collision} an anchored trawler off Quang Ngai province and sailed on, state media said on Friday.
        One fisherman [died]{Life.Death#5=death} and six were [rescued]{Response.Rescue#6=saved} by another boat after the [accident]{Disaster.Crash#7=collision}, which happened in fog on Wednesday night near Sa Ky port.
        The coastguard traced the ship through its tracking signal and found blue paint on its bow. The captain, Ngo Duc Hai, told investigators that he had felt nothing.
    - language: zh
      date: 2023-03-17
      text: |
        越南广义近海货船与渔船[相撞]{Disaster.Crash#1=collision} 1人[遇难]{Life.Death#2=death}
        据越南媒体17日报道，一艘运载水泥熟料的货船15日夜间在广义省沙奇港外[撞上]{Disaster.Crash#3=collision}一艘锚泊的渔船，随后驶离现场。
        渔船上7人全部落水，其中6人被附近渔民[救起]{Response.Rescue#4=saved}，一名58岁的轮机员[身亡]{Life.Death#5=death}。海警16日在归仁附近海域找到肇事船只，船长吴德海已被[拘留]{Justice.Arrest#6=arrest}。海事部门正在[调查]{Justice.Investigation#7=probe}事发时驾驶台是否有人值守。
    - language: vi
      date: 2023-03-16
      text: |
        Tàu cá bị [tông]{Disaster.Crash#1=collision} trong đêm, một ngư dân [tử vong]{Life.Death#2=death}
        Sáng 16-3, sáu ngư dân thoát nạn đã được [đưa]{Movement.Transport#3=ashore} vào cảng Sa Kỳ, tỉnh Quảng Ngãi trong tình trạng kiệt sức.
        Họ kể khoảng 23h đêm qua, khi cả tàu đang neo nghỉ thì bị một tàu sắt lớn [đâm]{Disaster.Crash#4=collision} ngang mạn. Bạn nghề gần đó nghe tiếng kêu đã tới [cứu vớt]{Response.Rescue#5=saved}, riêng ông Phạm Sáu kẹt dưới hầm máy nên [thiệt mạng]{Life.Death#6=death}.
        Cảng vụ hàng hải đang [điều tra]{Justice.Investigation#7=probe} vụ việc. Chính quyền xã đã [hỗ trợ]{Response.Aid#8=aid} gia đình nạn nhân 10 triệu đồng lo hậu sự.
