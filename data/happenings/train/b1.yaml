- story: b01
  articles:
    - language: en
      date: 2023-04-12
      text: |
        Strong [quake]{Disaster.Earthquake#1=quake} [kills]{Life.Death#2=deaths} three in southern Peru
        A magnitude 6.4 [earthquake]{Disaster.Earthquake#3=quake} shook Peru's Arequipa region before dawn on Wednesday, [killing]{Life.Death#4=deaths} at least three people and [injuring]{Life.Injury#5=hurt} 28, the civil defence institute said.
        Dozens of adobe houses [collapsed]{Disaster.Damage#6=homes} in the coastal town of Camana, where residents spent the rest of the night in the main square. The navy said the [tremor]{Disaster.Earthquake#7=quake} had not generated a [tsunami]{Disaster.Natural#8:negated=tsunami}.
        The region was devastated in 2001 by a far stronger [earthquake]{Disaster.Earthquake#9=quake2001} that [killed]{Life.Death#10=deaths2001} more than 70 people.
    - language: zh
      date: 2023-04-13
      text: |
        秘鲁南部[地震]{Disaster.Earthquake#1=quake}已致5人[遇难]{Life.Death#2=deaths}
        秘鲁国家民防局12日晚通报，该国南部阿雷基帕大区当天凌晨发生的6.4级[地震]{Disaster.Earthquake#3=quake}已造成5人[死亡]{Life.Death#4=deaths}、41人[受伤]{Life.Injury#5=hurt}，约120间房屋[倒塌]{Disaster.Damage#6=homes}。
        据秘鲁地球物理研究所测定，震中位于卡马纳市西南约30公里的海域，震源深度35公里。[地震]{Disaster.Earthquake#7=quake}引发的山体[滑坡]{Disaster.Natural#8=slide}阻断了泛美公路部分路段，数百辆货车滞留。
        中国驻秘鲁大使馆表示，暂未收到中国公民[伤亡]{Life.Death#9:negated=chinese}的报告。
    - language: vi
      date: 2023-04-14
      text: |
        Peru [cứu trợ]{Response.Aid#1=aid} khẩn cấp vùng [động đất]{Disaster.Earthquake#2=quake}
        Chính phủ Peru ngày 13/4 đã [cấp phát]{Response.Aid#3=aid} 30 tấn lều bạt, chăn và lương thực cho người dân Camana, nơi gần 200 ngôi nhà bị [sập]{Disaster.Damage#4=homes} trong trận [động đất]{Disaster.Earthquake#5=quake} 6,4 độ một ngày trước đó.
        Số người [thiệt mạng]{Life.Death#6=deaths} đã tăng lên 7, trong khi 46 người [bị thương]{Life.Injury#7=hurt}. Tuyến đường ven biển bị chia cắt do [lở đất]{Disaster.Natural#8=slide} hiện mới thông được một làn.
        "Cả nhà tôi vẫn ngủ ngoài sân vì không ai dám vào trong", bà Rosa Quispe, 58 tuổi, nói với đài phát thanh địa phương.
    - language: en
      date: 2023-04-12
      text: |
        [Quake]{Disaster.Earthquake#1=quake} jolts Peru's southern coast
        An [earthquake]{Disaster.Earthquake#2=quake} with a preliminary magnitude of 6.2 struck off southern Peru early on Wednesday, sending people running into the streets. Local radio said one woman had been [killed]{Life.Death#3=deaths}.
    - language: zh
      date: 2023-04-17
      text: |
        秘鲁灾区再遇强[余震]{Disaster.Earthquake#1=after} 安置工作进展缓慢
        当地时间16日下午，秘鲁卡马纳附近海域发生5.1级[地震]{Disaster.Earthquake#2=after}，一座已成危房的教堂钟楼[坍塌]{Disaster.Damage#3=tower}，两名路人[受伤]{Life.Injury#4=hurt2}。这座海滨小城尚未从几天前的那场[强震]{Disaster.Earthquake#5=quake}中缓过来，不少人又搬回了广场。
        随着一名老人在医院不治，[主震]{Disaster.Earthquake#6=quake}的[遇难]{Life.Death#7=deaths}人数已增至8人，[受伤]{Life.Injury#8=hurt}的居民大多已出院。政府此前[发放]{Response.Aid#9=aid}的30吨帐篷和粮食远不够用，房屋[倒塌]{Disaster.Damage#10=homes}的家庭中仍有三分之一露宿街头。
        邻国智利15日[捐赠]{Response.Aid#11=chile}了12套净水设备。因[塌方]{Disaster.Natural#12=slide}中断的泛美公路已恢复双向通行。
        “2001年那次[地震]{Disaster.Earthquake#13=quake2001}之后，我们等了三年才住上新房。”渔民胡利奥·帕雷德斯说。
- story: b02
  articles:
    - language: en
      date: 2023-09-18
      text: |
        Arequipa schools [shut]{Business.Closure#1=schools} after Sunday night [earthquake]{Disaster.Earthquake#2=quake}
        Authorities in southern Peru [closed]{Business.Closure#3=schools} schools across Caylloma province on Monday, hours after a shallow magnitude 5.8 [quake]{Disaster.Earthquake#4=quake} rattled villages along the Colca Canyon.
        A 74-year-old farmer [died]{Life.Death#5=deaths} in his bed and 15 people were [hurt]{Life.Injury#6=hurt}, regional emergency chief Hernan Valdivia said. About 60 homes were [destroyed]{Disaster.Damage#7=homes}, most of them built of mud brick.
        Police [evacuated]{Response.Evacuation#8=tourists} some 90 tourists from lodges at the foot of the canyon, fearing [landslides]{Disaster.Natural#9:possible=slide} on the steep trails above.
    - language: zh
      date: 2023-09-19
      text: |
        秘鲁阿雷基帕发生5.8级[地震]{Disaster.Earthquake#1=quake} 2[死]{Life.Death#2=deaths}19[伤]{Life.Injury#3=hurt}
        当地时间17日21时许，秘鲁阿雷基帕大区卡伊略马省发生5.8级[地震]{Disaster.Earthquake#4=quake}，震源深度仅9公里，阿雷基帕市震感明显。
        当地应急部门18日说，目前已确认2人[死亡]{Life.Death#5=deaths}、19人[受伤]{Life.Injury#6=hurt}，80余户民房[损毁]{Disaster.Damage#7=homes}。著名景点科尔卡峡谷内的近百名游客已被[转移]{Response.Evacuation#8=tourists}至奇瓦伊镇。
        截至18日傍晚，震区共记录到[余震]{Disaster.Earthquake#9=aftershocks}23次，专家提醒居民暂时远离土坯建筑。
    - language: vi
      date: 2023-09-19
      text: |
        Du khách [sơ tán]{Response.Evacuation#1=tourists} trong đêm vì [động đất]{Disaster.Earthquake#2=quake} ở Peru
        Khoảng 90 du khách, phần lớn là người châu Âu, phải [sơ tán]{Response.Evacuation#3=tourists} khỏi hẻm núi Colca sau khi [động đất]{Disaster.Earthquake#4=quake} mạnh 5,8 độ xảy ra ở vùng Arequipa, miền nam Peru tối 17-9 (giờ địa phương).
        Theo giới chức, hai người dân đã [tử vong]{Life.Death#5=deaths} và khoảng 20 người [bị thương]{Life.Injury#6=hurt}. Hơn 20 [dư chấn]{Disaster.Earthquake#7=aftershocks} nối tiếp nhau khiến nhiều gia đình chưa dám về nhà, dù nhiệt độ ban đêm xuống gần 0 độ C.
        Toàn bộ trường học tại tỉnh Caylloma đã [đóng cửa]{Business.Closure#8=schools} để kỹ sư kiểm tra kết cấu.
    - language: zh
      date: 2023-09-18
      text: |
        快讯：秘鲁南部发生[地震]{Disaster.Earthquake#1=quake}
        据秘鲁媒体报道，该国南部山区当地时间17日晚发生[地震]{Disaster.Earthquake#2=quake}，初步测定震级为5.7级。已知有数人[受伤]{Life.Injury#3=hurt}，部分村镇通信中断。
    - language: vi
      date: 2023-09-22
      text: |
        Dân vùng núi Peru co ro trong lều sau [động đất]{Disaster.Earthquake#1=quake}
        Năm đêm liền, gia đình ông Mateo Huanca ở tỉnh Caylloma phải ngủ cạnh chuồng lạc đà, vì căn nhà đất của họ nằm trong số hơn 100 nhà bị [hư hại]{Disaster.Damage#2=homes}. Cơn [địa chấn]{Disaster.Earthquake#3=quake} đã [cướp đi sinh mạng]{Life.Death#4=deaths} của hai người cùng làng với ông.
        Sáng 21/9, một trận [động đất]{Disaster.Earthquake#5=quake2} khác mạnh 4,6 độ xảy ra ở tỉnh Castilla kế bên, làm một phụ nữ [bị thương]{Life.Injury#6=woman}. Các nhà khoa học nói nó bắt nguồn từ một đứt gãy riêng, không thuộc chuỗi [dư chấn]{Disaster.Earthquake#7=aftershocks} những ngày qua.
        Cùng ngày, quân đội [sơ tán]{Response.Evacuation#8=village} 40 hộ ở làng Maca do sườn núi xuất hiện vết nứt dài. Hội Chữ thập đỏ đã [phát]{Response.Aid#9=blankets} 1.500 tấm chăn, song các trường học vẫn [đóng cửa]{Business.Closure#10=schools}.
        Chủ các nhà nghỉ cho biết từ hôm du khách được [đưa]{Response.Evacuation#11=tourists} khỏi hẻm núi, họ chưa đón thêm ai.
- story: b03
  articles:
    - language: en
      date: 2024-07-17
      text: |
        Six [dead]{Life.Death#1=deaths} in southern China factory [blaze]{Disaster.Fire#2=fire}
        A [fire]{Disaster.Fire#3=fire} tore through a toy factory in the manufacturing hub of Dongguan on Tuesday, [killing]{Life.Death#4=deaths} six workers on the night shift, state media reported.
        Firefighters [rescued]{Response.Rescue#5=rescue} 14 people from the roof of the five-storey building, some of whom had wrapped themselves in wet curtains. Survivors told a local newspaper that one stairwell had been stacked with cartons.
        Police have [detained]{Justice.Arrest#6=owner} the owner, a 52-year-old man surnamed Luo, and the Guangdong provincial government is [investigating]{Justice.Investigation#7=probe} the cause.
    - language: zh
      date: 2024-07-16
      text: |
        东莞一玩具厂凌晨[起火]{Disaster.Fire#1=fire} 致4人[死亡]{Life.Death#2=deaths}
        今天凌晨2时40分许，东莞市清溪镇鸿彩玩具有限公司三楼注塑车间发生[火灾]{Disaster.Fire#3=fire}。消防部门[调派]{Movement.Transport#4=crews}26辆消防车到场，于5时许将明火扑灭，过火面积约900平方米。
        据镇政府通报，现场共[救出]{Response.Rescue#5=rescue}被困人员14名，另有4人不幸[遇难]{Life.Death#6=deaths}、7人[受伤]{Life.Injury#7=hurt}，其中2人仍在重症监护室。
        记者看到，厂房外墙已被熏黑，周边拉起了警戒线。目前，[起火]{Disaster.Fire#8=fire}原因正在[调查]{Justice.Investigation#9=probe}中。
    - language: vi
      date: 2024-07-18
      text: |
        Trung Quốc [tạm giữ]{Justice.Arrest#1=owner} chủ xưởng đồ chơi sau vụ [cháy]{Disaster.Fire#2=fire}
        Công an thành phố Đông Quản, tỉnh Quảng Đông hôm qua cho biết đã [tạm giữ]{Justice.Arrest#3=owner} ông La, 52 tuổi, chủ nhà máy đồ chơi Hồng Thải, nơi xảy ra [hỏa hoạn]{Disaster.Fire#4=fire} rạng sáng 16/7.
        Sáu công nhân đã [thiệt mạng]{Life.Death#5=deaths}, trong đó hai người trút hơi thở cuối cùng tại bệnh viện. Năm người khác bị [bỏng]{Life.Injury#6=hurt} đang được điều trị.
        Theo truyền thông địa phương, cơ sở này từng bị [phạt]{Justice.Fine#7=oldfine} 30.000 nhân dân tệ hồi năm ngoái vì chất hàng chắn lối thoát hiểm.
    - language: vi
      date: 2024-07-16
      text: |
        [Cháy]{Disaster.Fire#1=fire} nhà máy ở Quảng Đông, ít nhất 2 người [chết]{Life.Death#2=deaths}
        Một xưởng sản xuất đồ chơi tại Đông Quản, Trung Quốc [bốc cháy]{Disaster.Fire#3=fire} rạng sáng nay, làm ít nhất hai người [thiệt mạng]{Life.Death#4=deaths}. Lính cứu hỏa đang [giải cứu]{Response.Rescue#5=rescue} những công nhân kẹt trên sân thượng.
    - language: en
      date: 2024-07-21
      text: |
        Dongguan [shuts]{Business.Closure#1=shut} 140 workshops in safety sweep
        Inspectors in Dongguan have [closed]{Business.Closure#2=shut} 140 workshops with barred windows or blocked stairs since the toy plant [disaster]{Disaster.Fire#3=fire} that [claimed]{Life.Death#4=deaths} six lives, the southern Chinese city said on Sunday.
        Two township safety officials were [detained]{Justice.Arrest#5=officials} on Saturday on suspicion of taking [bribes]{Crime.Fraud#6=bribes} to pass the building. The man who ran it is already in [custody]{Justice.Arrest#7=owner}. Records show that he never cleared the exits despite a 30,000 yuan [penalty]{Justice.Fine#8=oldfine}, according to a person briefed on the provincial [inquiry]{Justice.Investigation#9=probe}.
        The sweep did not prevent a [fire]{Disaster.Fire#10=fire2} at a furniture warehouse in Houjie township on Friday, in which a watchman was [injured]{Life.Injury#11=watchman}.
        "I still smell the smoke when I lie down," said Wei Chunmei, a packer who was [plucked]{Response.Rescue#12=rescue} from the roof that night. Her sister is among five workers still being treated for [burns]{Life.Injury#13=hurt}.
- story: b04
  articles:
    - language: en
      date: 2024-07-17
      text: |
        Ningbo garment plant [fire]{Disaster.Fire#1=fire} [kills]{Life.Death#2=deaths} three
        Three people [died]{Life.Death#3=deaths} when a clothing factory caught [fire]{Disaster.Fire#4=fire} in the eastern Chinese port city of Ningbo on Tuesday afternoon, district officials said.
        Videos posted online showed black smoke rolling over an elevated highway as part of the roof [caved in]{Disaster.Damage#5=roof}. About 300 residents of neighbouring apartment blocks were [evacuated]{Response.Evacuation#6=evac} to a school.
        An initial [investigation]{Justice.Investigation#7=probe} found that sparks had fallen on bales of fabric while contractors were repairing a lift, and two welders have been [detained]{Justice.Arrest#8=welders}.
    - language: zh
      date: 2024-07-17
      text: |
        宁波通报服装厂[火灾]{Disaster.Fire#1=fire}：两名电焊工被[刑拘]{Justice.Arrest#2=welders}
        宁波市海曙区应急管理局17日通报，昨天15时20分左右，该区集士港镇锦澜服饰公司仓库[起火]{Disaster.Fire#3=fire}，造成3人[死亡]{Life.Death#4=deaths}、5人[受伤]{Life.Injury#5=hurt}。
        经初步[调查]{Justice.Investigation#6=probe}，[事故]{Disaster.Fire#7=fire}系外包人员在维修货梯时违规动火所致。两名无证电焊工已被公安机关刑事[拘留]{Justice.Arrest#8=welders}。
        事发后紧急[疏散]{Response.Evacuation#9=evac}的周边300余名居民今晨已陆续[返回]{Movement.Transport#10=return}家中，环保部门监测显示，附近空气质量未见异常。
    - language: vi
      date: 2024-07-18
      text: |
        [Cháy]{Disaster.Fire#1=fire} xưởng may ở Chiết Giang, 4 người [chết]{Life.Death#2=deaths}
        Số người [tử vong]{Life.Death#3=deaths} trong vụ [cháy]{Disaster.Fire#4=fire} công ty may Cẩm Lan ở thành phố Ninh Ba, miền đông Trung Quốc đã tăng lên 4, giới chức thông báo sáng nay.
        Ngọn [lửa]{Disaster.Fire#5=fire} bùng lên chiều 16/7 từ kho vải ở tầng một rồi lan nhanh, làm [sập]{Disaster.Damage#6=roof} khoảng 500 m2 mái tôn. Bốn công nhân [bị thương]{Life.Injury#7=hurt} hiện đã qua cơn nguy kịch.
        Cảnh sát đã [bắt]{Justice.Arrest#8=welders} hai thợ hàn không có chứng chỉ hành nghề. Doanh nghiệp cam kết sẽ [bồi thường]{Business.Payment#9:possible=comp} cho gia đình các nạn nhân.
    - language: zh
      date: 2024-07-16
      text: |
        宁波海曙一企业仓库[着火]{Disaster.Fire#1=fire} 现场浓烟滚滚
        今天下午3点多，海曙区一家服装企业突发[火情]{Disaster.Fire#2=fire}，已有2人[受伤]{Life.Injury#3=hurt}。附近小区居民正在[疏散]{Response.Evacuation#4=evac}，请过往车辆绕行。
    - language: en
      date: 2024-07-22
      text: |
        Clothing firm's boss [held]{Justice.Arrest#1=boss} as Ningbo families are [paid]{Business.Payment#2=paid}
        Police in Ningbo have [arrested]{Justice.Arrest#3=boss} the general manager of Jinlan Garments, saying he knew that the men repairing his goods lift had no permits. The pair have been in [detention]{Justice.Arrest#4=welders} since shortly after their sparks [ignited]{Disaster.Fire#5=fire} the fabric store.
        The company on Monday [paid]{Business.Payment#6=paid} 1.5 million yuan to each of the families of the four people who [perished]{Life.Death#7=deaths}. Two of those [injured]{Life.Injury#8=hurt} remain in hospital.
        Officials leading the [inquiry]{Justice.Investigation#9=probe} said the sprinklers had been turned off, and that the steel roof [came down]{Disaster.Damage#10=roof} within 20 minutes. Neighbours, who were [ordered out]{Response.Evacuation#11=evac} for a night, want the site moved away from their homes.
        It was not the firm's first [fire]{Disaster.Fire#12=fire2020}. A smaller one [damaged]{Disaster.Damage#13=cutting} its cutting room in 2020, former employees said.
- story: b05
  articles:
    - language: en
      date: 2023-08-22
      text: |
        Karrinda [buys]{Business.Purchase#1=deal} New Zealand dairy maker for A$640 million
        Australian food group Karrinda Foods said on Tuesday it had [acquired]{Business.Purchase#2=deal} Hamilton-based Totara Vale Dairy for A$640 million, giving it two milk powder plants and a foothold in Asian infant formula.
        The Melbourne company [raised]{Business.Investment#3=raising} A$300 million from institutional shareholders to help fund the [takeover]{Business.Purchase#4=deal}, its biggest since it [bought]{Business.Purchase#5=cheese} a Tasmanian cheesemaker in 2019.
        Chief executive Fiona Marchant said there would be no job [cuts]{Business.Layoff#6:negated=nocuts} among Totara Vale's 850 staff, and that the brand would stay.
    - language: zh
      date: 2023-08-22
      text: |
        澳洲卡林达6.4亿澳元[收购]{Business.Purchase#1=deal}新西兰乳企
        澳大利亚卡林达食品集团周二公告，已从创始人家族手中[购得]{Business.Purchase#2=deal}新西兰托塔拉谷乳业全部股权，作价6.4亿澳元，约合30亿元人民币。
        托塔拉谷[成立]{Business.Founding#3=founded}于1987年，近四成收入来自中国市场。受奶粉需求疲软影响，其上一财年净利润[下滑]{Business.Fall#4=profit}27%。
        卡林达首席执行官菲奥娜·马钱特表示，此次[并购]{Business.Purchase#5=deal}完成后，集团计划再[投资]{Business.Investment#6:possible=expand}8000万澳元扩建汉密尔顿工厂，主攻高端婴幼儿配方产品。
    - language: vi
      date: 2023-08-23
      text: |
        Hãng sữa Totara Vale [về tay]{Business.Purchase#1=deal} tập đoàn Australia
        Karrinda Foods hôm 22/8 thông báo đã [mua lại]{Business.Purchase#2=deal} Totara Vale, nhà sản xuất sữa bột của New Zealand, với giá 640 triệu AUD (gần 9.800 tỷ đồng).
        Để có tiền cho thương vụ, tập đoàn này [huy động]{Business.Investment#3=raising} 300 triệu AUD từ các cổ đông tổ chức. Ban lãnh đạo khẳng định sẽ không [sa thải]{Business.Layoff#4:negated=nocuts} nhân viên nào, dù lợi nhuận năm qua của hãng sữa [giảm]{Business.Fall#5=profit} hơn một phần tư.
        Sản phẩm của Totara Vale hiện có mặt tại khoảng 2.000 cửa hàng mẹ và bé ở Việt Nam.
    - language: vi
      date: 2023-08-22
      text: |
        Karrinda [mua]{Business.Purchase#1=deal} một hãng sữa New Zealand
        Tập đoàn thực phẩm Úc Karrinda sáng 22-8 cho biết đã [thâu tóm]{Business.Purchase#2=deal} Công ty Totara Vale với giá hơn 600 triệu đô la Úc. Các điều khoản chi tiết chưa được công bố.
    - language: zh
      date: 2023-08-28
      text: |
        [易主]{Business.Purchase#1=deal}不到一周 托塔拉谷更换掌门人
        新西兰乳企托塔拉谷周一宣布，创始人之子、总经理休·麦克雷已[辞职]{Personnel.Departure#2=quit}，新东家[任命]{Personnel.Appointment#3=newboss}其乳品部门负责人安娜·福赛思接替。这家1987年[创立]{Business.Founding#4=founded}的企业由此告别家族管理。
        为了这笔6.4亿澳元的[收购]{Business.Purchase#5=deal}，卡林达曾向机构股东折价[募资]{Business.Investment#6=raising}，其股价上周累计[下跌]{Business.Fall#7=shares}6%。有基金经理质疑，标的利润[缩水]{Business.Fall#8=profit}近三成，出价明显偏高，而四年前[买下]{Business.Purchase#9=cheese}的那家奶酪厂至今回报平平。
        卡林达并未就此收手，25日又以2200万澳元[购入]{Business.Purchase#10=canning}奥克兰一家制罐厂。福赛思当天对员工重申不会[裁员]{Business.Layoff#11:negated=nocuts}，8000万澳元的扩产[投资]{Business.Investment#12:possible=expand}也将按计划推进。
- story: b06
  articles:
    - language: en
      date: 2023-08-22
      text: |
        Queensland nut grower [sold]{Business.Purchase#1=deal} to Karrinda Foods
        Bundaberg's largest macadamia business has changed hands, with Melbourne's Karrinda Foods announcing this morning that it has [bought]{Business.Purchase#2=deal} Redgate Orchards for A$115 million.
        The [sale]{Business.Purchase#3=deal} covers 2,400 hectares of trees and a cracking plant that [opened]{Business.Founding#4=plant} only two years ago. It comes at a hard time for growers, who have watched farm-gate prices [plunge]{Business.Fall#5=prices} by more than half since 2020.
        Redgate managing director Colin Baxter, 68, will [retire]{Personnel.Departure#6:possible=retire} at Christmas. "The trees need an owner with deeper pockets than mine," he said.
    - language: zh
      date: 2023-08-23
      text: |
        卡林达食品[买下]{Business.Purchase#1=deal}昆士兰夏威夷果种植商
        澳大利亚卡林达食品集团22日宣布，以1.15亿澳元现金[收购]{Business.Purchase#2=deal}位于昆士兰州班达伯格的雷德盖特果园公司，由此进入坚果行业。
        由于全球供应过剩，夏威夷果产地价格三年来[下跌]{Business.Fall#3=prices}逾五成，不少果园经营困难。分析人士认为，卡林达此时出手，看中的是低估值以及亚洲零食市场的长期需求。
        根据安排，雷德盖特总经理科林·巴克斯特将于年底[退休]{Personnel.Departure#4:possible=retire}，现有140名员工全部留用。
    - language: vi
      date: 2023-08-24
      text: |
        Karrinda [thâu tóm]{Business.Purchase#1=deal} 2.400 ha mắc ca
        Tập đoàn thực phẩm Karrinda của Úc vừa [mua]{Business.Purchase#2=deal} toàn bộ Công ty Redgate Orchards ở bang Queensland với giá 115 triệu đô la Úc, theo thông cáo ngày 22-8.
        Ngoài vườn cây, bên mua còn tiếp quản nhà máy tách vỏ [khánh thành]{Business.Founding#3=plant} năm 2021, công suất 12.000 tấn mỗi năm. Mức giá này được coi là rẻ, do giá mắc ca đã [lao dốc]{Business.Fall#4=prices} suốt ba năm qua.
        Đại diện Karrinda cho hay hãng dự kiến [ra mắt]{Business.Launch#5:possible=milk} dòng sữa hạt tại Đông Nam Á vào năm sau.
    - language: en
      date: 2023-08-22
      text: |
        Karrinda [acquires]{Business.Purchase#1=deal} macadamia producer
        Karrinda Foods has [purchased]{Business.Purchase#2=deal} privately held Redgate Orchards, it told the Australian stock exchange on Tuesday. It gave no earnings forecast for the business.
    - language: vi
      date: 2023-08-26
      text: |
        Nhà vườn mắc ca Australia lo bị ép giá
        Khoảng 120 nông dân vùng Bundaberg hôm 25/8 [họp]{Contact.Meeting#1=growers} với đại diện Karrinda, vài ngày sau khi doanh nghiệp mắc ca lớn nhất địa phương [về tay]{Business.Purchase#2=deal} tập đoàn này. Phần lớn họ phụ thuộc vào xưởng tách vỏ mà chủ cũ [mở]{Business.Founding#3=plant} cách đây hai năm.
        Giá hạt tại vườn đã [giảm]{Business.Fall#4=prices} quá nửa, khiến nhiều hộ không trụ nổi. Hồi tháng 6, gia đình bà Helen Marsh phải [bán]{Business.Purchase#5=marsh} 60 ha cho một quỹ hưu trí Canada. "Ông Colin còn phải [bán]{Business.Purchase#6=deal} cả cơ nghiệp thì chúng tôi cầm cự sao được", bà nói về vị giám đốc sắp [nghỉ hưu]{Personnel.Departure#7:possible=retire}.
        Cuối buổi, hai bên [ký]{Contact.Agreement#8=supply} hợp đồng bao tiêu ba năm. Karrinda cho biết hãng cần nguồn nguyên liệu ổn định cho dòng sữa hạt sẽ [trình làng]{Business.Launch#9:possible=milk} năm tới.
- story: b07
  articles:
    - language: en
      date: 2024-05-15
      text: |
        Vietnam property boss [jailed]{Justice.Sentence#1=sentence} for 20 years over land [scam]{Crime.Fraud#2=fraud}
        A court in Da Nang has [sentenced]{Justice.Sentence#3=sentence} a real estate executive to 20 years in prison for [cheating]{Crime.Fraud#4=fraud} more than 200 buyers out of 186 billion dong ($7.3 million), state media said on Wednesday.
        Pham Thi Kieu Oanh, 46, was found [guilty]{Justice.Conviction#5=guilty} on Tuesday at the end of a two-day [trial]{Justice.Trial#6=trial}. Prosecutors said the seaside plots in her brochures existed only on paper.
        Oanh, who was [arrested]{Justice.Arrest#7=arrest} in November 2022, intends to [appeal]{Justice.Appeal#8:possible=appeal}, her lawyer said.
    - language: zh
      date: 2024-05-16
      text: |
        越南岘港一房企女老板因[诈骗]{Crime.Fraud#1=fraud}[获刑]{Justice.Sentence#2=sentence}20年
        据越南媒体报道，岘港市人民法院14日一审[判处]{Justice.Sentence#3=sentence}金沙地产公司董事长范氏娇莺有期徒刑20年，并责令其向被害人[退赔]{Justice.Fine#4=repay}全部款项。
        法院查明，2019年至2021年间，范氏娇莺虚构滨海住宅项目，[骗取]{Crime.Fraud#5=fraud}214名购房者共计1860亿越南盾，约合5300万元人民币。2022年11月，她在岘港机场被警方[抓获]{Justice.Arrest#6=arrest}。
        [庭审]{Justice.Trial#7=trial}期间，上百名被害人到场旁听，法院不得不在院内加设屏幕。
    - language: vi
      date: 2024-05-14
      text: |
        Vẽ dự án "ma", nữ chủ tịch [lãnh]{Justice.Sentence#1=sentence} 20 năm tù
        Chiều 14-5, sau hai ngày [xét xử]{Justice.Trial#2=trial}, TAND TP Đà Nẵng [tuyên phạt]{Justice.Sentence#3=sentence} Phạm Thị Kiều Oanh (46 tuổi, chủ tịch Công ty địa ốc Kim Sa) 20 năm tù về tội [lừa đảo]{Crime.Fraud#4=fraud} chiếm đoạt tài sản.
        Theo cáo trạng, Oanh thuê người vẽ bản đồ phân lô trên đất của người khác ở quận Ngũ Hành Sơn rồi [chiếm đoạt]{Crime.Fraud#5=fraud} 186 tỉ đồng của 214 khách hàng. Tòa buộc bị cáo [bồi thường]{Justice.Fine#6=repay} toàn bộ số tiền này.
        Nói lời sau cùng, Oanh bật khóc và xin lỗi các bị hại.
    - language: en
      date: 2024-05-14
      text: |
        Da Nang developer [handed]{Justice.Sentence#1=sentence} 20-year term
        A Vietnamese court [jailed]{Justice.Sentence#2=sentence} the chairwoman of a property company for 20 years on Tuesday for [fraud]{Crime.Fraud#3=fraud}, state television reported. It gave no further details.
    - language: zh
      date: 2024-05-20
      text: |
        岘港“纸上楼盘”案再起波澜 一名公证员[被捕]{Justice.Arrest#1=notary}
        越南岘港警方20日通报，已[逮捕]{Justice.Arrest#2=notary}公证员阮文胜，他涉嫌[收受]{Crime.Fraud#3=bribe}金沙地产12亿越南盾，为虚假合同办理公证。这条线索是该公司女董事长在[受审]{Justice.Trial#4=trial}时当庭供出的。
        她已因[诈骗]{Crime.Fraud#5=fraud}200多名购房者被[判]{Justice.Sentence#6=sentence}20年，并于17日正式提起[上诉]{Justice.Appeal#7=filed}。其律师称，她自[落网]{Justice.Arrest#8=arrest}以来一直配合警方，量刑过重。
        购房者更关心的是钱。法院虽[判令]{Justice.Fine#9=repay}全额退赔，但已查封的资产只够偿还约四分之一。数十人周末在公司旧址前[抗议]{Conflict.Protest#10=buyers}，要求追回其亲属名下的房产。
        该公司原销售主管去年已因另一起合同[诈骗]{Crime.Fraud#11=fraud2}在广南省[获刑]{Justice.Sentence#12=sales}7年。
- story: b08
  articles:
    - language: en
      date: 2024-05-17
      text: |
        Da Nang bank teller [gets]{Justice.Sentence#1=sentence} 16 years for draining accounts
        A former bank teller was [sentenced]{Justice.Sentence#2=sentence} to 16 years in prison in central Vietnam on Friday for [embezzling]{Crime.Fraud#3=fraud} 41 billion dong ($1.6 million) from elderly savers.
        Le Quoc Thinh, 33, pleaded [guilty]{Justice.Conviction#4=guilty} before the Da Nang People's Court, saying he had forged signatures on withdrawal slips to feed an online gambling habit.
        His employer, Song Han Commercial Bank, [fired]{Personnel.Departure#5=fired} him last year after an internal audit and has since [reimbursed]{Business.Payment#6=refund} all 27 customers, the court heard.
    - language: zh
      date: 2024-05-18
      text: |
        [侵吞]{Crime.Fraud#1=fraud}储户存款 越南一银行柜员被[判]{Justice.Sentence#2=sentence}16年
        越南岘港市人民法院17日公开[审理]{Justice.Trial#3=trial}一起银行职员[贪污]{Crime.Fraud#4=fraud}案，当庭[判处]{Justice.Sentence#5=sentence}被告人黎国盛有期徒刑16年。
        现年33岁的黎国盛原为韩江商业银行柜员。检方称，他专挑不使用手机银行的老年客户下手，两年间[侵占]{Crime.Fraud#6=fraud}存款410亿越南盾，几乎全部用于网络赌博，去年6月[被捕]{Justice.Arrest#7=arrest}。
        涉事银行已向27名储户全额[赔付]{Business.Payment#8=refund}本息，并表示已收紧柜面取款的复核流程。
    - language: vi
      date: 2024-05-17
      text: |
        Giao dịch viên [tham ô]{Crime.Fraud#1=fraud} 41 tỷ đồng để đánh bạc
        Sáng nay, Lê Quốc Thịnh, 33 tuổi, cựu nhân viên Ngân hàng Sông Hàn, bị TAND TP Đà Nẵng [phạt]{Justice.Sentence#2=sentence} 16 năm tù về tội [Tham ô]{Crime.Fraud#3=fraud} tài sản.
        Tại [phiên tòa]{Justice.Trial#4=trial}, Thịnh [nhận tội]{Justice.Conviction#5=guilty} và khai đã giả chữ ký của 27 khách hàng cao tuổi. Sự việc vỡ lở khi một cụ bà đến tất toán sổ tiết kiệm; Thịnh bị [đuổi việc]{Personnel.Departure#6=fired} rồi bị [bắt]{Justice.Arrest#7=arrest} vào tháng 6/2023.
        Bị cáo được giảm nhẹ hình phạt do gia đình đã [nộp]{Business.Payment#8=family} 9 tỷ đồng khắc phục hậu quả.
    - language: zh
      date: 2024-05-17
      text: |
        岘港一银行前职员一审[获刑]{Justice.Sentence#1=sentence}
        据越南媒体刚刚报道，一名[侵吞]{Crime.Fraud#2=fraud}客户存款的银行前职员17日上午在岘港被[判处]{Justice.Sentence#3=sentence}16年监禁。被告人当庭[认罪]{Justice.Conviction#4=guilty}。
    - language: vi
      date: 2024-05-22
      text: |
        Thêm một cán bộ Ngân hàng Sông Hàn bị [bắt]{Justice.Arrest#1=super}
        Ngày 22-5, Công an TP Đà Nẵng [khởi tố]{Justice.Charge#2=charge}, [bắt tạm giam]{Justice.Arrest#3=super} bà Võ Thị Hạnh, cựu kiểm soát viên Ngân hàng Sông Hàn, về hành vi thiếu trách nhiệm. Bà Hạnh đã duyệt hơn 90 phiếu rút tiền mang chữ ký giả, tạo điều kiện cho cấp dưới [chiếm đoạt]{Crime.Fraud#4=fraud} 41 tỉ đồng.
        Nam nhân viên này vừa [lãnh]{Justice.Sentence#5=sentence} 16 năm tù, sau gần một năm bị [tạm giam]{Justice.Arrest#6=arrest}. Chính lời khai của anh ta tại [phiên xử]{Justice.Trial#7=trial} đã khiến tòa kiến nghị làm rõ vai trò của người kiểm soát.
        Ngân hàng cho biết đã [cách chức]{Personnel.Departure#8=branch} giám đốc chi nhánh hôm đầu tuần. Theo đơn vị này, các cụ gửi tiền đều đã được [hoàn trả]{Business.Payment#9=refund} đủ, nhưng số thu hồi mới chỉ có 9 tỉ đồng do người nhà bị cáo [nộp]{Business.Payment#10=family}. Ngân hàng dự định [khởi kiện]{Justice.Lawsuit#11:possible=suit} để đòi phần còn lại.
- story: b09
  articles:
    - language: en
      date: 2025-06-08
      text: |
        Japan [edge]{Contest.Win#1=win} Thailand in five-set thriller
        Japan came from two sets down to [beat]{Contest.Win#2=win} Thailand 3-2 in the final of a women's invitational volleyball tournament in Osaka on Saturday, with Mio Takasugi scoring 29 points.
        Thailand held two match points in the fourth set but faded after setter Kanya Srisuwan [sprained]{Life.Injury#3=ankle} her ankle and was [taken]{Movement.Transport#4=hospital} to hospital.
        "We stopped thinking about the score and just served hard," said Takasugi, who was [named]{Contest.Award#5=mvp} most valuable player. The hosts had [swept]{Contest.Win#6=semi} Australia in Friday's semi-final.
    - language: zh
      date: 2025-06-08
      text: |
        大阪女排邀请赛：日本队[逆转]{Contest.Win#1=win}泰国队
        昨晚进行的大阪国际女排邀请赛决赛中，东道主日本队在先丢两局的情况下连扳三局，以3比2[战胜]{Contest.Win#2=win}泰国队，决胜局比分为15比11。
        21岁的主攻手高杉美绪独得29分，[荣膺]{Contest.Award#3=mvp}赛会最有价值球员。泰国队主力二传甘雅在第四局拦网落地时脚踝[受伤]{Life.Injury#4=ankle}，成为全场转折点。
        泰国队主帅颂猜赛后表示，虽然[输掉]{Contest.Loss#5=loss}了比赛，但队员前两局的发挥是今年以来最好的。
    - language: vi
      date: 2025-06-09
      text: |
        Bóng chuyền nữ Thái Lan [thua]{Contest.Loss#1=loss} ngược Nhật Bản
        Dẫn trước hai ván và có hai cơ hội kết thúc trận đấu, tuyển nữ Thái Lan vẫn [thất bại]{Contest.Loss#2=loss} 2-3 trước Nhật Bản ở chung kết giải giao hữu tại Osaka tối 7/6.
        Nỗi lo lớn hơn của họ là [chấn thương]{Life.Injury#3=ankle} cổ chân của chuyền hai Kanya Srisuwan. Cô được [đưa]{Movement.Transport#4=hospital} tới bệnh viện ngay trong đêm và nhiều khả năng phải nghỉ bốn tuần.
        Với [chiến thắng]{Contest.Win#5=win} này, đội chủ nhà khép lại giải mà không để rơi trận nào, trước sự chứng kiến của hơn 7.000 khán giả.
    - language: vi
      date: 2025-06-07
      text: |
        Nhật Bản [thắng]{Contest.Win#1=win} Thái Lan sau 5 ván
        Tuyển bóng chuyền nữ Nhật Bản vừa [đánh bại]{Contest.Win#2=win} Thái Lan 3-2 trong trận chung kết ở Osaka tối nay. Một cầu thủ đội khách phải rời sân vì [chấn thương]{Life.Injury#3=ankle}.
    - language: en
      date: 2025-06-12
      text: |
        Thailand lose setter for six weeks as tour ends on a high
        Kanya Srisuwan will be out for six weeks with the ankle [injury]{Life.Injury#1=ankle} that turned the Osaka final, Thailand's volleyball federation said on Thursday. Scans made when she was [rushed]{Movement.Transport#2=hospital} to hospital had missed the extent of it.
        Her understudy, Nicha Boonmee, guided the side to a 3-0 [win]{Contest.Win#3=korea} over South Korea in Suwon on Wednesday. That went some way to easing the pain of the [defeat]{Contest.Loss#4=loss} by the Japanese, in which the Thais let two match points slip.
        "Nobody slept after [losing]{Contest.Loss#5=loss} like that," coach Somchai Prasert said. He has a fresh worry in libero Orn Chaiyo, who [hurt]{Life.Injury#6=shoulder} her shoulder diving into the advertising boards.
        Japan, meanwhile, followed their [comeback]{Contest.Win#7=win} by [beating]{Contest.Win#8=dutch} the Netherlands 3-1 on Tuesday. Mio Takasugi, fresh from her most valuable player [award]{Contest.Award#9=mvp}, was rested.
- story: b10
  articles:
    - language: en
      date: 2025-08-04
      text: |
        Thai women [stun]{Contest.Win#1=win} Japan before sell-out Bangkok crowd
        Thailand [defeated]{Contest.Win#2=win} Japan 3-1 in a women's volleyball international on Sunday, sending 8,000 fans at Huamark Indoor Stadium home hoarse and happy.
        Teenage opposite Pimchanok Rattanakul hit 24 points and was [voted]{Contest.Award#3=mvp} player of the match, which finished 25-22, 19-25, 25-23, 25-20. It was a first [victory]{Contest.Win#4=win} over a top-ten side for a squad whose average age is 22.
        Japan played the last two sets without captain Haruka Nishio, who [dislocated]{Life.Injury#5=finger} a finger while blocking.
    - language: zh
      date: 2025-08-04
      text: |
        日本女排客场1比3[不敌]{Contest.Loss#1=loss}泰国
        3日晚，日本女排在曼谷进行的一场热身赛中以1比3[负于]{Contest.Loss#2=loss}泰国队，全场失误多达28次，一传问题暴露无遗。
        队长西尾遥在第二局末段手指[受伤]{Life.Injury#3=finger}，此后再未登场。泰国队19岁小将萍差诺砍下全场最高的24分，是主队[取胜]{Contest.Win#4=win}的头号功臣。
        日本队主教练森川健二说，这场[失利]{Contest.Loss#5=loss}来得正是时候。全队将于5日[返回]{Movement.Transport#6:possible=home}东京，进行为期两周的封闭训练。
    - language: vi
      date: 2025-08-05
      text: |
        Tuyển nữ Thái Lan được [thưởng]{Business.Payment#1=bonus} lớn sau khi [hạ]{Contest.Win#2=win} Nhật Bản
        Một nhà tài trợ hôm qua đã [trao]{Business.Payment#3=bonus} 2 triệu baht cho đội bóng chuyền nữ Thái Lan, sau trận [thắng]{Contest.Win#4=win} Nhật Bản 3-1 trên sân nhà Bangkok tối 3-8.
        Đối chuyền 19 tuổi Pimchanok Rattanakul, người ghi 24 điểm, được [bầu chọn]{Contest.Award#5=mvp} là vận động viên hay nhất trận. Báo chí xứ chùa vàng gọi cô là phát hiện lớn nhất của mùa giải.
        Bên kia lưới, HLV Kenji Morikawa thừa nhận đội ông [thua]{Contest.Loss#6=loss} xứng đáng vì đỡ bước một quá kém.
    - language: zh
      date: 2025-08-03
      text: |
        女排热身赛：泰国队主场[力克]{Contest.Win#1=win}日本队
        北京时间今晚，泰国女排在曼谷以3比1[击败]{Contest.Win#2=win}日本女排。客队队长因[伤]{Life.Injury#3=finger}提前退场。
    - language: en
      date: 2025-08-08
      text: |
        Japan turn to student after captain is ruled out
        Japan have [flown]{Movement.Transport#1=student} university blocker Aoi Kuramoto to their Tokyo camp to cover for Haruka Nishio, whose [dislocated]{Life.Injury#2=finger} finger will need surgery, the team said on Friday.
        The squad [returned]{Movement.Transport#3=back} from Bangkok three days ago still smarting from their four-set [loss]{Contest.Loss#4=loss} there. Things hardly improved on Thursday, when they were [beaten]{Contest.Loss#5=club} 3-2 by a club side in a practice match and reserve setter Rina Oda [twisted]{Life.Injury#6=knee} her knee.
        "The Thais showed everyone where to serve at us," coach Kenji Morikawa said.
        His conquerors are enjoying themselves rather more. Two million baht richer after a sponsor's [payout]{Business.Payment#7=bonus} for the [upset]{Contest.Win#8=win}, they [swept]{Contest.Win#9=indo} Indonesia on Wednesday. The 19-year-old who was [named]{Contest.Award#10=mvp} best player against Japan added another 21 points.
