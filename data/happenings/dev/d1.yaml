- story: d01
  articles:
    - language: en
      date: 2023-01-22
      text: |
        [Avalanche]{Disaster.Natural#1=avalanche} [kills]{Life.Death#2=deaths} three Czech skiers in Tyrol
        Three Czech ski tourers [died]{Life.Death#3=deaths} when an [avalanche]{Disaster.Natural#4=avalanche} swept their group down a gully above the Austrian resort of Soelden on Saturday, police said.
        Two companions were [dug out]{Response.Rescue#5=saved} alive and [airlifted]{Movement.Transport#6=hospital} to Innsbruck. The [search]{Response.Rescue#7=search} for a sixth person resumed on Sunday with dogs and a radar-equipped helicopter.
        The danger level stood at four on a scale of five after a [blizzard]{Disaster.Storm#8=blizzard} on Thursday, and prosecutors are [investigating]{Justice.Investigation#9=probe} why the party's guide, who was unhurt, chose the route.
    - language: zh
      date: 2023-01-23
      text: |
        奥地利西部[雪崩]{Disaster.Natural#1=avalanche}[遇难]{Life.Death#2=deaths}人数增至4人
        奥地利蒂罗尔州警方23日说，经过两天[搜寻]{Response.Rescue#3=search}，救援人员在3米深的积雪下找到最后一名失踪者的遗体，瑟尔登附近21日发生的[雪崩]{Disaster.Natural#4=avalanche}共造成4名捷克游客[死亡]{Life.Death#5=deaths}。
        另有两人事发当天[获救]{Response.Rescue#6=saved}，均[受伤]{Life.Injury#7=hurt}较重。当地19日刚经历一场[暴风雪]{Disaster.Storm#8=blizzard}，雪层极不稳定。山地救援部门呼吁滑雪者不要离开有标识的雪道。
    - language: vi
      date: 2023-01-23
      text: |
        Hướng dẫn viên bị [điều tra]{Justice.Investigation#1=probe} sau vụ [lở tuyết]{Disaster.Natural#2=avalanche} ở Áo
        Công tố viên đang [điều tra]{Justice.Investigation#3=probe} người dẫn đoàn khách Czech vào sườn núi nguy hiểm gần Soelden trưa 21/1, bất chấp cảnh báo cấp 4.
        Khối tuyết rộng 200 m [đổ xuống]{Disaster.Natural#4=avalanche} đã làm 4 người [thiệt mạng]{Life.Death#5=deaths}. Hai người [bị thương]{Life.Injury#6=hurt} được trực thăng [chuyển]{Movement.Transport#7=hospital} tới Innsbruck và hiện đã tỉnh táo.
        Bang Tyrol từng chứng kiến thảm họa [lở tuyết]{Disaster.Natural#8=galtur} tại làng Galtür năm 1999, khiến 31 người [chết]{Life.Death#9=deaths1999} và buộc nước Áo xây dựng lại hệ thống cảnh báo.
- story: d02
  articles:
    - language: en
      date: 2023-03-15
      text: |
        Snowplough driver [dies]{Life.Death#1=death} as [avalanche]{Disaster.Natural#2=avalanche} hits Austrian road
        An [avalanche]{Disaster.Natural#3=avalanche} buried a stretch of mountain road near Soelden early on Wednesday, [killing]{Life.Death#4=death} a 57-year-old snowplough driver and cutting off the village of Vent.
        Firefighters [freed]{Response.Rescue#5=saved} a Dutch family of four from a car trapped behind his vehicle. The [slide]{Disaster.Natural#6=avalanche}, which experts blamed on a sudden thaw, also [brought down]{Disaster.Damage#7=pylon} an electricity pylon.
        The road will stay [closed]{Business.Closure#8=road} until at least Saturday, the Tyrol government said. About 600 guests are stranded, but hotels have enough food for a week.
    - language: zh
      date: 2023-03-16
      text: |
        奥地利一山村因[雪崩]{Disaster.Natural#1=avalanche}成孤岛 军方直升机[转移]{Response.Evacuation#2=airlift}游客
        奥地利军方16日动用3架直升机，从蒂罗尔州文特村[撤出]{Response.Evacuation#3=airlift}约400名游客。
        15日清晨，瑟尔登通往该村的唯一公路遭遇[雪崩]{Disaster.Natural#4=avalanche}，一名正在作业的除雪车司机[遇难]{Life.Death#5=death}，道路随后[封闭]{Business.Closure#6=road}。由于一座输电塔被[压垮]{Disaster.Damage#7=pylon}，全村已停电一天多。气象部门警告，气温回升期间，周边山区仍可能发生新的[雪崩]{Disaster.Natural#8:possible=more}。
    - language: vi
      date: 2023-03-17
      text: |
        Gia đình Hà Lan thoát nạn trong ô tô bị tuyết vùi
        Hai vợ chồng cùng hai con nhỏ được lính cứu hỏa Áo [giải cứu]{Response.Rescue#1=saved} sau 90 phút mắc kẹt vì trận [tuyết lở]{Disaster.Natural#2=avalanche} gần Soelden sáng 15-3.
        Người cha, anh Joost Verbeek, kể họ đang chạy sau xe dọn tuyết thì "mọi thứ tối sầm". Tài xế chiếc xe phía trước, ông Alois Gstrein, đã [tử vong]{Life.Death#3=death} tại chỗ.
        Hôm qua, quân đội dùng trực thăng [sơ tán]{Response.Evacuation#4=airlift} khoảng 400 du khách khỏi làng Vent, nơi vẫn bị cô lập và chưa có điện trở lại.
- story: d03
  articles:
    - language: en
      date: 2024-08-06
      text: |
        Pipeline [spill]{Disaster.Pollution#1=spill} blackens beaches in northern Peru
        About 3,000 barrels of crude [leaked]{Disaster.Pollution#2=spill} from an undersea pipeline off Talara on Sunday, fouling 12 kilometres of Peru's Pacific coast, the environmental regulator said on Tuesday.
        The line, operated by Petrolera Miramar, [ruptured]{Disaster.Damage#3=pipe} while a tanker was loading. Authorities have [prohibited]{Politics.Ban#4=ban} fishing in the area for 30 days and prosecutors have opened an [investigation]{Justice.Investigation#5=probe}.
        The company could be [fined]{Justice.Fine#6:possible=fine} up to $20 million. It initially put the [spill]{Disaster.Pollution#7=spill} at seven barrels, an estimate the environment minister called an insult.
    - language: zh
      date: 2024-08-07
      text: |
        秘鲁北部海域发生原油[泄漏]{Disaster.Pollution#1=spill}
        秘鲁环境部6日说，米拉马尔石油公司位于塔拉拉近海的一条输油管道4日[破裂]{Disaster.Damage#2=pipe}，约3000桶原油[流入]{Disaster.Pollution#3=spill}大海，多处海龟栖息地受到威胁。
        当地政府已下令[禁渔]{Politics.Ban#4=ban}30天。6日，数百名渔民在该公司门前[抗议]{Conflict.Protest#5=protest}，要求[赔偿]{Business.Payment#6:possible=comp}损失。检方正在[调查]{Justice.Investigation#7=probe}企业是否瞒报。据悉，这条管道已使用40多年，清理工作预计需要两个月。
    - language: vi
      date: 2024-08-08
      text: |
        Ngư dân Peru điêu đứng vì [tràn dầu]{Disaster.Pollution#1=spill}
        Gần 2.000 hộ ở thành phố Talara mất nguồn sống khi lệnh [cấm]{Politics.Ban#2=ban} đánh bắt được áp dụng sau sự cố [tràn dầu]{Disaster.Pollution#3=spill} hôm 4/8.
        "Lưới của tôi đen kịt, có cá cũng chẳng ai dám ăn", ông Wilmer Chunga nói trong cuộc [biểu tình]{Conflict.Protest#4=protest} hôm thứ ba. Công ty Petrolera Miramar hứa [bồi thường]{Business.Payment#5:possible=comp} nhưng chưa nêu con số cụ thể.
        Vệt dầu hiện đã lan ra 18 km bờ biển. Theo luật Peru, doanh nghiệp có thể bị [phạt]{Justice.Fine#6:possible=fine} tới 20 triệu USD.
- story: d04
  articles:
    - language: en
      date: 2024-10-21
      text: |
        Barge [collision]{Disaster.Crash#1=collision} [spills]{Disaster.Pollution#2=spill} oil into Peruvian Amazon
        A barge carrying crude for Petrolera Miramar [struck]{Disaster.Crash#3=collision} a timber boat on the Maranon River on Saturday and [spilled]{Disaster.Pollution#4=spill} some 800 barrels, Peru's navy said on Monday.
        The slick has reached 14 Kukama communities near Nauta that rely on the river for drinking water. At least 40 children have [fallen sick]{Life.Illness#5=ill}, according to Indigenous leader Rosa Tamani.
        The barge's pilot, who had no licence, was [arrested]{Justice.Arrest#6=arrest}. The company said that a contractor was responsible for the vessel and that floating barriers were in place.
    - language: zh
      date: 2024-10-22
      text: |
        秘鲁亚马孙地区运油驳船[漏油]{Disaster.Pollution#1=spill} 14个村庄饮水告急
        秘鲁政府21日宣布洛雷托大区瑙塔一带进入环境紧急状态。19日，米拉马尔石油公司租用的一艘驳船在马拉尼翁河与运木船[相撞]{Disaster.Crash#2=collision}，约800桶原油[外泄]{Disaster.Pollution#3=spill}。
        当地卫生站说，已有50余名儿童饮用河水后出现腹泻等[症状]{Life.Illness#4=ill}。民防部门向沿岸居民[发放]{Response.Aid#5=water}了60吨瓶装水。原住民组织表示，将[起诉]{Justice.Lawsuit#6:possible=suit}该公司及其承运商。
    - language: vi
      date: 2024-10-22
      text: |
        Dầu [loang]{Disaster.Pollution#1=spill} trên nhánh sông Amazon, thổ dân dọa [kiện]{Justice.Lawsuit#2:possible=suit}
        Cộng đồng Kukama ở Peru tuyên bố sẽ [khởi kiện]{Justice.Lawsuit#3:possible=suit} hãng Petrolera Miramar sau khi khoảng 800 thùng dầu thô [tràn]{Disaster.Pollution#4=spill} xuống sông Maranon cuối tuần qua.
        Người lái sà lan đã bị [bắt]{Justice.Arrest#5=arrest} vì không có bằng và gây ra vụ [va chạm]{Disaster.Crash#6=collision} với tàu chở gỗ hôm 19-10. Chính phủ đã [cứu trợ]{Response.Aid#7=water} 60 tấn nước sạch, song dân làng nói chỉ đủ dùng vài ngày.
        Khúc sông này từng bị [ô nhiễm]{Disaster.Pollution#8=spill2016} dầu năm 2016 và đến nay nguồn cá vẫn chưa phục hồi.
- story: d05
  articles:
    - language: en
      date: 2025-05-20
      text: |
        Chinese startup Xingcha [launches]{Movement.Transport#1=launch} six weather satellites
        Private rocket maker Xingcha Aerospace [sent]{Movement.Transport#2=launch} six weather satellites into orbit from the Jiuquan spaceport in the Gobi Desert on Tuesday, its first flight in nine months.
        The methane-fuelled Qingluan-2 [lifted off]{Movement.Transport#3=launch} at 12:10 p.m. local time. The company had been grounded since a rocket stage [exploded]{Disaster.Explosion#4=testblast} on a test stand last August.
        Xingcha, which [raised]{Business.Investment#5=funding} 1.5 billion yuan from state-backed funds in March, is among a dozen Chinese firms racing to build reusable boosters for the country's planned internet constellations.
    - language: zh
      date: 2025-05-20
      text: |
        一箭六星！青鸾二号[发射]{Movement.Transport#1=launch}成功
        5月20日12时10分，星槎航天青鸾二号液氧甲烷运载火箭在酒泉卫星发射中心点火[升空]{Movement.Transport#2=launch}，将6颗商业气象卫星顺利[送入]{Movement.Transport#3=launch}预定轨道。
        总设计师陆承远介绍，本次任务首次验证了一子级栅格舵落区控制技术。星槎航天[成立]{Business.Founding#4=founded}于2018年，今年3月完成15亿元[融资]{Business.Investment#5=funding}，并已与一家卫星运营商[签订]{Contact.Agreement#6=contract}总额9亿元的服务合同。
    - language: vi
      date: 2025-05-21
      text: |
        Tên lửa tư nhân Trung Quốc trở lại sau sự cố
        Trưa qua, công ty Xingcha [phóng]{Movement.Transport#1=launch} thành công tên lửa Thanh Loan 2 từ trung tâm Tửu Tuyền, mang theo 6 vệ tinh khí tượng lên độ cao 520 km.
        Kết quả này giúp hãng lấy lại niềm tin sau vụ [nổ]{Disaster.Explosion#2=testblast} trên bệ thử tháng 8/2024, khiến ba kỹ sư [bị thương]{Life.Injury#3=hurt}. Tổng công trình sư Lục Thừa Viễn cho biết hệ thống van nhiên liệu đã được thiết kế lại hoàn toàn.
        [Thành lập]{Business.Founding#4=founded} cách đây bảy năm tại Bắc Kinh, Xingcha đặt mục tiêu thu hồi được tầng đẩy vào năm 2026.
- story: d06
  articles:
    - language: en
      date: 2025-09-13
      text: |
        Xingcha rocket [carries]{Movement.Transport#1=launch} Egyptian satellite to orbit from sea platform
        A Chinese commercial rocket [blasted off]{Movement.Transport#2=launch} from a barge in the Yellow Sea early on Saturday with an Egyptian farm-monitoring satellite, the first foreign payload for its maker, Xingcha Aerospace.
        Egypt [paid]{Business.Payment#3=fee} about $12 million for the ride under a contract [signed]{Contact.Agreement#4=contract} in Cairo last year. The spacecraft will track water use in the Nile Delta.
        An attempt to land the booster on a second vessel failed when it [crashed]{Disaster.Crash#5=booster} into the sea 300 metres short. No one was [hurt]{Life.Injury#6:negated=nohurt}, the company said.
    - language: zh
      date: 2025-09-13
      text: |
        青鸾二号海上[发射]{Movement.Transport#1=launch}埃及遥感卫星
        13日凌晨4时32分，星槎航天在山东海阳附近海域用青鸾二号火箭成功[发射]{Movement.Transport#2=launch}一颗埃及农业遥感卫星，上万名游客在海边观看。
        任务同时开展了一子级回收试验，箭体在着陆前因发动机推力异常[坠海]{Disaster.Crash#3=booster}。公司表示，已获取关键数据，将于明年初再次[发射]{Movement.Transport#4:possible=next}。埃及航天局当天向公司[致信]{Contact.Message#5=letter}祝贺。双方于去年11月[签约]{Contact.Agreement#6=contract}，从接单到入轨仅用十个月。
    - language: vi
      date: 2025-09-15
      text: |
        Tầng đẩy tên lửa Trung Quốc [rơi]{Disaster.Crash#1=booster} xuống biển khi thử hạ cánh
        Video do hãng Xingcha công bố cho thấy tầng một của tên lửa Thanh Loan 2 nghiêng dần rồi [lao]{Disaster.Crash#2=booster} xuống Hoàng Hải, cách sà lan đón khoảng 300 m.
        Dù vậy, vụ [phóng]{Movement.Transport#3=launch} rạng sáng 13-9 vẫn được coi là thành công vì vệ tinh nông nghiệp của Ai Cập đã vào đúng quỹ đạo. Không có ai [bị thương]{Life.Injury#4:negated=nohurt}.
        Cairo [chi]{Business.Payment#5=fee} 12 triệu USD cho dịch vụ này. Xingcha dự kiến thử thu hồi lần nữa trong lần [phóng]{Movement.Transport#6:possible=next} đầu năm 2026.
- story: d07
  articles:
    - language: en
      date: 2022-04-28
      text: |
        Thailand [extradites]{Justice.Extradition#1=extradite} Canadian crypto founder to United States
        Thailand [handed over]{Justice.Extradition#2=extradite} a Canadian entrepreneur to U.S. marshals on Wednesday to face allegations that he [defrauded]{Crime.Fraud#3=fraud} 40,000 investors of $210 million.
        Colin Marchetti, 39, was [arrested]{Justice.Arrest#4=arrest} at a Phuket villa last June, a year after his Luminex exchange [collapsed]{Business.Bankruptcy#5=bust}. He fought the request for months, but a Bangkok court rejected his [appeal]{Justice.Appeal#6=appeal} in March.
        He is expected to [appear]{Justice.Trial#7:possible=court} in federal court in Brooklyn on Friday. His lawyer said that he had lost his own fortune along with everyone else's.
    - language: zh
      date: 2022-04-28
      text: |
        涉2.1亿美元[骗局]{Crime.Fraud#1=fraud} 加拿大籍币圈商人被[引渡]{Justice.Extradition#2=extradite}至美国
        泰国总检察院28日证实，虚拟货币交易所卢米内克斯创始人科林·马尔凯蒂已于27日在曼谷被[移交]{Justice.Extradition#3=extradite}美方。
        纽约联邦检察官2021年对其提起[公诉]{Justice.Charge#4=charge}，称他以高额回报为诱饵[诈骗]{Crime.Fraud#5=fraud}约4万名投资者。他去年6月在普吉岛[落网]{Justice.Arrest#6=arrest}，警方当场查扣跑车3辆。若罪名成立，他最高可被[判处]{Justice.Sentence#7:possible=sentence}40年监禁。
    - language: vi
      date: 2022-04-29
      text: |
        Ông chủ sàn tiền số Luminex bị [dẫn độ]{Justice.Extradition#1=extradite} sang Mỹ
        Sau 10 tháng theo đuổi cuộc chiến pháp lý và [kháng cáo]{Justice.Appeal#2=appeal} bất thành, Colin Marchetti đã bị Thái Lan [dẫn độ]{Justice.Extradition#3=extradite} hôm 27/4.
        Doanh nhân Canada bị [truy tố]{Justice.Charge#4=charge} vì [lừa đảo]{Crime.Fraud#5=fraud} 210 triệu USD và có thể [lĩnh]{Justice.Sentence#6:possible=sentence} 40 năm tù. Anh ta dự kiến [trình diện]{Justice.Trial#7:possible=court} tòa án ở New York trong hôm nay.
        Luminex [phá sản]{Business.Bankruptcy#8=bust} giữa năm 2020, khiến nhiều người mất trắng tiền tiết kiệm, trong đó có hàng trăm nhà đầu tư Việt Nam.
- story: d08
  articles:
    - language: en
      date: 2022-04-30
      text: |
        Fugitive wanted for Sydney [murder]{Life.Death#1=murder} [sent back]{Justice.Extradition#2=extradite} from Thailand
        A former motorcycle gang member was [extradited]{Justice.Extradition#3=extradite} from Bangkok on Friday night and [charged]{Justice.Charge#4=charge} on arrival with the 2016 [killing]{Life.Death#5=murder} of a Sydney nightclub owner.
        Darren Kovac, 44, had lived under a false name in Pattaya, where he ran a gym until Thai police [arrested]{Justice.Arrest#6=arrest} him in January. He was refused [bail]{Justice.Release#7:negated=nobail} on Saturday.
        "Six years is a long time, but we never stopped looking," Detective Inspector Fiona Rudd said. The victim, Sam Haddad, was [shot]{Conflict.Attack#8=shooting} in his driveway.
    - language: zh
      date: 2022-04-30
      text: |
        潜逃六年 澳大利亚命案嫌犯从泰国被[引渡]{Justice.Extradition#1=extradite}回国
        泰国移民局29日将44岁的澳大利亚男子达伦·科瓦奇[移交]{Justice.Extradition#2=extradite}给澳方警员。他涉嫌2016年在悉尼[杀害]{Life.Death#3=murder}一名夜总会老板，随后持假护照[逃往]{Movement.Transport#4=fled}泰国。
        泰国警方说，科瓦奇在芭堤雅经营健身房，因宣传视频中露出文身而被认出，今年1月[被捕]{Justice.Arrest#5=arrest}。澳警方30日表示，已对他正式提出[指控]{Justice.Charge#6=charge}。其同伙已于2019年[获刑]{Justice.Sentence#7=accomplice}22年。
    - language: vi
      date: 2022-05-01
      text: |
        Lộ tung tích vì hình xăm, nghi phạm Úc bị [dẫn độ]{Justice.Extradition#1=extradite}
        Tòa án ở Sydney hôm qua từ chối cho Darren Kovac [tại ngoại]{Justice.Release#2:negated=nobail}, vài giờ sau khi ông ta bị Thái Lan [trao trả]{Justice.Extradition#3=extradite} tối 29-4.
        Kovac bị cho là đã [bắn]{Conflict.Attack#4=shooting} [chết]{Life.Death#5=murder} chủ hộp đêm Sam Haddad sáu năm trước rồi [trốn]{Movement.Transport#6=fled} sang Pattaya. Đầu năm nay, ông ta bị [bắt]{Justice.Arrest#7=arrest} khi một người xem nhận ra hình xăm bọ cạp trong video quảng cáo phòng tập.
        Kẻ lái xe chở Kovac đêm gây án đã bị [tuyên]{Justice.Sentence#8=accomplice} 22 năm tù hồi năm 2019.
- story: d09
  articles:
    - language: en
      date: 2024-03-12
      text: |
        South Korea's Daeryun [opens]{Business.Founding#1=open} chip parts plant in Vietnam
        Daeryun Electronics [opened]{Business.Founding#2=open} a semiconductor substrate factory in Vietnam's northern province of Bac Ninh on Tuesday, its first outside South Korea.
        The company has [invested]{Business.Investment#3=invest} $480 million in the site and [hired]{Personnel.Appointment#4=hired} 1,200 workers. Chairman Seo Jin-woo said it could [put]{Business.Investment#5:possible=phase2} a further $300 million into a second phase if the government guaranteed a stable electricity supply.
        Power cuts during a [heatwave]{Disaster.Natural#6=heat} last June disrupted industrial parks across the north, unsettling manufacturers that have been looking for alternatives to China.
    - language: zh
      date: 2024-03-13
      text: |
        韩国大轮电子越南封装基板工厂[投产]{Business.Founding#1=open}
        韩国大轮电子位于越南北宁省安丰工业区的工厂12日正式[启用]{Business.Founding#2=open}。该项目已[投入]{Business.Investment#3=invest}4.8亿美元，产品主要供应智能手机和服务器芯片厂商。
        董事长徐镇宇当天与北宁省负责人[会谈]{Contact.Meeting#4=talks}时表示，正考虑追加[投资]{Business.Investment#5:possible=phase2}3亿美元。首批产品将于4月[运往]{Movement.Transport#6:possible=ship}韩国。受此消息提振，该公司股价在首尔市场[上涨]{Business.Rise#7=shares}5.4%。
    - language: vi
      date: 2024-03-12
      text: |
        Bắc Ninh có thêm nhà máy bán dẫn 480 triệu USD
        Sáng 12/3, Công ty Daeryun Electronics [khánh thành]{Business.Founding#1=open} nhà máy đế chip rộng 18 ha tại khu công nghiệp Yên Phong, sau 16 tháng xây dựng.
        Doanh nghiệp Hàn Quốc đã [rót]{Business.Investment#2=invest} 480 triệu USD và [tuyển]{Personnel.Appointment#3=hired} 1.200 lao động, một phần ba là kỹ sư. Lô hàng đầu tiên dự kiến [xuất]{Movement.Transport#4:possible=ship} đi vào tháng sau.
        [Tiếp]{Contact.Meeting#5=talks} Chủ tịch Seo Jin-woo sau buổi lễ, lãnh đạo tỉnh cam kết bảo đảm đủ điện cho sản xuất, kể cả trong cao điểm mùa hè.
- story: d10
  articles:
    - language: en
      date: 2024-03-13
      text: |
        Swedish furniture maker [starts up]{Business.Founding#1=open} solar-powered factory in southern Vietnam
        Sweden's Ekbacka [inaugurated]{Business.Founding#2=open} a furniture plant in Binh Duong province on Tuesday that it says will run entirely on rooftop solar panels and wood waste.
        The $130 million [investment]{Business.Investment#3=invest} will serve customers in Japan and Australia. Chief Executive Annika Sjolund said the company planned to [recruit]{Personnel.Appointment#4:possible=hire} 2,500 people by the end of next year.
        Ekbacka [shut]{Business.Closure#5=dongguan} its factory in Dongguan, China, in December, [cutting]{Business.Layoff#6=layoff} 800 jobs, and has since moved much of the machinery to the new site.
    - language: zh
      date: 2024-03-14
      text: |
        [关闭]{Business.Closure#1=dongguan}东莞工厂三个月后 瑞典埃克巴卡越南新厂[开业]{Business.Founding#2=open}
        瑞典家具制造商埃克巴卡周二在越南平阳省为新工厂[揭幕]{Business.Founding#3=open}，项目[投资]{Business.Investment#4=invest}1.3亿美元，年产能为200万件。
        去年12月，该公司[关停]{Business.Closure#5=dongguan}了经营17年的东莞工厂，[遣散]{Business.Layoff#6=layoff}约800名员工。首席执行官安妮卡·舍隆德对记者说，调整主要是为了靠近木材产地，公司不会退出中国市场，五金配件仍将从广东[采购]{Business.Purchase#7:possible=parts}。
    - language: vi
      date: 2024-03-12
      text: |
        Nhà máy nội thất xanh ở Bình Dương [đi vào hoạt động]{Business.Founding#1=open}
        Chiều 12-3, Tập đoàn Ekbacka của Thụy Điển [khánh thành]{Business.Founding#2=open} nhà máy tại thị xã Bến Cát, nơi hãng đã [đầu tư]{Business.Investment#3=invest} 130 triệu USD.
        Toàn bộ điện sản xuất lấy từ 14.000 tấm pin mặt trời và lò đốt mùn cưa. Công ty dự kiến [tuyển dụng]{Personnel.Appointment#4:possible=hire} 2.500 công nhân, ưu tiên người có kinh nghiệm ngành gỗ.
        Dịp này, Ekbacka [ký]{Contact.Agreement#5=timber} hợp đồng bao tiêu gỗ keo với ba hợp tác xã ở Quảng Trị và [tặng]{Response.Aid#6=gift} địa phương 100 suất học bổng.
