- story: t31
  articles:
    - language: en
      date: 2023-10-05
      text: |
        Greek dockers [strike]{Conflict.Protest#1=strike} over longer shifts
        Dock workers at Piraeus [walked out]{Conflict.Protest#2=strike} for 24 hours on Thursday against plans for 12-hour shifts, keeping island ferries tied up and 14 container ships waiting offshore.
        About 4,000 people later [marched]{Conflict.Protest#3=march} to parliament in Athens, where hooded youths [clashed]{Conflict.Attack#4=clash} with riot police. Eleven people were [detained]{Justice.Arrest#5=arrests}.
        Union leader Stavros Kalogeras said tired crews were already at risk, pointing to the [death]{Life.Death#6=docker} of a crane operator in August. The shipping ministry has offered to hold [talks]{Contact.Meeting#7:possible=talks} with the union on Monday.
    - language: zh
      date: 2023-10-06
      text: |
        希腊最大港口因[罢工]{Conflict.Protest#1=strike}停摆一天
        希腊比雷埃夫斯港码头工人5日举行24小时[罢工]{Conflict.Protest#2=strike}，反对延长单班工时，约两万名旅客的行程受到影响。港口作业已于6日早晨恢复。
        5日中午，数千名工人及声援者在雅典市中心[游行]{Conflict.Protest#3=march}。部分蒙面者与警方发生[冲突]{Conflict.Attack#4=clash}，3名警察[受伤]{Life.Injury#5=police}，11人被[拘留]{Justice.Arrest#6=arrests}。
        工会主席卡洛耶拉斯表示，如果下周一同海运部的[谈判]{Contact.Meeting#7:possible=talks}没有结果，工人将再次[罢工]{Conflict.Protest#8:possible=again}。货代企业预计，清理积压货物需要三到四天。
    - language: vi
      date: 2023-10-06
      text: |
        Du khách mắc kẹt vì công nhân cảng Hy Lạp [đình công]{Conflict.Protest#1=strike}
        Hàng nghìn du khách phải ngủ lại bến Piraeus khi toàn bộ phà ra đảo nằm bờ trong ngày 5/10. Công nhân bốc xếp [ngừng việc]{Conflict.Protest#2=strike} để phản đối ca làm 12 tiếng, điều họ cho là quá nguy hiểm sau khi một thợ lái cẩu [tử vong]{Life.Death#3=docker} hồi tháng 8.
        Tại Athens, cảnh sát dùng hơi cay trong cuộc [đụng độ]{Conflict.Attack#4=clash} trước tòa nhà quốc hội, ba sĩ quan [bị thương]{Life.Injury#5=police}.
        Hồi tháng 6, nhân viên lai dắt tại cảng này cũng [đình công]{Conflict.Protest#6=june} hai ngày. Các hãng phà cho biết sẽ [hoàn tiền]{Business.Payment#7:possible=refund} cho hành khách.
- story: t32
  articles:
    - language: en
      date: 2023-10-05
      text: |
        Port [strike]{Conflict.Protest#1=strike} halts Chilean fruit and wine exports
        Some 1,500 casual dockers in Valparaíso began an indefinite [stoppage]{Conflict.Protest#2=strike} on Thursday after terminal operator Puerto Andes [laid off]{Business.Layoff#3=layoff} 120 of their colleagues.
        Pickets [set fire]{Disaster.Fire#4=tyres} to tyres at the main gate, and police using water cannon [arrested]{Justice.Arrest#5=arrests} 17 people. Wage [negotiations]{Contact.Meeting#6=talks} broke down on Tuesday night.
        "They replaced us with machines and told us by text," said union spokeswoman Ximena Rojas. Exporters said avocados worth $20 million were sitting in refrigerated trucks, and urged the government to step in.
    - language: zh
      date: 2023-10-07
      text: |
        智利瓦尔帕莱索港[罢工]{Conflict.Protest#1=strike}持续 多艘货轮[改道]{Movement.Transport#2=diverted}
        智利瓦尔帕莱索港临时工5日发起的无限期[罢工]{Conflict.Protest#3=strike}仍在继续，已有6艘货轮[转往]{Movement.Transport#4=diverted}圣安东尼奥港，其中两艘原定装载输华葡萄酒。
        码头运营商安第斯港务公司上月以自动化改造为由[裁减]{Business.Layoff#5=layoff}120名工人，劳资[谈判]{Contact.Meeting#6=talks}本月3日破裂。警方两天来共[逮捕]{Justice.Arrest#7=arrests}24名堵路者。
        该公司6日向法院[起诉]{Justice.Lawsuit#8=suit}工会，要求赔偿损失。出口商担心，若僵局拖到下月，即将上市的车厘子将受到影响。
    - language: vi
      date: 2023-10-06
      text: |
        Cảng lớn của Chile tê liệt
        Khoảng 1.500 công nhân thời vụ tại cảng Valparaiso [đình công]{Conflict.Protest#1=strike} từ sáng 5-10, đòi nhận lại 120 người vừa bị [cho thôi việc]{Business.Layoff#2=layoff}. Họ dựng rào chắn, [đốt]{Disaster.Fire#3=tyres} lốp xe trước cổng chính, khiến đoàn xe tải ùn dài 8 km.
        Cảnh sát đã [bắt giữ]{Justice.Arrest#4=arrests} 17 người. Bà Ximena Rojas, phát ngôn viên nghiệp đoàn, nói công nhân sẽ không lùi bước chừng nào công ty Puerto Andes chưa đổi ý.
        Một số tàu hàng đã [chuyển hướng]{Movement.Transport#5=diverted} sang cảng San Antonio. Hiệp hội xuất khẩu cảnh báo cước vận chuyển có thể [tăng]{Business.Rise#6:possible=freight} trong những tuần tới.
- story: t33
  articles:
    - language: en
      date: 2024-12-09
      text: |
        Ferry [capsizes]{Disaster.Crash#1=sinking} off Indonesia's Sulawesi, nine [dead]{Life.Death#2=deaths}
        Rescuers were [searching]{Response.Rescue#3=search} for 15 people on Monday after an overloaded wooden ferry [sank]{Disaster.Crash#4=sinking} in high waves off Makassar, [killing]{Life.Death#5=deaths} at least nine.
        The Sinar Bahari was [sailing]{Movement.Transport#6=voyage} to Barrang Lompo island on Sunday afternoon with about 70 passengers, twice the number on its manifest, along with cement and motorcycles. A passing tugboat [saved]{Response.Rescue#7=tug} 46 people, local search agency chief Andi Mappasessu said.
        Boat [accidents]{Disaster.Crash#8:possible=generic} are common in the archipelago, where safety rules are loosely enforced.
    - language: zh
      date: 2024-12-10
      text: |
        印尼[沉船]{Disaster.Crash#1=sinking}事故[遇难]{Life.Death#2=deaths}人数升至17人 船长被[拘留]{Justice.Arrest#3=arrest}
        印度尼西亚搜救部门10日说，南苏拉威西省望加锡附近海域8日发生的渡船[倾覆]{Disaster.Crash#4=sinking}事故已造成17人[死亡]{Life.Death#5=deaths}，46人[获救]{Response.Rescue#6=tug}，仍有7人下落不明。
        海军已[派出]{Movement.Transport#7=navy}两艘舰艇，[搜救]{Response.Rescue#8=search}范围扩大至事发地点以南20海里。船上没有外国乘客。
        警方表示，这艘木船核载35人，出港前未向港务部门报告，52岁的船长已于9日晚被[拘留]{Justice.Arrest#9=arrest}，船主正在接受[调查]{Justice.Investigation#10=probe}。
    - language: vi
      date: 2024-12-10
      text: |
        Ôm can nhựa ba giờ sau vụ [chìm]{Disaster.Crash#1=sinking} phà ở Indonesia
        Chị Nurhayati, 34 tuổi, cùng con trai bám vào chiếc can rỗng cho tới khi được một tàu kéo [vớt]{Response.Rescue#2=tug} lên cùng 44 người khác. Họ đang [đi]{Movement.Transport#3=voyage} từ Makassar về đảo Barrang Lompo chiều 8/12 thì phà Sinar Bahari bị sóng đánh [lật]{Disaster.Crash#4=sinking}.
        "Không ai được phát áo phao", chị nói. Tính đến sáng nay, 14 người được xác nhận [thiệt mạng]{Life.Death#5=deaths}, công tác [tìm kiếm]{Response.Rescue#6=search} gặp khó khăn do biển động.
        Thuyền trưởng đã bị [bắt]{Justice.Arrest#7=arrest} vì chở gấp đôi số khách cho phép và có thể bị [phạt]{Justice.Sentence#8:possible=jail} tới 10 năm tù.
- story: t34
  articles:
    - language: en
      date: 2025-01-27
      text: |
        Six [die]{Life.Death#1=deaths} as passenger boat [hits]{Disaster.Crash#2=collision} barge near Makassar
        A speedboat [taking]{Movement.Transport#3=voyage} day trippers back from Samalona island [struck]{Disaster.Crash#4=collision} an unlit coal barge at the entrance to Makassar harbour on Sunday night, Indonesian police said.
        Six people were [killed]{Life.Death#5=deaths}, among them a Dutch tourist, and eight were [injured]{Life.Injury#6=injuries}. Fishermen [pulled]{Response.Rescue#7=saved} 21 survivors from the water, and divers were still [looking]{Response.Rescue#8=search} for two children on Monday.
        The harbour master [banned]{Politics.Ban#9=ban} small passenger craft from sailing after dark. Transport safety officials have begun an [inquiry]{Justice.Investigation#10=probe} into the [collision]{Disaster.Crash#11=collision}.
    - language: zh
      date: 2025-01-27
      text: |
        印尼望加锡一快艇与驳船[相撞]{Disaster.Crash#1=collision} 两名中国游客[受伤]{Life.Injury#2=chinese}
        当地时间26日晚7时许，一艘载有29人的旅游快艇在印尼望加锡港外[撞上]{Disaster.Crash#3=collision}运煤驳船，造成6人[死亡]{Life.Death#4=deaths}、2人失踪，21人被附近渔民[救起]{Response.Rescue#5=saved}。
        中国驻印尼使馆27日证实，两名中国游客在[事故]{Disaster.Crash#6=collision}中[骨折]{Life.Injury#7=chinese}，正在当地医院治疗。使馆已[联系]{Contact.Message#8=families}其家属，并要求印尼方面尽快查明原因。
        印尼国家运输安全委员会已介入[调查]{Justice.Investigation#9=probe}。春节假期将至，使馆提醒游客出海务必穿好救生衣。
    - language: vi
      date: 2025-01-28
      text: |
        Indonesia [cấm]{Politics.Ban#1=ban} ca nô chạy đêm ở Makassar sau [tai nạn]{Disaster.Crash#2=collision}
        Thợ lặn sáng 28-1 tìm thấy thi thể hai em nhỏ, kết thúc cuộc [tìm kiếm]{Response.Rescue#3=search} và nâng số người [chết]{Life.Death#4=deaths} trong vụ ca nô du lịch [đâm]{Disaster.Crash#5=collision} sà lan tối 26-1 lên tám.
        Chiếc ca nô đang [chở]{Movement.Transport#6=voyage} khách từ đảo Samalona về đất liền. Tám người khác [bị thương]{Life.Injury#7=injuries}, phần lớn ngồi ở hàng ghế đầu.
        Cảng vụ đã [cấm]{Politics.Ban#8=ban} tàu khách cỡ nhỏ hoạt động sau 18h. Thuyền trưởng tàu kéo bị [khởi tố]{Justice.Charge#9=charge} vì không bật đèn hiệu trên sà lan, dù ông này khai máy phát điện gặp trục trặc.
- story: t35
  articles:
    - language: en
      date: 2025-06-11
      text: |
        South Korea [fines]{Justice.Fine#1=fine} shopping app Baromart over rigged rankings
        South Korea's antitrust regulator on Wednesday [fined]{Justice.Fine#2=fine} online retailer Baromart 98 billion won ($72 million) for tuning its search results to favour its own brands.
        The Fair Trade Commission, which [raided]{Justice.Investigation#3=raid} the company's Seoul headquarters in 2023, said employees had also written 40,000 glowing reviews.
        Baromart said arranging products was ordinary retail practice and that it would [appeal]{Justice.Appeal#4:possible=appeal}. Its shares [closed down]{Business.Fall#5=shares} 7.4%. The company was [fined]{Justice.Fine#6=fine2021} a much smaller sum in 2021 for squeezing its suppliers.
    - language: zh
      date: 2025-06-12
      text: |
        操纵搜索排名 韩国电商巴罗玛特被[罚]{Justice.Fine#1=fine}980亿韩元
        韩国公平交易委员会11日决定，对电商平台巴罗玛特处以980亿韩元（约合人民币5.2亿元）[罚款]{Justice.Fine#2=fine}，理由是该平台长期把自营商品置顶，损害了20万入驻商家的利益。
        此案源于一个小商户团体2022年提出的[申诉]{Justice.Lawsuit#3=complaint}，监管人员次年[突击搜查]{Justice.Investigation#4=raid}了公司总部。委员会称，相关自营商品的销售额因此[增长]{Business.Rise#5=sales}了76%。
        巴罗玛特回应称将提起[上诉]{Justice.Appeal#6:possible=appeal}，并暗示可能重新考虑在釜山[投资]{Business.Investment#7:possible=busan}物流中心的计划。
    - language: vi
      date: 2025-06-12
      text: |
        Sàn thương mại điện tử Hàn Quốc cho nhân viên viết 40.000 đánh giá ảo
        Cổ phiếu Baromart [giảm]{Business.Fall#1=shares} 7,4% hôm qua, sau khi doanh nghiệp này bị Ủy ban Thương mại Công bằng Hàn Quốc [phạt]{Justice.Fine#2=fine} 98 tỷ won, tức gần 1.900 tỷ đồng.
        Nhà chức trách xác định Baromart can thiệp thuật toán để hàng của mình luôn hiện đầu trang, đồng thời giao nhân viên chấm năm sao. Hiệp hội tiểu thương, bên [khiếu nại]{Justice.Lawsuit#3=complaint} từ ba năm trước, gọi mức [phạt]{Justice.Fine#4=fine} là thích đáng.
        Tổng giám đốc Han Seung-woo cho rằng cơ quan quản lý không hiểu ngành bán lẻ và tuyên bố sẽ [kháng cáo]{Justice.Appeal#5:possible=appeal}.
- story: t36
  articles:
    - language: en
      date: 2025-06-11
      text: |
        Korean noodle maker [fined]{Justice.Fine#1=fine} for fixing prices
        Daeryun Foods must pay 41 billion won ($30 million) for coordinating the price of instant noodles with a rival, South Korea's Fair Trade Commission said on Wednesday.
        The [penalty]{Justice.Fine#2=fine} follows an 18-month [investigation]{Justice.Investigation#3=probe}. Sales managers from the two firms [met]{Contact.Meeting#4=meetings} secretly at a golf club before [raising]{Business.Rise#5=prices} prices by 13% in 2022, the commission said; the rival confessed first and was not [fined]{Justice.Fine#6:negated=rival}.
        Daeryun apologised and said it would not [appeal]{Justice.Appeal#7:negated=noappeal}. Consumer groups are preparing to [sue]{Justice.Lawsuit#8:possible=suit} for refunds.
    - language: zh
      date: 2025-06-11
      text: |
        串通[涨价]{Business.Rise#1=prices} 韩国方便面企业大伦食品领[罚单]{Justice.Fine#2=fine}
        韩国公平交易委员会周三宣布，大伦食品与同行合谋，于2022年将主要方便面产品价格[上调]{Business.Rise#3=prices}13%，决定对其[罚款]{Justice.Fine#4=fine}410亿韩元。
        [调查]{Justice.Investigation#5=probe}发现，两家公司的销售主管曾多次在京畿道一家高尔夫球场[密会]{Contact.Meeting#6=meetings}。另一家企业因主动交代而免于[处罚]{Justice.Fine#7:negated=rival}。
        大伦食品当天下午发表道歉声明，称分管销售的副社长朴东植已引咎[辞职]{Personnel.Departure#8=resigned}，公司将从7月起把12种产品的售价[下调]{Business.Fall#9:possible=cut}5%。
    - language: vi
      date: 2025-06-13
      text: |
        Sếp hãng mì Hàn Quốc [từ chức]{Personnel.Departure#1=resigned} vì bê bối làm giá
        Ông Park Dong-sik, phó chủ tịch Daeryun Foods, cúi đầu xin lỗi và [rời chức vụ]{Personnel.Departure#2=resigned} hôm 11-6, vài giờ sau khi công ty bị [xử phạt]{Justice.Fine#3=fine} 41 tỉ won vì bắt tay với đối thủ [nâng]{Business.Rise#4=prices} giá mì gói.
        Hãng cho biết không [kháng cáo]{Justice.Appeal#5:negated=noappeal} và sẽ [giảm]{Business.Fall#6:possible=cut} giá 5% từ tháng sau. Tuy nhiên, các hội người tiêu dùng nói chừng đó chưa đủ và đang thu thập chữ ký để [kiện]{Justice.Lawsuit#7:possible=suit} tập thể.
        Mì cay Daeryun có mặt ở nhiều siêu thị Việt Nam. Nhà nhập khẩu chưa bình luận về vụ việc.
- story: t37
  articles:
    - language: en
      date: 2024-02-27
      text: |
        Gunmen [abduct]{Crime.Abduction#1=kidnap} dozens of students in northern Nigeria
        Armed men on motorcycles [stormed]{Conflict.Attack#2=attack} a boarding school in Kaduna state early on Tuesday and [seized]{Crime.Abduction#3=kidnap} at least 40 students, residents and police said.
        A watchman was [killed]{Life.Death#4=guard} as he tried to raise the alarm at the school near Kachia. Police spokesman Ibrahim Danladi said troops had been [deployed]{Movement.Transport#5=troops} and were [combing]{Response.Rescue#6=search} nearby forests for the children.
        "My daughter's sandals are still under her bed," said Ruth Bako, one of many parents waiting at the gate. No group has claimed the [kidnapping]{Crime.Abduction#7=kidnap}.
    - language: zh
      date: 2024-02-28
      text: |
        尼日利亚一中学[遇袭]{Conflict.Attack#1=attack} 52名学生遭[绑架]{Crime.Abduction#2=kidnap}
        尼日利亚卡杜纳州政府28日证实，该州卡奇亚地区一所寄宿中学27日凌晨遭武装分子[袭击]{Conflict.Attack#3=attack}，经核对名册，共有52名学生被[掳走]{Crime.Abduction#4=kidnap}，一名门卫[遇害]{Life.Death#5=guard}。
        州政府已下令[关闭]{Business.Closure#6=schools}周边13所学校。军方向当地[增派]{Movement.Transport#7=troops}了两个连的兵力，并动用无人机[搜寻]{Response.Rescue#8=search}学生下落。
        州长尤素福·加尔巴表示，政府绝不会[支付]{Business.Payment#9:negated=ransom}赎金。被[绑架]{Crime.Abduction#10=kidnap}的学生年龄在12岁至17岁之间，多数为女生。
    - language: vi
      date: 2024-02-29
      text: |
        Nhóm [bắt cóc]{Crime.Abduction#1=kidnap} học sinh Nigeria đòi một tỷ naira
        Các tay súng đang giữ 52 học sinh ở bang Kaduna hôm 28/2 [gọi điện]{Contact.Message#2=call} cho hiệu trưởng, ra giá một tỷ naira, tương đương hơn 600.000 USD. Thống đốc Yusuf Garba tuyên bố không [trả]{Business.Payment#3:negated=ransom} tiền chuộc.
        Rạng sáng 27/2, nhóm này [tấn công]{Conflict.Attack#4=attack} ký túc xá gần thị trấn Kachia, [sát hại]{Life.Death#5=guard} người gác cổng rồi lùa các em vào rừng. Mười ba trường lân cận đã phải [đóng cửa]{Business.Closure#6=schools}.
        Năm 2021, 20 sinh viên trong vùng cũng bị [bắt cóc]{Crime.Abduction#7=kidnap2021} và chỉ được [thả]{Justice.Release#8=freed2021} sau gần hai tháng.
- story: t38
  articles:
    - language: en
      date: 2024-06-17
      text: |
        Nigerian troops [free]{Response.Rescue#1=rescue} 19 travellers [kidnapped]{Crime.Abduction#2=kidnap} in Kaduna
        Soldiers [rescued]{Response.Rescue#3=rescue} 19 bus passengers from a forest camp on Monday, two days after gunmen [ambushed]{Conflict.Attack#4=ambush} their vehicles on the road to Birnin Gwari, the Nigerian army said.
        Five of the kidnappers were [killed]{Life.Death#5=bandits} in a dawn [gun battle]{Conflict.Attack#6=battle}. Twelve other passengers are still being held, according to a transport union.
        The group was [heading]{Movement.Transport#7=trip} home for the Eid al-Adha holiday when it was [seized]{Crime.Abduction#8=kidnap} on Saturday. One driver [died]{Life.Death#9=driver} at the wheel after his windscreen was riddled with bullets.
    - language: zh
      date: 2024-06-16
      text: |
        尼日利亚北部约30名乘客遭[绑架]{Crime.Abduction#1=kidnap}
        尼日利亚警方16日说，一伙武装人员15日下午在卡杜纳州比尔宁瓜里附近公路上[伏击]{Conflict.Attack#2=ambush}两辆小型客车，[打死]{Life.Death#3=driver}一名司机，并[劫持]{Crime.Abduction#4=kidnap}约30名乘客。
        警方发言人易卜拉欣·丹拉迪介绍，这些乘客当时正从卡杜纳市[返乡]{Movement.Transport#5=trip}过宰牲节。4人在跳车时[受伤]{Life.Injury#6=injuries}，躲进农田后被村民发现。
        当地政府已宣布在该路段实施[宵禁]{Politics.Ban#7=curfew}。目前尚无组织宣称制造了这起[袭击]{Conflict.Attack#8=ambush}，家属也未接到索要赎金的[电话]{Contact.Message#9:negated=nocall}。
    - language: vi
      date: 2024-06-18
      text: |
        Quân đội Nigeria [đấu súng]{Conflict.Attack#1=battle}, [giải cứu]{Response.Rescue#2=rescue} 19 con tin
        Lần theo tín hiệu điện thoại của một nạn nhân, binh sĩ Nigeria rạng sáng 17-6 [đột kích]{Conflict.Attack#3=battle} khu trại trong rừng ở bang Kaduna, [tiêu diệt]{Life.Death#4=bandits} năm tay súng và [bắt]{Justice.Arrest#5=arrest} hai tên khác.
        Những người được [cứu]{Response.Rescue#6=rescue} nằm trong số 31 hành khách bị [bắt cóc]{Crime.Abduction#7=kidnap} hôm 15-6 trên đường [về]{Movement.Transport#8=trip} quê nghỉ lễ. Họ kể phải đi chân trần suốt đêm và chỉ được uống nước suối.
        Quân đội vẫn đang [tìm kiếm]{Response.Rescue#9=search} 12 người còn lại. Lệnh [giới nghiêm]{Politics.Ban#10=curfew} trên tuyến đường tới Birnin Gwari tiếp tục được duy trì.
- story: t39
  articles:
    - language: en
      date: 2025-05-07
      text: |
        Canadian firm [recalls]{Business.Recall#1=recall} 310,000 e-bike batteries after [fires]{Disaster.Fire#2=fires}
        Northtrail Cycles is [recalling]{Business.Recall#3=recall} about 310,000 electric bicycle batteries in Canada and the United States because water can seep into their cases, the Vancouver company said on Wednesday.
        It knows of 37 packs that have [caught fire]{Disaster.Fire#4=fires}, [injuring]{Life.Injury#5=injuries} nine people. Owners should stop charging them at once and will be [refunded]{Business.Payment#6:possible=refund} in full.
        Northtrail shares [sank]{Business.Fall#7=shares} 14% in Toronto. A Calgary family whose house was [destroyed]{Disaster.Damage#8=house} in February [sued]{Justice.Lawsuit#9=suit} the company last month, saying it had ignored earlier complaints.
    - language: zh
      date: 2025-05-08
      text: |
        存在[起火]{Disaster.Fire#1:possible=risk}隐患 北径公司在北美[召回]{Business.Recall#2=recall}31万块电池
        加拿大电动自行车制造商北径公司当地时间7日宣布，[召回]{Business.Recall#3=recall}2022年至2024年生产的约31万块锂电池。该公司已收到37起[自燃]{Disaster.Fire#4=fires}报告，共有9人[烧伤]{Life.Injury#5=injuries}。
        加拿大卫生部自今年3月起对此展开[调查]{Justice.Investigation#6=probe}，认定问题出在外壳密封圈。消息公布后，北径股价当日[重挫]{Business.Fall#7=shares}14%。
        为其供应电芯的一家东莞企业今日回应称，外壳并非由该企业生产，双方合作目前一切正常。
    - language: vi
      date: 2025-05-09
      text: |
        Hãng xe đạp điện Canada [thu hồi]{Business.Recall#1=recall} pin hàng loạt
        Northtrail Cycles ước tính đợt [thu hồi]{Business.Recall#2=recall} 310.000 bộ pin, công bố hôm 7/5, sẽ gây thiệt hại 90 triệu USD. Khách hàng sẽ được [hoàn tiền]{Business.Payment#3:possible=refund} sau khi nộp pin cho đại lý.
        Theo kết quả [điều tra]{Justice.Investigation#4=probe} của giới chức y tế Canada, nước mưa lọt qua lớp gioăng là nguyên nhân của 37 vụ [cháy]{Disaster.Fire#5=fires}. Một gia đình ở Calgary đã [kiện]{Justice.Lawsuit#6=suit} hãng hồi tháng 4 vì căn nhà bị [thiêu rụi]{Disaster.Damage#7=house}.
        Năm 2022, Northtrail từng [triệu hồi]{Business.Recall#8=recall2022} 8.000 xe do lỗi bàn đạp. Sản phẩm của hãng chưa được phân phối chính thức tại Việt Nam.
- story: t40
  articles:
    - language: en
      date: 2025-08-19
      text: |
        Northtrail [pulls]{Business.Recall#1=recall} cargo bikes over cracking frames
        Northtrail Cycles on Tuesday [recalled]{Business.Recall#2=recall} 46,000 of its Porter cargo bikes, popular with parents for the school run, warning that a faulty weld could cause the frame to [snap]{Disaster.Damage#3:possible=risk}.
        Fourteen people, five of them children, have been [hurt]{Life.Injury#4=injuries} in [falls]{Disaster.Accident#5=falls} since the model was [launched]{Business.Launch#6=launch} in April last year. Dealers will fit new frames free of charge.
        The Canadian company said its head of engineering, Colin Marsh, had [resigned]{Personnel.Departure#7=resigned}. "We have let families down," Chief Executive Dana Whitlock said in a video statement.
    - language: zh
      date: 2025-08-20
      text: |
        车架焊缝有缺陷 加拿大北径[召回]{Business.Recall#1=recall}4.6万辆载货自行车
        加拿大北径公司19日发布公告，在北美和欧洲[召回]{Business.Recall#2=recall}4.6万辆“搬运工”载货电动自行车。该车型2024年4月[上市]{Business.Launch#3=launch}，后座可搭载两名儿童。
        公告称，迄今已有22辆车的车架在骑行中[断裂]{Disaster.Damage#4=frames}，导致14人[受伤]{Life.Injury#5=injuries}，所幸无人[死亡]{Life.Death#6:negated=nodeaths}。荷兰监管部门已于上周[禁售]{Politics.Ban#7=ban}这款产品。
        北径股价周二收盘[下跌]{Business.Fall#8=shares}9%。公司同时宣布，工程负责人科林·马什已经[离职]{Personnel.Departure#9=resigned}。
    - language: vi
      date: 2025-08-21
      text: |
        Xe đạp chở trẻ em bị [triệu hồi]{Business.Recall#1=recall} vì [gãy]{Disaster.Damage#2=frames} khung
        Chị Anouk Visser ở Utrecht đang chở con gái thì khung xe rời làm đôi. Hai mẹ con nằm trong số 14 người [bị thương]{Life.Injury#3=injuries} do [ngã]{Disaster.Accident#4=falls} khi dùng mẫu Porter của hãng Northtrail, Canada.
        Ngày 19-8, nhà sản xuất thông báo [thu hồi]{Business.Recall#5=recall} 46.000 chiếc, một tuần sau khi Hà Lan [cấm]{Politics.Ban#6=ban} bán mẫu xe này. Cổ phiếu công ty [mất]{Business.Fall#7=shares} 9% trong cùng phiên.
        Việc thay khung dự kiến kéo dài tới cuối năm. Giới phân tích nhận định Northtrail có thể phải [huy động]{Business.Investment#8:possible=capital} thêm vốn để trang trải chi phí.
