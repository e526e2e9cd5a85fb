- story: b11
  articles:
    - language: en
      date: 2022-10-09
      text: |
        Bus [plunges]{Disaster.Crash#1=crash} into Bolivian ravine, [killing]{Life.Death#2=deaths} 17
        At least 17 people were [killed]{Life.Death#3=deaths} and 26 [injured]{Life.Injury#4=hurt} when an overnight bus left a mountain highway and [fell]{Disaster.Crash#5=crash} 150 metres near Cochabamba early on Sunday, Bolivian police said.
        The coach was [carrying]{Movement.Transport#6=trip} traders and students to Oruro when it missed a bend in thick fog, traffic police commander Wilson Arce told reporters. Villagers using ropes [pulled]{Response.Rescue#7=rescue} survivors from the wreck long before the first ambulance appeared.
        Deadly [crashes]{Disaster.Crash#8:possible=generic} are common on the country's narrow Andean roads.
    - language: zh
      date: 2022-10-10
      text: |
        玻利维亚客车[坠崖]{Disaster.Crash#1=crash}事故[死亡]{Life.Death#2=deaths}人数升至20人
        玻利维亚警方9日晚证实，当天凌晨发生在科恰班巴省的长途客车[坠崖]{Disaster.Crash#3=crash}事故已造成20人[死亡]{Life.Death#4=deaths}、23人[受伤]{Life.Injury#5=hurt}。
        事发时，这辆客车正从科恰班巴市[开往]{Movement.Transport#6=trip}奥鲁罗，山区大雾弥漫。由于谷深坡陡，[救援]{Response.Rescue#7=rescue}持续了近10个小时。
        检方已就[事故]{Disaster.Crash#8=crash}展开[调查]{Justice.Investigation#9=probe}。有幸存者称，司机一路车速很快，乘客曾多次要求其减速，但对方未予理会。
    - language: vi
      date: 2022-10-11
      text: |
        Bolivia [bắt]{Justice.Arrest#1=driver} tài xế xe khách [lao]{Disaster.Crash#2=crash} xuống vực
        Cảnh sát Bolivia ngày 10/10 [bắt]{Justice.Arrest#3=driver} tài xế 39 tuổi cầm lái chiếc xe khách [rơi]{Disaster.Crash#4=crash} xuống vực sâu 150 m gần Cochabamba rạng sáng Chủ nhật, khiến 21 người [chết]{Life.Death#5=deaths}.
        Kết quả [điều tra]{Justice.Investigation#6=probe} ban đầu cho thấy người này đã lái liên tục 14 giờ mà không có ai thay. Trong số 22 hành khách [bị thương]{Life.Injury#7=hurt} có ba trẻ em.
        Cơ quan quản lý vận tải đã [đình chỉ]{Politics.Ban#8=ban} hoạt động của hãng xe Flota Altiplano Azul trong 30 ngày.
    - language: vi
      date: 2022-10-09
      text: |
        Xe khách [rơi]{Disaster.Crash#1=crash} xuống vực ở Bolivia
        Ít nhất 10 người [thiệt mạng]{Life.Death#2=deaths} khi một xe khách gặp [tai nạn]{Disaster.Crash#3=crash} trên đường đèo miền trung Bolivia sáng sớm nay, giờ địa phương. Công tác [cứu hộ]{Response.Rescue#4=rescue} đang diễn ra.
    - language: zh
      date: 2022-10-14
      text: |
        玻利维亚[坠崖]{Disaster.Crash#1=crash}客车司机被[起诉]{Justice.Charge#2=charge} 家属堵路讨说法
        玻利维亚检方13日以过失致人[死亡]{Life.Death#3=deaths}罪[起诉]{Justice.Charge#4=charge}了那名连续驾驶14小时的客车司机。他自[被捕]{Justice.Arrest#5=driver}后一直坚称刹车失灵，但[调查]{Justice.Investigation#6=probe}人员未发现机械故障。
        这起[惨祸]{Disaster.Crash#7=crash}迄今已[夺走]{Life.Death#8=deaths}22条生命，9名[受伤]{Life.Injury#9=hurt}乘客仍未出院。涉事公司在被勒令[停运]{Politics.Ban#10=ban}后涉嫌销毁排班记录，其经理12日也被警方[拘留]{Justice.Arrest#11=manager}。
        当天，遇难者家属在通往奥鲁罗的公路上[示威]{Conflict.Protest#12=protest}，要求加装护栏。就在他们聚集前几个小时，一辆运送土豆的卡车在同一弯道[侧翻]{Disaster.Crash#13=truck}，造成2人[受伤]{Life.Injury#14=hurt2}。
        “那天我们用绳子[救]{Response.Rescue#15=rescue}上来十几个人，真不想再下去一次了。”村民费利克斯·马马尼说。
- story: b12
  articles:
    - language: en
      date: 2022-11-25
      text: |
        Eleven [die]{Life.Death#1=deaths} as bus and truck [collide]{Disaster.Crash#2=crash} in central Bolivia
        A passenger bus [slammed]{Disaster.Crash#3=crash} head-on into a cement truck outside Cochabamba on Thursday evening, leaving 11 people [dead]{Life.Death#4=deaths}, including both drivers, police said on Friday.
        Another 30 were [hurt]{Life.Injury#5=hurt} and [taken]{Movement.Transport#6=hospital} to clinics in Sacaba, where doctors appealed for blood donors. Witnesses said the truck had pulled out to overtake on a blind curve.
        In 2019, a [collision]{Disaster.Crash#7=crash2019} on the same stretch of the Santa Cruz highway [killed]{Life.Death#8=deaths2019} eight members of a brass band.
    - language: zh
      date: 2022-11-25
      text: |
        玻利维亚中部两车[相撞]{Disaster.Crash#1=crash} 至少9人[丧生]{Life.Death#2=deaths}
        当地时间24日19时左右，玻利维亚科恰班巴省萨卡巴市附近一辆大客车与一辆水泥货车迎面[相撞]{Disaster.Crash#3=crash}，造成至少9人[死亡]{Life.Death#4=deaths}、32人[受伤]{Life.Injury#5=hurt}。
        当地电视台画面显示，客车前部严重变形，水泥袋散落一地。消防员动用液压工具，从车厢内[救出]{Response.Rescue#6=rescue}多名被困乘客。
        警方初步判断，货车在弯道违规超车是[车祸]{Disaster.Crash#7=crash}主因。科恰班巴通往圣克鲁斯的公路因此[封闭]{Business.Closure#8=road}约5小时。
    - language: vi
      date: 2022-11-26
      text: |
        Xe khách [tông]{Disaster.Crash#1=crash} xe tải ở Bolivia, 12 người [thiệt mạng]{Life.Death#2=deaths}
        Giới chức Bolivia hôm qua cho biết số người [tử vong]{Life.Death#3=deaths} trong vụ [tai nạn]{Disaster.Crash#4=crash} giữa xe khách và xe tải xi măng gần thành phố Cochabamba tối 24-11 đã lên tới 12.
        Gần 30 người [bị thương]{Life.Injury#5=hurt} được [chuyển]{Movement.Transport#6=hospital} đến các cơ sở y tế ở Sacaba. Lính cứu hỏa mất ba giờ cắt khung xe mới [giải cứu]{Response.Rescue#7=rescue} được những hành khách ngồi ở hàng ghế đầu.
        Cảnh sát đang [điều tra]{Justice.Investigation#8=probe} doanh nghiệp sở hữu xe tải, do phương tiện này đã hết hạn kiểm định.
    - language: en
      date: 2022-11-24
      text: |
        Several [dead]{Life.Death#1=deaths} in Bolivia highway [crash]{Disaster.Crash#2=crash}
        At least six people were [killed]{Life.Death#3=deaths} when a bus and a lorry [collided]{Disaster.Crash#4=crash} east of Cochabamba on Thursday, police said. The road is [closed]{Business.Closure#5=road} in both directions.
    - language: vi
      date: 2022-11-29
      text: |
        Bolivia [bắt]{Justice.Arrest#1=owner} chủ đội xe chở xi măng
        Cảnh sát Bolivia ngày 28/11 [bắt]{Justice.Arrest#2=owner} ông Ramiro Ledezma, chủ chiếc xe tải đã lấn làn rồi [đâm]{Disaster.Crash#3=crash} trực diện vào xe khách tuần trước. Cuộc [điều tra]{Justice.Investigation#4=probe} cho thấy 7 trong 11 xe của ông này không còn hạn kiểm định.
        Số người [chết]{Life.Death#5=deaths} hiện là 13, sau khi một nữ sinh không qua khỏi. Em là người cuối cùng được [đưa ra]{Response.Rescue#6=rescue} khỏi khoang xe bẹp dúm. Tám hành khách [bị thương]{Life.Injury#7=hurt} vẫn nằm viện, và hãng bảo hiểm mới [chi trả]{Business.Payment#8=insurer} viện phí cho ba người.
        Hôm Chủ nhật, cách hiện trường 4 km, một ôtô con lại [tông]{Disaster.Crash#9=car} vào xe máy khiến một người [tử vong]{Life.Death#10=rider}. Người dân Sacaba nói họ đã xin lắp dải phân cách từ sau vụ [tai nạn]{Disaster.Crash#11=crash2019} của ban nhạc kèn đồng ba năm trước, nhưng chưa được hồi đáp.
- story: b13
  articles:
    - language: en
      date: 2023-06-18
      text: |
        Three [killed]{Life.Death#1=deaths} in [shooting]{Conflict.Attack#2=shooting} at Tulsa block party
        A gunman [opened fire]{Conflict.Attack#3=shooting} on a neighborhood party in north Tulsa late Saturday, [killing]{Life.Death#4=deaths} three people and [wounding]{Life.Injury#5=hurt} seven, Oklahoma authorities said.
        The [gunfire]{Conflict.Attack#6=shooting} began about 11:30 p.m. after an argument over a parked car, police Capt. Dana Whitlock said. Officers recovered more than 30 shell casings from the street, which was still strewn with folding chairs on Sunday morning.
        No one has been [arrested]{Justice.Arrest#7:negated=noarrest}, and detectives [investigating]{Justice.Investigation#8=probe} the case asked partygoers to share their phone videos.
    - language: zh
      date: 2023-06-19
      text: |
        美国塔尔萨街头聚会发生[枪击]{Conflict.Attack#1=shooting} 3[死]{Life.Death#2=deaths}8[伤]{Life.Injury#3=hurt}
        美国俄克拉何马州塔尔萨市警方18日说，该市北部一场街区聚会17日深夜发生[枪击]{Conflict.Attack#4=shooting}事件，造成3人[死亡]{Life.Death#5=deaths}、8人[受伤]{Life.Injury#6=hurt}，年龄最小的伤者只有14岁。
        警方称，一名男子因停车问题与人争执后，从车内取出手枪向人群[射击]{Conflict.Attack#7=shooting}。18日晚，24岁的嫌疑人特伦斯·科尔比在其亲属家中[落网]{Justice.Arrest#8=arrest}。
        当晚，数百名居民在事发街道举行[游行]{Conflict.Protest#9=march}，要求加强枪支管控。
    - language: vi
      date: 2023-06-20
      text: |
        Nghi phạm [xả súng]{Conflict.Attack#1=shooting} ở Oklahoma bị [truy tố]{Justice.Charge#2=charge}
        Công tố viên hạt Tulsa, Mỹ ngày 19/6 [truy tố]{Justice.Charge#3=charge} Terrence Colby, 24 tuổi, với cáo buộc [sát hại]{Life.Death#4=deaths} ba người tại một bữa tiệc đường phố cuối tuần qua.
        Colby bị [bắt]{Justice.Arrest#5=arrest} tối 18/6, gần một ngày sau khi [nổ súng]{Conflict.Attack#6=shooting} vào đám đông khoảng 200 người chỉ vì tranh cãi chỗ đỗ xe. Tám người khác [bị thương]{Life.Injury#7=hurt}, hai trong số đó vẫn nguy kịch.
        Nếu bị [kết tội]{Justice.Conviction#8:possible=guilty}, bị cáo có thể phải [lĩnh]{Justice.Sentence#9:possible=sentence} án tử hình theo luật của bang.
    - language: en
      date: 2023-06-17
      text: |
        Police: Multiple people [shot]{Conflict.Attack#1=shooting} in north Tulsa
        At least one person is [dead]{Life.Death#2=deaths} and several are [wounded]{Life.Injury#3=hurt} after [gunfire]{Conflict.Attack#4=shooting} at an outdoor gathering tonight, Tulsa police said. Residents are asked to avoid the area.
    - language: zh
      date: 2023-06-23
      text: |
        塔尔萨[枪击]{Conflict.Attack#1=shooting}案嫌疑人首次[出庭]{Justice.Trial#2=hearing} 供枪者[落网]{Justice.Arrest#3=cousin}
        被[控]{Justice.Charge#4=charge}三项[谋杀]{Life.Death#5=deaths}罪的美国男子科尔比22日通过视频[出庭]{Justice.Trial#6=hearing}，法官拒绝其[保释]{Justice.Release#7:negated=bail}。检方说，他在亲戚家[被捕]{Justice.Arrest#8=arrest}时，作案手枪就藏在床垫下。
        同一天，警方[逮捕]{Justice.Arrest#9=cousin}了他的表兄，此人涉嫌今年4月替他[购买]{Business.Purchase#10=gun}这支枪。在那场派对上[受伤]{Life.Injury#11=hurt}的8人中，已有5人出院。
        塔尔萨北区的紧张气氛并未消散。21日夜间，有人驾车向科尔比母亲的住宅[开枪]{Conflict.Attack#12=driveby}，所幸无人[受伤]{Life.Injury#13:negated=nohurt}，警方怀疑是报复。
        曾在[血案]{Conflict.Attack#14=shooting}次日带领居民[游行]{Conflict.Protest#15=march}的牧师伦纳德·盖恩斯呼吁各方克制。他说，社区本周六将到市政厅前再次[集会]{Conflict.Protest#16:possible=rally}。
- story: b14
  articles:
    - language: en
      date: 2023-06-18
      text: |
        [Fired]{Personnel.Departure#8=sacked} guard [shoots]{Conflict.Attack#1=shooting} up Fresno nightclub, two [dead]{Life.Death#2=deaths}
        Two people were [killed]{Life.Death#3=deaths} and five [wounded]{Life.Injury#4=hurt} Saturday night when a former security guard [fired]{Conflict.Attack#5=shooting} into the line outside a downtown Fresno nightclub, police in the California city said.
        Patrons tackled the man as he tried to reload, and officers [arrested]{Justice.Arrest#6=arrest} him at the scene. He was identified as Marco Delgadillo, 31, whom the club had [dismissed]{Personnel.Departure#7=sacked} in May for drinking on duty.
        "Those customers are the reason this wasn't far worse," Deputy Chief Alan Prewitt told reporters Sunday.
    - language: zh
      date: 2023-06-19
      text: |
        美国加州一夜总会外发生[枪击]{Conflict.Attack#1=shooting}案 2人[身亡]{Life.Death#2=deaths}
        当地时间17日晚10时许，美国加利福尼亚州弗雷斯诺市中心一家夜总会门外遭枪手[袭击]{Conflict.Attack#3=shooting}，一名经理和一名女顾客[死亡]{Life.Death#4=deaths}，另有6人[受伤]{Life.Injury#5=hurt}。
        据当地媒体报道，31岁的嫌疑人德尔加迪略曾在该店担任保安，上月遭[解雇]{Personnel.Departure#6=sacked}。他在更换弹匣时被顾客按倒，随后被警方[逮捕]{Justice.Arrest#7=arrest}。
        警方18日[搜查]{Justice.Investigation#8=search}了他的住所，又发现两支步枪和数百发子弹。
    - language: vi
      date: 2023-06-19
      text: |
        Khách hộp đêm tay không quật ngã kẻ [xả súng]{Conflict.Attack#1=shooting} ở Mỹ
        Ba người đang xếp hàng trước một hộp đêm tại thành phố Fresno, bang California đã lao vào khống chế tay súng vừa [bắn]{Conflict.Attack#2=shooting} [chết]{Life.Death#3=deaths} hai người tối 17-6.
        Vụ [tấn công]{Conflict.Attack#4=shooting} còn làm sáu người [bị thương]{Life.Injury#5=hurt}. Nghi phạm Marco Delgadillo, từng là bảo vệ tại đây, đang bị [giam]{Justice.Arrest#6=arrest} ở nhà tù hạt và dự kiến [ra tòa]{Justice.Trial#7:possible=hearing} vào thứ ba.
        Khi [khám xét]{Justice.Investigation#8=search} căn hộ của anh ta, cảnh sát thu được hai khẩu súng trường không đăng ký.
    - language: zh
      date: 2023-06-18
      text: |
        快讯：美国弗雷斯诺发生[枪击]{Conflict.Attack#1=shooting}
        据美国媒体报道，加州弗雷斯诺市中心当地时间17日晚有人[开枪]{Conflict.Attack#2=shooting}，至少1人[死亡]{Life.Death#3=deaths}、多人[受伤]{Life.Injury#4=hurt}。警方称已[控制]{Justice.Arrest#5=arrest}一名男子。
    - language: vi
      date: 2023-06-22
      text: |
        Cựu bảo vệ hộp đêm ở California từng dọa trả thù
        Marco Delgadillo đã [nhắn tin]{Contact.Message#1=threat} đe dọa người quản lý ngay trong ngày bị [đuổi việc]{Personnel.Departure#2=sacked}, công tố viên cho biết khi anh ta [hầu tòa]{Justice.Trial#3=court} hôm 20/6. Người quản lý này là một trong hai nạn nhân [thiệt mạng]{Life.Death#4=deaths}.
        Bị cáo bị [truy tố]{Justice.Charge#5=charge} 8 tội danh liên quan vụ [nổ súng]{Conflict.Attack#6=shooting}. Cuốn sổ tìm thấy lúc cảnh sát [lục soát]{Justice.Investigation#7=search} nơi ở còn ghi địa chỉ hai quán bar khác. Hồ sơ cho thấy năm 2019 anh ta từng bị [bắt]{Justice.Arrest#8=arrest2019} vì [hành hung]{Conflict.Attack#9=assault} hàng xóm.
        Thành phố Fresno hôm qua [trao]{Contest.Award#10=medal} huy chương dũng cảm cho ba vị khách đã ghì chặt tay súng cho tới khi hắn bị [bắt giữ]{Justice.Arrest#11=arrest}. "Tôi chỉ nghĩ tới em gái mình đang nằm đó", một người nói. Cô gái [bị thương]{Life.Injury#12=hurt} ở đùi và vừa được xuất viện.
- story: b15
  articles:
    - language: en
      date: 2025-03-11
      text: |
        China's Lanting Auto [names]{Personnel.Appointment#1=ceo} battery engineer as CEO
        Electric carmaker Lanting Auto has [appointed]{Personnel.Appointment#2=ceo} its technology chief, Shen Yuhang, as chief executive, turning to an engineer to steer it through a bruising price war.
        Shen, 44, replaces co-founder Gu Weimin, who [resigned]{Personnel.Departure#3=quit} for health reasons, the Hefei-based company said in a filing late on Monday. Deliveries [fell]{Business.Fall#4=deliveries} 18% last year as larger rivals crowded into its market.
        Investors welcomed the change, and the stock [jumped]{Business.Rise#5=shares} 7% in Hong Kong on Tuesday morning.
    - language: zh
      date: 2025-03-10
      text: |
        澜庭汽车换帅 沈宇航[出任]{Personnel.Appointment#1=ceo}首席执行官
        3月10日晚间，澜庭汽车公告称，联合创始人顾伟民因健康原因[辞去]{Personnel.Departure#2=quit}首席执行官职务，董事会已[聘任]{Personnel.Appointment#3=ceo}首席技术官沈宇航接任，即日生效。
        沈宇航生于1980年，2017年[加入]{Personnel.Appointment#4=joined}澜庭，长期主管电池研发。一名接近公司的人士透露，顾伟民的[离任]{Personnel.Departure#5=quit}早有征兆，他自春节后便未在合肥总部露面。
        2024年，澜庭交付量同比[下降]{Business.Fall#6=deliveries}18%，至今尚未实现盈利。
    - language: vi
      date: 2025-03-12
      text: |
        Hãng xe điện Lan Đình có tổng giám đốc mới
        Ông Thẩm Vũ Hàng, 44 tuổi, vừa được [bổ nhiệm]{Personnel.Appointment#1=ceo} làm tổng giám đốc Lan Đình, hãng xe điện có trụ sở tại Hợp Phì, Trung Quốc. Quyết định được công bố hôm 10/3, cùng lúc nhà đồng sáng lập Cố Vĩ Dân [từ chức]{Personnel.Departure#2=quit}.
        Cổ phiếu của hãng trên sàn Hong Kong [tăng]{Business.Rise#3=shares} hơn 8% trong phiên hôm qua.
        Trong thư [gửi]{Contact.Message#4=letter} nhân viên, ông Thẩm cho biết công ty sẽ [ra mắt]{Business.Launch#5:possible=model} một mẫu xe cỡ nhỏ giá rẻ tại Đông Nam Á trước cuối năm nay.
    - language: vi
      date: 2025-03-10
      text: |
        Tổng giám đốc hãng xe Lan Đình [từ nhiệm]{Personnel.Departure#1=quit}
        Hãng xe điện Trung Quốc Lan Đình tối 10-3 cho biết ông Cố Vĩ Dân đã [thôi chức]{Personnel.Departure#2=quit} tổng giám đốc. Giám đốc công nghệ của hãng được [chỉ định]{Personnel.Appointment#3=ceo} thay thế.
    - language: en
      date: 2025-03-14
      text: |
        New Lanting boss [cuts]{Business.Fall#1=prices} prices, reshuffles top team
        Four days after [taking over]{Personnel.Appointment#2=ceo} at Lanting Auto, Shen Yuhang has [lowered]{Business.Fall#3=prices} the price of its main sedan by 12% and parted with the executive who had opposed doing so.
        Sales chief Pan Lei [resigned]{Personnel.Departure#4=pan} on Thursday, the Chinese carmaker said, the second senior figure to go after the co-founder's [exit]{Personnel.Departure#5=quit}. Dealers had blamed him for last year's [slide]{Business.Fall#6=deliveries} in deliveries. Export manager Lin Qiao was [promoted]{Personnel.Appointment#7=lin} in his place.
        The shares [dropped]{Business.Fall#8=drop} 5% on Friday, giving back much of the [rally]{Business.Rise#9=shares} that greeted the engineer's [elevation]{Personnel.Appointment#10=ceo}.
        "He has been right about batteries ever since he [joined]{Personnel.Appointment#11=joined}, but he has never had to shift a car," said Shanghai analyst Victor Kuang. Much now rides on the budget hatchback that he promised, in a [note]{Contact.Message#12=letter} to staff, to [launch]{Business.Launch#13:possible=model} this year.
- story: b16
  articles:
    - language: en
      date: 2025-03-11
      text: |
        Lanting Auto [hires]{Personnel.Appointment#1=cfo} Hong Kong banker as finance chief
        Chinese electric vehicle maker Lanting Auto said on Monday it had [hired]{Personnel.Appointment#2=cfo} veteran investment banker Tang Jingyi as chief financial officer, filling a post that had been vacant for three months.
        Her predecessor, Ma Zhiqiang, was [sacked]{Personnel.Departure#3=sacked} in December after securities regulators began [investigating]{Justice.Investigation#4=probe} how the company booked government subsidies.
        Tang, 49, spent two decades advising mainland manufacturers on listings. Her first task will be to [raise]{Business.Investment#5:possible=funding} about 5 billion yuan ($690 million), two people familiar with the matter said.
    - language: zh
      date: 2025-03-11
      text: |
        投行老将唐静怡[加盟]{Personnel.Appointment#1=cfo}澜庭汽车
        空缺三个月后，澜庭汽车首席财务官一职终于有了人选。公司周一宣布，[任命]{Personnel.Appointment#2=cfo}唐静怡为首席财务官，分管财务及投资者关系。
        49岁的唐静怡此前是港岳证券董事总经理，上月底刚从该行[离职]{Personnel.Departure#3=leftbank}。澜庭原首席财务官马志强去年12月被[免职]{Personnel.Departure#4=sacked}，监管部门对公司补贴入账问题的[调查]{Justice.Investigation#5=probe}尚无结论。
        市场人士认为，此番[任命]{Personnel.Appointment#6=cfo}意在为年内拟进行的50亿元[融资]{Business.Investment#7:possible=funding}铺路。
    - language: vi
      date: 2025-03-12
      text: |
        Lan Đình [chiêu mộ]{Personnel.Appointment#1=cfo} nữ tướng tài chính
        Hãng ô tô điện Trung Quốc Lan Đình ngày 10-3 [bổ nhiệm]{Personnel.Appointment#2=cfo} bà Đường Tĩnh Di, người có 20 năm làm ngân hàng đầu tư ở Hong Kong, vào ghế giám đốc tài chính.
        Vị trí này bỏ trống từ khi ông Mã Chí Cường bị [cách chức]{Personnel.Departure#3=sacked} cuối năm ngoái vì những nghi vấn về sổ sách.
        Theo giới phân tích, lượng tiền mặt của hãng chỉ đủ dùng trong khoảng chín tháng, nên bà Đường sẽ phải sớm [huy động]{Business.Investment#4:possible=funding} 5 tỉ nhân dân tệ từ các quỹ trong nước và Trung Đông.
    - language: zh
      date: 2025-03-10
      text: |
        澜庭汽车：[聘任]{Personnel.Appointment#1=cfo}新任首席财务官
        澜庭汽车3月10日公告，唐静怡即日起[出任]{Personnel.Appointment#2=cfo}公司首席财务官，任期三年。
    - language: en
      date: 2025-03-16
      text: |
        Lanting's new finance chief courts Gulf money as predecessor is [held]{Justice.Arrest#1=held}
        Tang Jingyi has spent little of her first week at her desk. The former banker, [recruited]{Personnel.Appointment#2=cfo} to repair Lanting Auto's books, [flew]{Movement.Transport#3=gulf} to Abu Dhabi on Thursday and [met]{Contact.Meeting#4=funds} two state funds about a planned 5 billion yuan [fundraising]{Business.Investment#5:possible=funding}, people close to the carmaker said.
        Her pitch became harder on Saturday, when police in Hefei said they had [detained]{Justice.Arrest#6=held} the man she replaced. He was [ousted]{Personnel.Departure#7=sacked} late last year, soon after the start of a regulatory [inquiry]{Justice.Investigation#8=probe} into subsidy accounting.
        Tang has already [hired]{Personnel.Appointment#9=auditor} a head of internal audit, Kelvin Siu, who worked for her until she [left]{Personnel.Departure#10=leftbank} Gangyue Securities. The company's treasurer was [dismissed]{Personnel.Departure#11=treasurer} on Friday.
        "Her [appointment]{Personnel.Appointment#12=cfo} buys them a few months of patience, no more," one bondholder said.
- story: b17
  articles:
    - language: en
      date: 2022-05-05
      text: |
        Chile central bank [hikes]{Business.Rise#1=hike} rate more than expected
        Chile's central bank [raised]{Business.Rise#2=hike} its benchmark interest rate by 125 basis points to 8.25% on Thursday, surprising traders who had bet on a smaller move.
        The decision at the board's two-day [meeting]{Contact.Meeting#3=meeting} was unanimous. Annual inflation [climbed]{Business.Rise#4=inflation} to 9.4% in March, more than three times the target, driven by bread, cooking oil and fuel.
        "They are telling the market that they will not fall behind," said Santiago economist Paula Irarrazaval, who expects another [increase]{Business.Rise#5:possible=next} before the southern winter ends.
    - language: zh
      date: 2022-05-06
      text: |
        智利央行大幅[加息]{Business.Rise#1=hike}125个基点
        智利中央银行5日在货币政策[会议]{Contact.Meeting#2=meeting}后宣布，将基准利率从7%[上调]{Business.Rise#3=hike}至8.25%，幅度超出市场预期。
        该行在声明中说，受国际能源和粮食行情影响，智利3月通胀率已[升至]{Business.Rise#4=inflation}9.4%，短期内物价压力难以缓解。与此同时，作为该国主要出口商品的铜，价格近两周[下跌]{Business.Fall#5=copper}约8%。
        当地分析人士认为，借贷成本走高的影响将在下半年显现，建筑业和零售业恐怕首当其冲。
    - language: vi
      date: 2022-05-07
      text: |
        Chile [nâng]{Business.Rise#1=hike} lãi suất lên 8,25%
        Ngân hàng Trung ương Chile hôm 5/5 [tăng]{Business.Rise#2=hike} lãi suất cơ bản thêm 1,25 điểm phần trăm, trong nỗ lực kiềm chế giá cả tại quốc gia xuất khẩu đồng lớn nhất thế giới.
        Phản ứng trước quyết định này, chỉ số chứng khoán chính ở Santiago [giảm]{Business.Fall#3=stocks} 1,4% trong phiên cuối tuần. Hiệp hội doanh nghiệp nhỏ than phiền rằng nhiều thành viên không còn kham nổi chi phí vốn.
        Dù vậy, phần lớn chuyên gia dự báo lãi suất sẽ còn [tăng]{Business.Rise#4:possible=next} tiếp trong vài tháng tới.
    - language: vi
      date: 2022-05-06
      text: |
        Chile [tăng]{Business.Rise#1=hike} mạnh lãi suất
        Ngân hàng Trung ương Chile vừa [nâng]{Business.Rise#2=hike} lãi suất chủ chốt lên 8,25% vào sáng sớm nay, giờ Việt Nam. Mức này cao hơn dự báo của giới phân tích.
    - language: zh
      date: 2022-05-11
      text: |
        智利通胀破十 商业银行跟进[上调]{Business.Rise#1=mortgage}房贷利率
        智利三家大型商业银行10日将住房贷款利率[提高]{Business.Rise#2=mortgage}0.4个百分点，央行上周那次超预期[加息]{Business.Rise#3=hike}的影响开始传导至普通家庭。
        最新数据显示，该国4月通胀率[攀升]{Business.Rise#4=april}至10.5%，为近28年来首次达到两位数。此前，3月通胀率[升至]{Business.Rise#5=inflation}9.4%已令决策者不安，五名委员在那次[会议]{Contact.Meeting#6=meeting}上罕见地没有任何分歧。
        圣地亚哥股指在决议公布次日[下挫]{Business.Fall#7=stocks}1.4%，本周一又[跌]{Business.Fall#8=stocks2}2.1%。铜价的持续[走低]{Business.Fall#9=copper}也令出口商忧心。
        小企业协会代表10日[会见]{Contact.Meeting#10=minister}财政部官员，要求扩大贷款担保范围。多数机构预计，央行6月还将继续[加息]{Business.Rise#11:possible=next}。
- story: b18
  articles:
    - language: en
      date: 2022-09-07
      text: |
        Peso [rallies]{Business.Rise#1=peso} after Chile [lifts]{Business.Rise#2=hike} key rate to 10.75%
        Chile's peso [gained]{Business.Rise#3=peso} 1.2% against the dollar on Wednesday morning, a day after a divided central bank [raised]{Business.Rise#4=hike} borrowing costs by a full percentage point.
        Three of the five board members backed the [increase]{Business.Rise#5=hike}, according to a statement issued after their [meeting]{Contact.Meeting#6=meeting}. Policymakers now expect the economy to [shrink]{Business.Fall#7:possible=gdp} next year as households run down their savings.
        "This is probably close to the top, but nobody should count on relief soon," said Rodrigo Ossandon, a strategist at brokerage Andes Sur.
    - language: zh
      date: 2022-09-07
      text: |
        智利基准利率[升至]{Business.Rise#1=hike}10.75% 为二十余年来最高
        当地时间周二，智利央行决定[加息]{Business.Rise#2=hike}100个基点。本次议息[会议]{Contact.Meeting#3=meeting}上委员意见不一，五人中有两人对幅度持不同看法。
        官方数据显示，智利7月消费者价格指数同比[上涨]{Business.Rise#4=inflation}13.1%，食品和交通类涨幅居前；同月零售额则同比[下降]{Business.Fall#5=retail}逾一成。
        央行表示，今后的政策走向将取决于经济数据，并预计明年国内生产总值可能[萎缩]{Business.Fall#6:possible=gdp}0.5%至1.5%。
    - language: vi
      date: 2022-09-08
      text: |
        Lạm phát hai con số, Chile lại [tăng]{Business.Rise#1=hike} lãi suất
        Ngày 6-9, Ngân hàng Trung ương Chile [nâng]{Business.Rise#2=hike} lãi suất điều hành từ 9,75% lên 10,75%, sau khi giá tiêu dùng tháng 7 [tăng]{Business.Rise#3=inflation} hơn 13% so với cùng kỳ.
        Đồng peso đã [lên giá]{Business.Rise#4=peso} hơn 1% trong phiên hôm qua. Tuy nhiên, người vay tiền mua nhà đang chịu sức ép lớn vì các khoản nợ ở nước này thường được tính theo chỉ số giá.
        "Lương vừa về tài khoản là đã hết một nửa", chị Camila Soto, giáo viên ở Santiago, chia sẻ.
    - language: en
      date: 2022-09-06
      text: |
        Chile [raises]{Business.Rise#1=hike} rates by 100 basis points
        Chile's central bank [increased]{Business.Rise#2=hike} its policy rate to 10.75% on Tuesday in a split decision. Most economists polled had expected less.
    - language: vi
      date: 2022-09-12
      text: |
        Người Chile thắt lưng buộc bụng trước kỳ nghỉ Quốc khánh
        Các khu chợ ở Santiago vắng khác thường, dù chỉ còn một tuần nữa là tới dịp lễ lớn nhất năm. Số liệu mới cho thấy giá tiêu dùng tháng 8 [tăng]{Business.Rise#1=august} 14,1%, vượt cả mức [tăng]{Business.Rise#2=inflation} 13,1% của tháng liền trước.
        Chi phí vay cũng đắt hơn sau đợt [nâng]{Business.Rise#3=hike} lãi suất một điểm phần trăm vừa rồi. Quyết định ấy, được đưa ra trong một cuộc [họp]{Contact.Meeting#4=meeting} nhiều tranh cãi, chỉ giúp đồng peso [mạnh lên]{Business.Rise#5=peso} đúng một phiên. Hôm thứ sáu, đồng tiền này [mất giá]{Business.Fall#6=pesofall} 2,3%.
        Doanh số bán lẻ vốn đã [sụt]{Business.Fall#7=retail} hơn 10% trong tháng 7. Chuỗi siêu thị Buen Vecino cuối tuần qua [sa thải]{Business.Layoff#8=jobs} 400 nhân viên, với lý do kinh tế năm sau nhiều khả năng [suy giảm]{Business.Fall#9:possible=gdp}.
- story: b19
  articles:
    - language: en
      date: 2024-04-04
      text: |
        Sandwich stall blamed as 180 [fall ill]{Life.Illness#1=ill} in Nha Trang
        About 180 people, including a dozen foreign tourists, have been [sickened]{Life.Illness#2=ill} after eating banh mi from a popular stall in the Vietnamese beach city of Nha Trang, health officials said on Thursday.
        Most had eaten there on Tuesday morning. No [deaths]{Life.Death#3:negated=nodeaths} have been reported, although a pregnant woman remains in intensive care.
        City authorities have [suspended]{Politics.Ban#4=ban} the business while they [investigate]{Justice.Investigation#5=probe}, and samples of its pate and homemade mayonnaise are being tested for salmonella at the local Pasteur Institute.
    - language: zh
      date: 2024-04-05
      text: |
        越南芽庄逾200人食用法棍后[中毒]{Life.Illness#1=ill}
        越南庆和省卫生厅5日通报，芽庄市一家法棍面包店引发的食物[中毒]{Life.Illness#2=ill}事件已波及213人，其中包括4名中国游客，目前无人[死亡]{Life.Death#3:negated=nodeaths}。
        患者均在2日上午光顾过这家名为“六姑”的小店，随后被陆续[送往]{Movement.Transport#4=hospital}市内五家医院。检验人员在猪肝酱样本中检出沙门氏菌。
        涉事店铺已被责令[停业]{Politics.Ban#5=ban}。店主通过当地媒体致歉，并承诺[支付]{Business.Payment#6:possible=bills}全部医疗费用。
    - language: vi
      date: 2024-04-03
      text: |
        Hơn 90 người [ngộ độc]{Life.Illness#1=ill} sau khi ăn bánh mì ở Nha Trang
        Đến chiều 3/4, các bệnh viện tại TP Nha Trang ghi nhận 94 người bị [ngộ độc]{Life.Illness#2=ill}, tất cả đều ăn bánh mì của tiệm Cô Sáu trên đường Nguyễn Trãi vào sáng qua.
        Nhiều bệnh nhân được người nhà [đưa]{Movement.Transport#3=hospital} đi cấp cứu ngay trong đêm. Chủ tiệm cho biết hôm đó làm khoảng 600 ổ, pate và sốt trứng đều do gia đình tự chế biến.
        UBND thành phố đã [tạm đình chỉ]{Politics.Ban#4=ban} cơ sở này, đồng thời giao công an phối hợp ngành y tế [điều tra]{Justice.Investigation#5=probe} nguyên nhân.
    - language: en
      date: 2024-04-03
      text: |
        Dozens [sick]{Life.Illness#1=ill} in Vietnamese resort city
        At least 60 people have been [taken]{Movement.Transport#2=hospital} to hospital in Nha Trang with suspected food [poisoning]{Life.Illness#3=ill}, local media said on Wednesday. All had eaten sandwiches from one shop.
    - language: zh
      date: 2024-04-09
      text: |
        芽庄“六姑”面包店被[罚]{Justice.Fine#1=fine}9000万越南盾
        越南芽庄市政府8日对“六姑”面包店[罚款]{Justice.Fine#2=fine}9000万越南盾，此前的[停业]{Politics.Ban#3=ban}令继续有效。[调查]{Justice.Investigation#4=probe}认定，该店自制的猪肝酱在室温下放置过夜，是238名顾客[患病]{Life.Illness#5=ill}的原因。
        这次事件没有造成人员[死亡]{Life.Death#6:negated=nodeaths}。当初被[送医]{Movement.Transport#7=hospital}的患者中只剩11人留院，那名一度病危的孕妇7日顺利[产下]{Life.Birth#8=baby}一名女婴。店主已向医院[支付]{Business.Payment#9=paid}首笔费用3亿越南盾。
        风波未平，该市又有9名工人6日吃过路边摊的糯米饭后[中毒]{Life.Illness#10=ill2}，摊位随即被[查封]{Politics.Ban#11=ban2}。卫生部门表示，两起事件的食材来源不同，彼此并无关联。
- story: b20
  articles:
    - language: en
      date: 2024-09-21
      text: |
        Boy [dies]{Life.Death#1=death}, dozens [ill]{Life.Illness#2=ill} after school lunch in Vietnam
        A seven-year-old boy has [died]{Life.Death#3=death} and more than 70 other children are being treated for food [poisoning]{Life.Illness#4=ill} after a lunch of chicken and rice at a private primary school in Nha Trang, officials said on Saturday.
        The meal was served on Thursday by an outside caterer, whose licence has been [suspended]{Politics.Ban#5=ban}. Police have opened a criminal [inquiry]{Justice.Investigation#6=probe}.
        Parents, many still wearing hospital visitor badges, [protested]{Conflict.Protest#7=parents} at the school gate on Friday evening and demanded that the principal [resign]{Personnel.Departure#8:possible=resign}.
    - language: zh
      date: 2024-09-22
      text: |
        越南警方[立案]{Justice.Investigation#1=probe}彻查芽庄小学食物[中毒]{Life.Illness#2=ill}事件
        据越南媒体22日报道，芽庄市海燕小学集体食物[中毒]{Life.Illness#3=ill}事件中的患病学生已增至86人，一名7岁男童20日晚因抢救无效[死亡]{Life.Death#4=death}。
        警方[调查]{Justice.Investigation#5=probe}发现，供餐公司19日将凌晨煮好的鸡肉在常温下放置了近7个小时，该公司负责人已被[拘留]{Justice.Arrest#6=arrest}。
        越南卫生部已从胡志明市[派出]{Movement.Transport#7=experts}儿科专家组协助救治，多数患儿目前情况稳定，学校下周改为线上授课。
    - language: vi
      date: 2024-09-20
      text: |
        Nha Trang: 58 học sinh nghi [ngộ độc]{Life.Illness#1=ill} sau bữa trưa bán trú
        Sáng 20-9, Sở Y tế Khánh Hòa cho biết 58 học sinh Trường tiểu học Hải Yến có [triệu chứng]{Life.Illness#2=ill} đau bụng, nôn ói và sốt cao sau bữa cơm gà trưa hôm qua.
        Các em được [chuyển]{Movement.Transport#3=hospital} vào bệnh viện tỉnh từ chiều tối, trong đó một bé trai lớp 2 đang phải thở máy.
        Cơ quan chức năng đã niêm phong mẫu thức ăn lưu và [đình chỉ]{Politics.Ban#4=ban} hoạt động của Công ty suất ăn An Phú Gia. Nhà trường cũng [gửi]{Contact.Message#5=letter} thư xin lỗi tới toàn thể phụ huynh.
    - language: zh
      date: 2024-09-20
      text: |
        越南一小学数十名学生疑似食物[中毒]{Life.Illness#1=ill}
        据越南媒体20日上午报道，芽庄市一所小学约40名学生午餐后出现[呕吐]{Life.Illness#2=ill}等症状，已被[送医]{Movement.Transport#3=hospital}。原因尚不清楚。
    - language: vi
      date: 2024-09-25
      text: |
        Hiệu trưởng Trường Hải Yến [từ chức]{Personnel.Departure#1=quit}, thêm một người bị [bắt]{Justice.Arrest#2=cook}
        Bà Lê Thị Mỹ Dung, hiệu trưởng Trường tiểu học Hải Yến, đã [từ chức]{Personnel.Departure#3=quit} chiều 24/9, bốn ngày sau khi phụ huynh [tụ tập phản đối]{Conflict.Protest#4=parents} trước cổng trường. Bà nói không còn mặt mũi nào đứng trước học sinh sau cái [chết]{Life.Death#5=death} của cậu bé lớp 2.
        Mở rộng [điều tra]{Justice.Investigation#6=probe}, công an hôm nay [bắt]{Justice.Arrest#7=cook} bếp trưởng của đơn vị nấu suất ăn. Giám đốc công ty đã bị [tạm giữ]{Justice.Arrest#8=arrest} từ trước, còn bếp ăn vẫn bị [đình chỉ]{Politics.Ban#9=ban}.
        Trong 86 em [ngộ độc]{Life.Illness#10=ill}, 71 em đã về nhà, một phần nhờ phác đồ của nhóm bác sĩ được [cử]{Movement.Transport#11=experts} từ TP HCM ra.
        Cơ quan chức năng còn phát hiện hồi tháng 5, 12 trẻ ở một trường mầm non cũng bị [tiêu chảy]{Life.Illness#12=may} sau khi ăn cơm của công ty này. Khi đó, doanh nghiệp chỉ bị [phạt]{Justice.Fine#13=oldfine} 15 triệu đồng.
