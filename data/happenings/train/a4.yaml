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
    - language: en
      date: 2024-07-22
      text: |
        Forest [fire]{Disaster.Fire#1=fire} breaks out on Samos
        Greek firefighters were battling a fast-moving [blaze]{Disaster.Fire#2=fire} in the north of the island on Monday, and one of them was [hurt]{Life.Injury#3=hurt}, the fire service said. Hotels on the coast have been put on alert.
    - language: zh
      date: 2024-07-28
      text: |
        萨摩斯岛南部又起[火情]{Disaster.Fire#1=fire2} 北部灾区开始清理
        希腊萨摩斯岛毕达哥利翁附近的灌木林27日中午[起火]{Disaster.Fire#2=fire2}，约200名居民被[疏散]{Response.Evacuation#3=evac2}，明火三小时后即被扑灭。此前[赶来]{Movement.Transport#4=romania}增援的罗马尼亚消防员参加了扑救。
        消防部门说，这与科卡里一带的那场[大火]{Disaster.Fire#5=fire}没有关联。针对后者的[调查]{Justice.Investigation#6=probe}已有进展，电网公司一名区域主管26日被[逮捕]{Justice.Arrest#7=arrest}，他被指长期未清理线路下方的树枝。
        乘渔船[逃离]{Response.Evacuation#8=evac}海滩的游客大多已经[回国]{Movement.Transport#9=home}，[受伤]{Life.Injury#10=hurt}的消防员也全部出院。酒店被[烧毁]{Disaster.Damage#11=buildings}的业主尼科斯·瓦拉斯说，2000年那次[林火]{Disaster.Fire#12=fire2000}后他用了五年才缓过来，这回不知还要多久。政府承诺向每户受灾家庭[发放]{Response.Aid#13:possible=grant}1万欧元。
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
    - language: zh
      date: 2024-07-22
      text: |
        希腊卡拉马塔附近[山火]{Disaster.Fire#1=fire}逼近村庄
        据希腊媒体报道，该国南部今天上午突发[山火]{Disaster.Fire#2=fire}，部分村民已开始[撤离]{Response.Evacuation#3=evac}。消防部门已[派出]{Movement.Transport#4=crews}数十人前往扑救。
    - language: vi
      date: 2024-07-27
      text: |
        Người nuôi ong Hy Lạp được [tại ngoại]{Justice.Release#1=bail}
        Sau phiên [điều trần]{Justice.Trial#2=hearing} kéo dài 5 giờ hôm 25-7, người đàn ông 67 tuổi bị [truy tố]{Justice.Charge#3=charge} về hành vi bất cẩn nhưng được [thả]{Justice.Release#4=bail} vì sức khỏe yếu. Ông khai đã tự gọi cứu hỏa khi cỏ [bén lửa]{Disaster.Fire#5=fire} và không hề bỏ trốn trước lúc bị [bắt]{Justice.Arrest#6=arrest}.
        Con gái đôi vợ chồng già [thiệt mạng]{Life.Death#7=deaths} nói gia đình không oán ông. "Điều tôi muốn biết là vì sao cả làng được [sơ tán]{Response.Evacuation#8=evac} mà không ai gõ cửa nhà bố mẹ tôi", bà nói.
        Nông dân có vườn ô liu bị [thiêu rụi]{Disaster.Damage#9=olives} vẫn đang chờ khoản [trợ cấp]{Response.Aid#10:possible=aid} mà chính phủ hứa. Trong khi đó, một đám [cháy]{Disaster.Fire#11=fire2} mới bùng lên chiều qua gần Sparta, cách đó 40 km. Cảnh sát đã [bắt]{Justice.Arrest#12=arrest2} một thợ hàn làm việc ngoài trời gần nơi phát hiện khói.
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
    - language: vi
      date: 2025-04-11
      text: |
        Lanchi [triệu hồi]{Business.Recall#1=recall} hàng chục nghìn xe điện
        Cơ quan quản lý thị trường Trung Quốc sáng nay công bố đợt [triệu hồi]{Business.Recall#2=recall} mẫu L7 vì nguy cơ [cháy]{Disaster.Fire#3:possible=risk} pin. Cổ phiếu hãng xe đang [giảm]{Business.Fall#4=shares} khoảng 5% tại Hong Kong.
    - language: en
      date: 2025-04-16
      text: |
        Second Lanchi SUV [burns]{Disaster.Fire#1=fire2} as owners queue for new batteries
        A Lanchi L7 [caught fire]{Disaster.Fire#2=fire2} at a charging station in Wuhan on Tuesday, two days before it was booked in for repair, and an attendant suffered minor [burns]{Life.Injury#3=attendant}.
        The car was among those covered by the [recall]{Business.Recall#4=recall} that has swamped the company's workshops. Dealers say the wait for a new pack is now seven weeks. Documents from the regulator's [inquiry]{Justice.Investigation#5=probe} show that engineers flagged the leaking seal soon after the model [went on sale]{Business.Launch#6=launch}, long before the Hangzhou garage [blaze]{Disaster.Fire#7=garage}.
        Lanchi on Wednesday [recalled]{Business.Recall#8=vans} a further 4,200 delivery vans that share the part. It has also [sued]{Justice.Lawsuit#9=suit} the seal's supplier to recover some of what it expects to [spend]{Business.Payment#10:possible=cost}. The stock [lost]{Business.Fall#11=shares2} 4%, adding to the [rout]{Business.Fall#12=shares} that followed the first announcement.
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
    - language: zh
      date: 2025-08-19
      text: |
        岚驰汽车：[召回]{Business.Recall#1=recall}部分S3
        岚驰汽车19日早间公告，因转向软件缺陷，即日起[召回]{Business.Recall#2=recall}约3万辆轿车。车主无需到店。
    - language: en
      date: 2025-08-25
      text: |
        [Sacked]{Personnel.Departure#1=sacked} Lanchi executive says bosses knew of steering flaw
        The manager who [lost his job]{Personnel.Departure#2=sacked} over Lanchi Auto's steering defect said on Monday that he had urged the board to act in March and was overruled.
        Gao Wenbin said the cars were only [called back]{Business.Recall#3=recall} because video of the Chengdu [accident]{Disaster.Crash#4=crash} went viral. He has [sued]{Justice.Lawsuit#5=gaosuit} the company for wrongful termination. Lawyers behind the owners' [class action]{Justice.Lawsuit#6=suit} said they would call him as a witness when it is [heard]{Justice.Trial#7:possible=hearing}, along with the couple who were [hurt]{Life.Injury#8=hurt}.
        Lanchi denied his account and said 92% of the vehicles had received the fix. It has [hired]{Personnel.Appointment#9=successor} a German engineer, Ulrich Maas, to replace him. Hoping to halt the [slump]{Business.Fall#10=sales} in demand, it [cut]{Business.Fall#11=price} the sedan's price by 20,000 yuan on Saturday.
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
    - language: vi
      date: 2023-10-04
      text: |
        Nhiều sinh viên Nigeria bị [bắt cóc]{Crime.Abduction#1=kidnap} trong đêm
        Ít nhất 20 người bị các tay súng [đưa đi]{Crime.Abduction#2=kidnap} khỏi một ký túc xá ở bang Kaduna rạng sáng nay, theo truyền thông địa phương. Cảnh sát chưa xác nhận con số này.
    - language: zh
      date: 2023-10-10
      text: |
        尼日利亚被[掳]{Crime.Abduction#1=kidnap}学生中9人[获救]{Response.Rescue#2=freed}
        尼日利亚军方10日说，经过连日[搜寻]{Response.Rescue#3=search}，部队9日在一处废弃村落[救出]{Response.Rescue#4=freed}9名女生，并[击毙]{Life.Death#5=bandits}两名看守。其余18人仍在绑匪手中。
        一名女生回忆，那天夜里，她们亲眼看见老门卫[中枪]{Conflict.Attack#6=shooting}[身亡]{Life.Death#7=guard}，随后被押着走了两天。家长们说，绑匪自第一次[来电]{Contact.Message#8=call}后已把要价降了一半，但州政府仍拒绝[付钱]{Business.Payment#9:negated=noransom}。
        曾到州政府门前[请愿]{Conflict.Protest#10=protest}的家长表示，将一直守在已经[停课]{Business.Closure#11=shut}的校园里。校方承认，两年前教师被[劫走]{Crime.Abduction#12=kidnap2021}后计划修建的围墙至今没有完工。就在8日，邻近的吉瓦地区又有6名农民遭[绑架]{Crime.Abduction#13=farmers}。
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
    - language: en
      date: 2023-12-15
      text: |
        Gunmen stop bus in Kaduna, passengers [taken]{Crime.Abduction#1=kidnap}
        About a dozen people were [seized]{Crime.Abduction#2=kidnap} on the road north of Zaria on Friday evening, a transport union official said. He said the driver was [injured]{Life.Injury#3=driver} but managed to raise the alarm.
    - language: vi
      date: 2023-12-21
      text: |
        Tiểu thương Nigeria trắng tay sau hai đêm làm con tin
        Bà Hauwa Sani, một trong 16 người được quân đội [giải thoát]{Response.Rescue#1=rescue}, đã về nhà nhưng không còn đồng vốn nào. Toàn bộ tiền bà mang [đi]{Movement.Transport#2=trip} Kano lấy hàng bị [lột sạch]{Crime.Theft#3=robbery} ngay khi cả xe bị [bắt cóc]{Crime.Abduction#4=kidnap}.
        "Lúc hai bên [đấu súng]{Conflict.Attack#5=battle}, chúng tôi chỉ biết úp mặt xuống đất", bà kể hôm 21/12. Chính quyền bang đã [hỗ trợ]{Response.Aid#6=grant} mỗi nạn nhân 200.000 naira và nhận lo viện phí cho người tài xế [bị thương]{Life.Injury#7=driver}.
        Từ lời khai của hai tên bị [bắt sống]{Justice.Arrest#8=arrest}, cảnh sát hôm qua [bắt]{Justice.Arrest#9=informer} thêm một nhân viên bến xe chuyên báo tin cho băng nhóm. Binh sĩ cũng [đột kích]{Conflict.Attack#10=raid} một lán trại khác và [cứu]{Response.Rescue#11=rescue2} được 4 người chăn bò bị [bắt đi]{Crime.Abduction#12=herders} từ tháng trước.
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
    - language: en
      date: 2024-10-15
      text: |
        Marseille dockers [down tools]{Conflict.Protest#1=strike}
        Cargo handling stopped at the French Mediterranean port at 6 a.m. on Tuesday as unions began a [strike]{Conflict.Protest#2=strike} against planned [job losses]{Business.Layoff#3:possible=cuts}. About ten vessels were affected, the harbour office said.
    - language: zh
      date: 2024-10-21
      text: |
        马赛港恢复作业 积压货柜需两周消化
        随着劳资双方18日凌晨[达成]{Contact.Agreement#1=deal}协议，马赛港的吊机已重新运转，21日仍有19艘船等待靠泊。
        根据协议，运营商同意把自动化改造推迟两年，原定的[裁员]{Business.Layoff#2:possible=cuts}计划留待明年再议。当地商会估计，这轮[工潮]{Conflict.Protest#3=strike}造成的损失达2600万欧元。因[轮渡]{Movement.Transport#4:negated=ferries}取消而滞留的旅客已陆续离港。
        在港区大门[冲突]{Conflict.Attack#5=clash}中[被捕]{Justice.Arrest#6=arrest}的工人有7人已[获释]{Justice.Release#7=freed}，另两人因涉嫌致警察[受伤]{Life.Injury#8=hurt}遭到[起诉]{Justice.Charge#9=charge}。不过，法国港口的麻烦并未结束。勒阿弗尔港的拖轮船员21日开始[罢工]{Conflict.Protest#10=havre}，要求[加薪]{Business.Rise#11:possible=wages}6%。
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
    - language: zh
      date: 2025-01-29
      text: |
        法国马赛公共交通今晨[罢工]{Conflict.Protest#1=strike}
        马赛公交公司29日早间通告，因员工临时[罢工]{Conflict.Protest#2=strike}，地铁及多数公交线路暂无车辆运行。工会称，起因是一名司机前一晚被人[刺]{Conflict.Attack#3=stabbing}[伤]{Life.Injury#4=hurt}。
    - language: vi
      date: 2025-02-04
      text: |
        Tài xế Marseille lên tiếng từ giường bệnh
        Ông Karim Belaïd ngày 4/2 lần đầu trả lời báo chí, cảm ơn đồng nghiệp đã [ngừng việc]{Conflict.Protest#1=strike} vì mình. Ông nói chỉ kịp nhắc một câu về điếu thuốc thì bị [tấn công]{Conflict.Attack#2=stabbing}, và [vết thương]{Life.Injury#3=hurt} sẽ khiến ông phải nghỉ ít nhất nửa năm.
        Thanh niên gây án, bị [bắt]{Justice.Arrest#4=arrest} ngay đêm đó và đã bị [truy tố]{Justice.Charge#5=charge}, sẽ phải [ra tòa]{Justice.Trial#6:possible=trial} vào mùa thu.
        Thành phố cho biết đã nhận 400 hồ sơ cho đợt [tuyển]{Personnel.Appointment#7:possible=guards} nhân viên an ninh theo [thỏa thuận]{Contact.Agreement#8=deal} với công đoàn. Tuy vậy, tối chủ nhật vừa rồi lại có một nhân viên soát vé bị [đấm]{Conflict.Attack#9=punch} ở ga Castellane, hai thiếu niên bị [bắt]{Justice.Arrest#10=teens}. Công đoàn nhắc rằng nữ tài xế bị [hành hung]{Conflict.Attack#11=may} năm ngoái đến nay chưa thể đi làm lại. Họ dọa sẽ [đình công]{Conflict.Protest#12:possible=again} tiếp nếu việc lắp vách ngăn bị chậm.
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
    - language: vi
      date: 2022-11-07
      text: |
        Một tàu cá [gặp nạn]{Disaster.Crash#1=sink} ngoài khơi Lý Sơn
        Biên phòng Quảng Ngãi sáng sớm nay cho biết một tàu chở 13 lao động đã bị [chìm]{Disaster.Crash#2=sink} trong đêm. Các phương tiện gần đó đang tham gia [tìm kiếm]{Response.Rescue#3=search}.
    - language: en
      date: 2022-11-13
      text: |
        Vietnam ends [hunt]{Response.Rescue#1=search} for lost squid fishermen
        Authorities in Quang Ngai wound up the [search]{Response.Rescue#2=search} for the last two missing men on Sunday and ordered home the naval vessels [sent]{Movement.Transport#3=ships} to look for them.
        A third body was found in a net on Friday, raising the [death]{Life.Death#4=deaths} toll from the [sinking]{Disaster.Crash#5=sink} to three. Captain Bui Van Tan, one of those [hauled]{Response.Rescue#6=saved} aboard a foreign freighter, has visited every family since he was [brought]{Movement.Transport#7=ashore} ashore. He still owes the bank half of what the boat cost when he [bought]{Business.Purchase#8=bought} it.
        The province has [given]{Response.Aid#9=aid} each bereaved household 20 million dong. Rough weather continues to take its toll on the fleet. A trawler from neighbouring Binh Dinh [foundered]{Disaster.Crash#10=sink2} on Saturday, though all six aboard were [rescued]{Response.Rescue#11=saved2} within an hour.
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
    - language: zh
      date: 2023-03-16
      text: |
        越南一渔船夜间被[撞]{Disaster.Crash#1=collision}沉
        越南广义省边防部门16日早间说，一艘渔船数小时前遭不明船只[撞击]{Disaster.Crash#2=collision}，6人[获救]{Response.Rescue#3=saved}，1人下落不明。
    - language: en
      date: 2023-03-21
      text: |
        Bridge was empty when freighter [hit]{Disaster.Crash#1=collision} trawler, investigators say
        Nobody was on watch aboard the clinker carrier that [ran down]{Disaster.Crash#2=collision} a Vietnamese fishing boat, the maritime [inquiry]{Justice.Investigation#3=probe} has found.
        The ship's second officer admitted that he had gone below to cook noodles, and he was [arrested]{Justice.Arrest#4=mate} on Monday. His captain, who has been [held]{Justice.Arrest#5=arrest} since the vessel was traced, was formally [charged]{Justice.Charge#6=charge} the same day.
        The shipowner has [paid]{Business.Payment#7=comp} 600 million dong to the widow of the engineer who [drowned]{Life.Death#8=death}. Until then she had received only a small funeral [grant]{Response.Aid#9=aid} from her commune. The crewmates who were [pulled]{Response.Rescue#10=saved} from the water say they will [sue]{Justice.Lawsuit#11:possible=suit} for the loss of their boat. Fishermen complain that coasters routinely cut through their grounds, and point to a similar [collision]{Disaster.Crash#12=dec} in December for which no ship was ever identified.
