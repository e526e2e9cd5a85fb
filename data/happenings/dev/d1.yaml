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
    - language: vi
      date: 2023-01-21
      text: |
        [Lở tuyết]{Disaster.Natural#1=avalanche} vùi nhóm du khách ở Áo
        Ít nhất một người [chết]{Life.Death#2=deaths} khi tuyết [sạt]{Disaster.Natural#3=avalanche} xuống một sườn núi ở bang Tyrol trưa nay, cảnh sát cho biết. Hàng chục nhân viên cứu hộ đang [tìm kiếm]{Response.Rescue#4=search} những người mất tích.
    - language: en
      date: 2023-01-27
      text: |
        Guide [charged]{Justice.Charge#1=charge} as Czech town mourns its skiers
        Prosecutors in Innsbruck on Friday [charged]{Justice.Charge#2=charge} a 48-year-old mountain guide with negligence over the [deaths]{Life.Death#3=deaths} of four of his clients.
        Their [inquiry]{Justice.Investigation#4=probe} found that a hut warden had begged him to stay off the slope, which was loaded with snow from the [storm]{Disaster.Storm#5=blizzard}. One of the pair who were [pulled out]{Response.Rescue#6=saved} has testified from her hospital bed that the group heard the snowpack crack minutes before the [slide]{Disaster.Natural#7=avalanche}. She is being treated for a [broken]{Life.Injury#8=hurt} pelvis. The victims' bodies were [driven]{Movement.Transport#9=bodies} home to Liberec on Thursday.
        Conditions in Tyrol remain treacherous. A German snowboarder was [killed]{Life.Death#10=german} on Wednesday in a separate [avalanche]{Disaster.Natural#11=ischgl} near Ischgl, a few kilometres from the scene of the Galtuer [disaster]{Disaster.Natural#12=galtur}. His brother was [rescued]{Response.Rescue#13=brother} unharmed.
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
    - language: zh
      date: 2023-03-15
      text: |
        奥地利蒂罗尔州一公路遭[雪崩]{Disaster.Natural#1=avalanche}掩埋
        据奥地利媒体报道，今天清晨有两辆车在瑟尔登附近被积雪埋住，已有4人[获救]{Response.Rescue#2=saved}，1人情况不明。该路段现已[封闭]{Business.Closure#3=road}。
    - language: en
      date: 2023-03-20
      text: |
        Road to Vent clear after five days
        The first cars reached the Tyrolean village of Vent on Monday, passing a wooden cross put up for Alois Gstrein, who [died]{Life.Death#1=death} clearing the route he had worked for 30 years.
        The [closure]{Business.Closure#2=road} lasted two days longer than planned because a second [avalanche]{Disaster.Natural#3=second} came down on Friday night and [wrecked]{Disaster.Damage#4=gallery} part of a protective gallery. Nobody was [hurt]{Life.Injury#5:negated=nohurt} that time. Electricity is back, carried on a temporary mast beside the one that was [flattened]{Disaster.Damage#6=pylon}.
        Holidaymakers who were [flown out]{Response.Evacuation#7=airlift} by the army have begun returning for their cars. The Dutch family [dug]{Response.Rescue#8=saved} from the snow has [given]{Response.Aid#9=gift} 5,000 euros to the volunteer fire brigade. Prosecutors are [examining]{Justice.Investigation#10=probe} why traffic was allowed through on the morning of the fatal [slide]{Disaster.Natural#11=avalanche}.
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
    - language: vi
      date: 2024-08-04
      text: |
        Phát hiện dầu [loang]{Disaster.Pollution#1=spill} ngoài khơi Peru
        Hãng Petrolera Miramar hôm nay xác nhận một lượng dầu "rất nhỏ", khoảng 7 thùng, đã [rò rỉ]{Disaster.Pollution#2=spill} gần Talara. Công ty cho biết đã khóa van đoạn ống bị [nứt]{Disaster.Damage#3=pipe}.
    - language: zh
      date: 2024-08-10
      text: |
        秘鲁涉事油企再曝[漏油]{Disaster.Pollution#1=leak2} 总经理[辞职]{Personnel.Departure#2=quit}
        秘鲁环境监管机构9日说，米拉马尔石油公司在塔拉拉的一座岸上储罐8日[渗漏]{Disaster.Pollution#3=leak2}柴油约40桶。该公司总经理埃克托尔·萨拉斯当晚宣布[辞职]{Personnel.Departure#4=quit}。
        此时，海上那起[事故]{Disaster.Pollution#5=spill}留下的油污才清理了不到两成。检方在[调查]{Justice.Investigation#6=probe}中取得的记录显示，[断裂]{Disaster.Damage#7=pipe}的管段早在两年前就被列为高风险。环境部长表示，对该公司的[罚款]{Justice.Fine#8:possible=fine}将按上限计算。
        由于[禁捕令]{Politics.Ban#9=ban}仍未解除，曾围堵公司大门[示威]{Conflict.Protest#10=protest}的渔民9日转而[封堵]{Conflict.Protest#11=blockade}泛美公路，5人被警方[带走]{Justice.Arrest#12=arrest}。他们说，企业答应的[补偿]{Business.Payment#13:possible=comp}至今没有时间表。当地政府已向渔户[发放]{Response.Aid#14=food}1800份食品包。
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
    - language: en
      date: 2024-10-19
      text: |
        Oil barge [holed]{Disaster.Damage#1=hull} on Peruvian river
        Two vessels [collided]{Disaster.Crash#2=collision} near Nauta in the Loreto region on Saturday, and an unknown amount of crude is [escaping]{Disaster.Pollution#3=spill} into the water, the river port authority said. It advised villagers downstream not to drink from the Maranon.
    - language: vi
      date: 2024-10-25
      text: |
        Thổ dân Peru [chặn sông]{Conflict.Protest#1=blockade} đòi nước sạch
        Khoảng 300 người Kukama từ sáng 24/10 dàn xuồng [phong tỏa]{Conflict.Protest#2=blockade} sông Maranon, không cho tàu dầu qua lại. Họ nói số nước đóng chai được [phát]{Response.Aid#3=water} đã hết, trong khi số trẻ [đổ bệnh]{Life.Illness#4=ill} kể từ vụ [tràn dầu]{Disaster.Pollution#5=spill} đã lên 85.
        Một tổ chức từ thiện hôm qua [tặng]{Response.Aid#6=filters} các làng 200 bộ lọc. "Lần dầu [tràn]{Disaster.Pollution#7=spill2016} tám năm trước họ cũng cho quà rồi đi mất", bà Rosa Tamani nói, khẳng định cộng đồng vẫn sẽ [kiện]{Justice.Lawsuit#8:possible=suit}.
        Người lái sà lan, đang bị [tạm giam]{Justice.Arrest#9=arrest}, khai rằng đèn pha đã hỏng từ trước khi hai tàu [đâm]{Disaster.Crash#10=collision} nhau. Dựa trên lời khai này, cảnh sát sáng nay [bắt]{Justice.Arrest#11=owner} chủ hãng vận tải tại Iquitos. Hải quân cũng đã [cấm]{Politics.Ban#12=nightban} tàu chở dầu chạy ban đêm trên toàn tuyến.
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
    - language: en
      date: 2025-05-20
      text: |
        Commercial rocket [lifts off]{Movement.Transport#1=launch} in northwest China
        A Qingluan-2 [blasted off]{Movement.Transport#2=launch} from Jiuquan shortly after noon on Tuesday, state television said. Its maker has yet to confirm that the payloads reached their intended orbit.
    - language: zh
      date: 2025-05-26
      text: |
        复飞之后 星槎航天订单回暖
        星槎航天26日宣布，与一家遥感公司[签署]{Contact.Agreement#1=contract2}三次任务的服务协议，金额4.2亿元。加上此前[敲定]{Contact.Agreement#2=contract}的9亿元大单，其任务已排到2027年。
        客户的信心来自上周那次干净利落的[发射]{Movement.Transport#3=launch}。目前，随箭[入轨]{Movement.Transport#4=launch}的卫星已全部传回首批数据。总设计师陆承远说，试车台[爆炸]{Disaster.Explosion#5=testblast}后，团队度过了公司[创办]{Business.Founding#6=founded}以来最难的半年，[受伤]{Life.Injury#7=hurt}的三名同事如今都已返岗。
        据悉，春季那轮[融资]{Business.Investment#8=funding}所得主要用于扩建总装厂，合肥一家产业基金23日又追加[投资]{Business.Investment#9=topup}3亿元。竞争也在加剧，同行天枢动力24日在文昌[发射]{Movement.Transport#10=rival}了自己的首枚液体火箭。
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
    - language: zh
      date: 2025-09-13
      text: |
        我国在黄海海域成功[发射]{Movement.Transport#1=launch}一颗外国卫星
        今天凌晨，一枚民营运载火箭从海上平台[升空]{Movement.Transport#2=launch}，卫星已进入预定轨道。一子级回收试验的结果尚未公布。
    - language: vi
      date: 2025-09-18
      text: |
        Vệ tinh Ai Cập gửi về những bức ảnh đầu tiên
        Cơ quan Vũ trụ Ai Cập ngày 18/9 công bố loạt ảnh ruộng lúa vùng châu thổ sông Nile, do vệ tinh vừa được Trung Quốc [đưa]{Movement.Transport#1=launch} lên quỹ đạo chụp. Giám đốc cơ quan này nói khoản tiền đã [trả]{Business.Payment#2=fee} là "món hời", nhắc lại lời khen trong bức [thư]{Contact.Message#3=letter} gửi đối tác.
        Hai bên hôm qua [ký]{Contact.Agreement#4=contract2} tiếp hợp đồng cho hai vệ tinh nữa, trị giá gần gấp đôi hợp đồng [ký]{Contact.Agreement#5=contract} tại Cairo. Chúng sẽ được [phóng]{Movement.Transport#6:possible=pair} vào năm 2027.
        Về phần Xingcha, hãng đã vớt được động cơ của tầng đẩy bị [rơi]{Disaster.Crash#7=booster}. Các kỹ sư cho rằng một van oxy lỏng bị kẹt trong những giây cuối. Lỗi này sẽ được khắc phục trước [chuyến bay]{Movement.Transport#8:possible=next} kế tiếp của hãng.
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
    - language: vi
      date: 2022-04-27
      text: |
        Thái Lan [giao]{Justice.Extradition#1=extradite} một doanh nhân tiền số cho Mỹ
        Một công dân Canada bị cáo buộc [lừa đảo]{Crime.Fraud#2=fraud} hàng chục nghìn người đã bị [dẫn độ]{Justice.Extradition#3=extradite} khỏi Bangkok hôm nay, theo nguồn tin cảnh sát. Danh tính người này chưa được công bố.
    - language: en
      date: 2022-05-03
      text: |
        Luminex finance chief [arrested]{Justice.Arrest#1=cfo} in Portugal
        Portuguese police have [detained]{Justice.Arrest#2=cfo} the former finance director of the Luminex crypto exchange, U.S. prosecutors said on Tuesday, less than a week after its founder was [surrendered]{Justice.Extradition#3=extradite} by Thailand.
        Washington will ask for Dana Whitlock, 42, to be [extradited]{Justice.Extradition#4:possible=extradite2} as well. She was [indicted]{Justice.Charge#5=charge2} under seal in February, on evidence from laptops found when her boss was [picked up]{Justice.Arrest#6=arrest} at his island villa.
        Colin Marchetti denied any part in the [scheme]{Crime.Fraud#7=fraud} at a brief [hearing]{Justice.Trial#8=arraigned} in Brooklyn on Friday. The judge refused him [bail]{Justice.Release#9:negated=nobail}, noting that the [charges]{Justice.Charge#10=charge} could see him [jailed]{Justice.Sentence#11:possible=sentence} for decades. Customers have recovered about four cents on the dollar since the platform [failed]{Business.Bankruptcy#12=bust}.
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
    - language: zh
      date: 2022-04-29
      text: |
        泰国向澳大利亚[移交]{Justice.Extradition#1=extradite}一名通缉犯
        泰国警方29日晚说，一名涉嫌[谋杀]{Life.Death#2=murder}的澳大利亚籍男子已在曼谷机场被[移交]{Justice.Extradition#3=extradite}澳方。此人数月前在芭堤雅[落网]{Justice.Arrest#4=arrest}。
    - language: en
      date: 2022-05-05
      text: |
        Sister accused of helping Kovac vanish
        A Wollongong woman was [arrested]{Justice.Arrest#1=sister} on Thursday and [charged]{Justice.Charge#2=sistercharge} with supplying the false passport on which her brother [fled]{Movement.Transport#3=fled} Australia.
        Police said Tanya Kovac, 41, also [sent]{Business.Payment#4=money} him about A$90,000 while he was in hiding. Detectives traced the transfers through a phone seized when he was [caught]{Justice.Arrest#5=arrest} at his gym. Unlike her brother, who was denied [bail]{Justice.Release#6:negated=nobail} after his [extradition]{Justice.Extradition#7=extradite}, she was [released]{Justice.Release#8=sisterbail} on conditions.
        He has not yet answered the [charge]{Justice.Charge#9=charge} that he [murdered]{Life.Death#10=murder} Sam Haddad. The getaway driver, who was [jailed]{Justice.Sentence#11=accomplice} for his part in the [ambush]{Conflict.Attack#12=shooting}, is expected to testify at the [trial]{Justice.Trial#13:possible=trial} next year. Haddad's widow said she had slept through the night for the first time since her husband's [death]{Life.Death#14=murder}.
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
    - language: vi
      date: 2024-03-12
      text: |
        Daeryun [khai trương]{Business.Founding#1=open} nhà máy tại Bắc Ninh
        Cơ sở sản xuất đế chip của doanh nghiệp Hàn Quốc chính thức [vận hành]{Business.Founding#2=open} từ sáng nay. Tổng vốn đã [đầu tư]{Business.Investment#3=invest} là gần nửa tỉ USD.
    - language: zh
      date: 2024-03-18
      text: |
        大厂落地 韩国配套商跟进北宁
        大轮电子的越南工厂[投产]{Business.Founding#1=open}不到一周，其药水供应商韩松化学18日便在同一园区[开设]{Business.Founding#2=supplier}了分厂，[投资]{Business.Investment#3=supplierinvest}额为3500万美元。
        北宁省官员说，那笔4.8亿美元的[投资]{Business.Investment#4=invest}有望带来十余家配套企业。不过，大轮一口气[招走]{Personnel.Appointment#5=hired}上千人，周边工厂已感到用工紧张，技术员月薪普遍[上涨]{Business.Rise#6=wages}一成。
        电力仍是外商最大的顾虑，去年[高温]{Disaster.Natural#7=heat}期间的拉闸让不少企业心有余悸。据与会者透露，徐镇宇在同省领导[会面]{Contact.Meeting#8=talks}时直言，二期是否[出资]{Business.Investment#9:possible=phase2}全看今夏的供电。省政府15日已就此与电力公司专门[开会]{Contact.Meeting#10=power}。目前，准备[发往]{Movement.Transport#11:possible=ship}韩国的首批基板正在接受检测。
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
    - language: en
      date: 2024-03-12
      text: |
        Ekbacka [opens]{Business.Founding#1=open} Vietnam site
        The Swedish furniture group said on Tuesday that its new factory near Ho Chi Minh City had [begun operating]{Business.Founding#2=open}. It expects to [take on]{Personnel.Appointment#3:possible=hire} more than 2,000 people there.
    - language: vi
      date: 2024-03-18
      text: |
        Hàng nghìn người xếp hàng xin việc ở nhà máy Thụy Điển
        Từ 5h ngày 18/3, khoảng 3.000 người đã chờ trước cổng nhà máy Ekbacka mới [khai trương]{Business.Founding#1=open} ở Bình Dương để nộp hồ sơ cho đợt [tuyển]{Personnel.Appointment#2:possible=hire} sắp tới. Nhiều người trong số họ bị [cho thôi việc]{Business.Layoff#3=locallayoff} khi một xưởng gỗ tại Tân Uyên [giải thể]{Business.Closure#4=localshut} trước Tết.
        "Nghe nói họ [bỏ]{Business.Investment#5=invest} cả trăm triệu đô vào đây nên chắc làm lâu dài", anh Lê Văn Tú nói. Anh cũng biết chuyện công nhân Trung Quốc [mất việc]{Business.Layoff#6=layoff} khi hãng [đóng]{Business.Closure#7=dongguan} cơ sở cũ, nên vẫn hơi lo.
        Nguồn nguyên liệu đang được gấp rút chuẩn bị. Sau hợp đồng đã [ký]{Contact.Agreement#8=timber} với nông dân Quảng Trị, công ty cuối tuần qua [ký]{Contact.Agreement#9=port} thêm thỏa thuận thuê kho tại cảng Cái Mép. Một cửa hàng trưng bày dự kiến [mở]{Business.Founding#10:possible=showroom} ở TP HCM vào tháng 9.
