- story: b41
  articles:
    - language: en
      date: 2022-08-20
      text: |
        China's Yuehe [recalls]{Business.Recall#1=recall} 420,000 rice cookers over [fire]{Disaster.Fire#2:possible=risk} risk
        Appliance maker Yuehe Electric is [recalling]{Business.Recall#3=recall} 420,000 rice cookers because a faulty thermostat could cause them to catch [fire]{Disaster.Fire#4:possible=risk}, China's market regulator said on Friday.
        The Foshan company acted after a kitchen [blaze]{Disaster.Fire#5=wuhan} in Wuhan in June [injured]{Life.Injury#6=woman} a 70-year-old woman and prompted an official [investigation]{Justice.Investigation#7=probe}. Owners will be [refunded]{Business.Payment#8:possible=refund} in full, with or without a receipt.
        Yuehe, one of the country's ten largest makers of small appliances, estimated the cost at 130 million yuan ($19 million).
    - language: zh
      date: 2022-08-19
      text: |
        悦禾电器[召回]{Business.Recall#1=recall}42万台电饭煲
        市场监管总局今日发布消息，佛山悦禾电器股份有限公司即日起[召回]{Business.Recall#2=recall}2021年3月至12月生产的两款电饭煲，共计42万台。
        这批产品的温控器触点可能粘连，极端情况下存在[起火]{Disaster.Fire#3:possible=risk}隐患。本次[召回]{Business.Recall#4=recall}是在监管部门启动缺陷[调查]{Justice.Investigation#5=probe}后实施的，公司将为消费者全额[退款]{Business.Payment#6:possible=refund}。
        受此影响，悦禾电器股价午后[跳水]{Business.Fall#7=shares}，收盘报18.36元。客服人员提醒，用户应立即停止使用，并核对机身底部的型号。
    - language: vi
      date: 2022-08-21
      text: |
        Hãng Trung Quốc [thu hồi]{Business.Recall#1=recall} nồi cơm điện lỗi rơ-le
        Công ty điện máy Duyệt Hòa ở Phật Sơn, tỉnh Quảng Đông hôm 19/8 bắt đầu [thu hồi]{Business.Recall#2=recall} 420.000 nồi cơm điện không tự ngắt khi quá nhiệt.
        Lỗi được phát hiện sau vụ [cháy]{Disaster.Fire#3=wuhan} căn bếp ở Vũ Hán hồi tháng 6, khiến một cụ bà bị [bỏng]{Life.Injury#4=woman}. Cổ phiếu của hãng [giảm]{Business.Fall#5=shares} 7% ngay trong phiên cuối tuần.
        Hai mẫu nồi này không được phân phối chính thức tại Việt Nam, song vẫn xuất hiện trên một số trang thương mại điện tử dưới dạng hàng nội địa Trung Quốc.
    - language: vi
      date: 2022-08-19
      text: |
        Trung Quốc [thu hồi]{Business.Recall#1=recall} hàng trăm ngàn nồi cơm điện
        Cơ quan quản lý thị trường Trung Quốc hôm nay thông báo hãng Duyệt Hòa [thu hồi]{Business.Recall#2=recall} hai mẫu nồi cơm điện có nguy cơ gây [cháy]{Disaster.Fire#3:possible=risk}. Người dùng được khuyên rút phích cắm ngay.
    - language: zh
      date: 2022-08-24
      text: |
        同款温控器惹祸 又一家电企业宣布[召回]{Business.Recall#1=recall2}
        中山佳禾美电器24日宣布[召回]{Business.Recall#2=recall2}6万台电压力锅，原因是使用了与悦禾问题电饭煲相同的温控器。监管部门已对这家零件供应商[立案]{Justice.Investigation#3=supplier}。
        悦禾方面称，[召回]{Business.Recall#4=recall}启动五天来已收回9万台，累计[退款]{Business.Payment#5=refunded}2600万元。其股价在消息公布当天[大跌]{Business.Fall#6=shares}后，本周一再[跌]{Business.Fall#7=monday}4%。
        仍有用户没看到通知。21日，长沙一户人家的同型号电饭煲[起火]{Disaster.Fire#8=changsha}，橱柜被[烧毁]{Disaster.Damage#9=cabinet}。
        最早促使监管部门展开[调查]{Justice.Investigation#10=probe}的，是武汉那场厨房[火灾]{Disaster.Fire#11=wuhan}。被[烧伤]{Life.Injury#12=woman}的老人至今仍在做康复治疗，她的女儿表示将[起诉]{Justice.Lawsuit#13:possible=suit}厂家。
- story: b42
  articles:
    - language: en
      date: 2022-12-07
      text: |
        Yuehe [pulls]{Business.Recall#1=recall} blenders after glass jugs [shatter]{Disaster.Damage#2=jugs}
        China's Yuehe Electric on Tuesday [recalled]{Business.Recall#3=recall} 160,000 heated blenders, a kitchen staple for making soy milk, after dozens of their glass jugs [cracked]{Disaster.Damage#4=jugs} while full of boiling liquid.
        Eleven people have been [scalded]{Life.Injury#5=hurt}, including a toddler in Chengdu whose parents are [suing]{Justice.Lawsuit#6=suit} the company for 800,000 yuan ($115,000).
        Yuehe blamed a supplier and said it would replace the jugs with steel ones free of charge. It has also [dismissed]{Personnel.Departure#7=sacked} its head of quality control, according to a stock exchange filing.
    - language: zh
      date: 2022-12-07
      text: |
        多名用户被[烫伤]{Life.Injury#1=hurt} 悦禾[召回]{Business.Recall#2=recall}16万台破壁机
        昨天，悦禾电器在官网致歉，宣布[召回]{Business.Recall#3=recall}今年4月[上市]{Business.Launch#4=launch}的一款加热破壁机，并免费更换不锈钢杯体。
        公告称，因供应商擅自改变玻璃配方，已有47台产品在使用中杯体[破裂]{Disaster.Damage#5=jugs}，导致11人[受伤]{Life.Injury#6=hurt}。公司质量总监何建斌已被[免职]{Personnel.Departure#7=sacked}。
        成都市民周先生告诉记者，他两岁的儿子至今仍在治疗，自己已于上月向法院[起诉]{Justice.Lawsuit#8=suit}，“这个道歉来得太晚了”。
    - language: vi
      date: 2022-12-08
      text: |
        [Thu hồi]{Business.Recall#1=recall} 160.000 máy làm sữa hạt của Duyệt Hòa
        Hãng gia dụng Trung Quốc Duyệt Hòa ngày 6-12 thông báo [thu hồi]{Business.Recall#2=recall} mẫu máy xay nấu đa năng mới [ra mắt]{Business.Launch#3=launch} hồi tháng 4, do cối thủy tinh không đạt chuẩn chịu nhiệt.
        Ít nhất 11 người dùng đã bị [bỏng]{Life.Injury#4=hurt} khi cối [vỡ]{Disaster.Damage#5=jugs} giữa lúc máy đang đun sôi.
        Nhà phân phối tại TP.HCM cho biết khoảng 3.000 máy thuộc lô này đã được [nhập]{Movement.Transport#6=import} về Việt Nam. Khách hàng nên ngừng sử dụng và mang máy tới trung tâm bảo hành để đổi cối inox miễn phí.
    - language: en
      date: 2022-12-06
      text: |
        Yuehe [recalls]{Business.Recall#1=recall} heated blender
        Chinese appliance maker Yuehe Electric is [recalling]{Business.Recall#2=recall} one model of blender after several users were [burned]{Life.Injury#3=hurt}, it said on its website on Tuesday.
    - language: vi
      date: 2022-12-12
      text: |
        Xếp hàng đổi cối máy làm sữa hạt
        Hàng trăm người cuối tuần qua mang máy Duyệt Hòa tới trung tâm bảo hành ở quận 10, TP HCM, nhưng nơi này hết cối inox chỉ sau một buổi sáng. Nhà phân phối cho biết trong 3.000 máy đã [nhập]{Movement.Transport#1=import}, mới 700 chiếc được xử lý theo chương trình [thu hồi]{Business.Recall#2=recall} của hãng. Thêm 2.500 cối sẽ được [chuyển]{Movement.Transport#3:possible=jugsship} từ Quảng Đông sang trong tuần này.
        Việt Nam cũng vừa ghi nhận trường hợp đầu tiên: một phụ nữ ở Biên Hòa bị [bỏng]{Life.Injury#4=bienhoa} tay hôm 9/12 khi chiếc cối [nứt toác]{Disaster.Damage#5=jug2}. Trước đó, 11 người [bị thương]{Life.Injury#6=hurt} đều ở Trung Quốc.
        Tại nước này, hãng đã [kiện]{Justice.Lawsuit#7=glass} nhà cung cấp thủy tinh, trong khi chính mình đang bị cha của một em bé [kiện]{Justice.Lawsuit#8=suit}. Vị giám đốc chất lượng vừa [mất chức]{Personnel.Departure#9=sacked} nói với báo chí rằng ông đã cảnh báo từ trước ngày sản phẩm [lên kệ]{Business.Launch#10=launch}.
- story: b43
  articles:
    - language: en
      date: 2023-07-14
      text: |
        Colombian rebels [free]{Justice.Release#1=release} two engineers after 40 days
        Two road engineers [kidnapped]{Crime.Abduction#2=kidnap} in Colombia's Arauca province in early June were [released]{Justice.Release#3=release} on Thursday to a Catholic Church delegation, the human rights ombudsman's office said.
        Andres Cifuentes and Marcela Pabon were [seized]{Crime.Abduction#4=kidnap} by guerrillas at a roadblock near Saravena. Both appeared thin but in good spirits, and they were [flown]{Movement.Transport#5=flight} to Bogota that evening.
        Their employer, Vias del Llano, said no ransom had been [paid]{Business.Payment#6:negated=ransom}. Work on the highway has been at a standstill since the [abduction]{Crime.Abduction#7=kidnap}.
    - language: zh
      date: 2023-07-14
      text: |
        哥伦比亚两名遭[绑架]{Crime.Abduction#1=kidnap}工程师[获释]{Justice.Release#2=release}
        哥伦比亚人权监察机构13日证实，一支游击队当天在东部阿劳卡省的乡村地区[释放]{Justice.Release#3=release}了两名公路工程师，两人身体状况尚可。
        6月3日，西富恩特斯和帕冯在萨拉韦纳附近被武装人员[劫持]{Crime.Abduction#4=kidnap}。此后，当地教会代表同该武装进行了四轮[谈判]{Contact.Meeting#5=talks}。两人所在企业否认[支付]{Business.Payment#6:negated=ransom}过赎金。
        阿劳卡省与委内瑞拉接壤，多个非法武装长期在此活动，基础设施项目的安全形势一直不容乐观。
    - language: vi
      date: 2023-07-15
      text: |
        Hai kỹ sư Colombia được [thả]{Justice.Release#1=release} sau 40 ngày trong rừng
        Anh Andres Cifuentes và chị Marcela Pabon đã [về]{Movement.Transport#2=flight} tới Bogota tối 13/7, vài giờ sau khi được phiến quân ở tỉnh Arauca [trả tự do]{Justice.Release#3=release}.
        Họ bị [bắt cóc]{Crime.Abduction#4=kidnap} đầu tháng trước khi đang khảo sát một tuyến đường. Chị Pabon kể cả hai phải đổi chỗ ngủ gần như mỗi đêm và chỉ biết tin nhà qua một chiếc radio cũ.
        Giám mục địa phương, người đứng ra [đàm phán]{Contact.Meeting#5=talks}, kêu gọi nhóm vũ trang [phóng thích]{Justice.Release#6:possible=others} nốt những con tin còn lại.
    - language: en
      date: 2023-07-13
      text: |
        Two hostages [freed]{Justice.Release#1=release} in Colombia
        Guerrillas [released]{Justice.Release#2=release} two civilians in eastern Colombia on Thursday, a church official said. The pair were [abducted]{Crime.Abduction#3=kidnap} last month.
    - language: zh
      date: 2023-07-18
      text: |
        哥伦比亚游击队再[放]{Justice.Release#1=driver}一人 公路项目仍难复工
        哥伦比亚阿劳卡省一支游击队17日[释放]{Justice.Release#2=driver}了一名今年3月遭[绑架]{Crime.Abduction#3=march}的卡车司机。这是继两名工程师[重获自由]{Justice.Release#4=release}后，该武装一周内第二次交出人质。
        促成此事的仍是当地主教。他说，为那两人进行的四轮[谈判]{Contact.Meeting#5=talks}让双方建立了起码的信任，希望其余人质也能早日[获释]{Justice.Release#6:possible=others}。
        两名工程师[飞回]{Movement.Transport#7=flight}首都后一直在家休养，17日首次向检方讲述了在路卡被[掳走]{Crime.Abduction#8=kidnap}的经过。检方正在[调查]{Justice.Investigation#9=probe}是否有人泄露了他们的行程。其雇主再次强调没有[支付]{Business.Payment#10:negated=ransom}赎金。
        就在上周六，该公司停在工地的两台压路机被人[纵火]{Disaster.Fire#11=arson}，复工日期再度变得遥遥无期。
- story: b44
  articles:
    - language: en
      date: 2023-11-21
      text: |
        Troops [rescue]{Response.Rescue#1=rescue} [kidnapped]{Crime.Abduction#2=kidnap} rancher in eastern Colombia
        Colombian soldiers [rescued]{Response.Rescue#3=rescue} a 72-year-old cattle rancher from a camp in Arauca province at dawn on Monday, nine days after gunmen [snatched]{Crime.Abduction#4=kidnap} him from his farm, the army said.
        One captor was [killed]{Life.Death#5=captor} in a brief [gunfight]{Conflict.Attack#6=clash} near the town of Tame and three were [arrested]{Justice.Arrest#7=arrest}. The gang had demanded 2 billion pesos ($490,000) for Hernando Quiroga, who has diabetes.
        His brother was [abducted]{Crime.Abduction#8=brother} from the same property in 2002 and has never been found.
    - language: zh
      date: 2023-11-21
      text: |
        哥伦比亚军方[解救]{Response.Rescue#1=rescue}一名七旬人质
        哥伦比亚陆军20日发表声明说，反绑架部队当天清晨在阿劳卡省塔梅市郊外成功[营救]{Response.Rescue#2=rescue}牧场主埃尔南多·基罗加，并在[交火]{Conflict.Attack#3=clash}中[击毙]{Life.Death#4=captor}1名绑匪，[抓获]{Justice.Arrest#5=arrest}3人，军方无人[受伤]{Life.Injury#6:negated=nohurt}。
        基罗加本月11日在自家牧场被[掳走]{Crime.Abduction#7=kidnap}。绑匪随后[致电]{Contact.Message#8=call}其家人，索要20亿比索，军方正是通过手机信号锁定了藏匿地点。
        目前，他已被直升机[送往]{Movement.Transport#9=hospital}约帕尔一家医院接受检查。
    - language: vi
      date: 2023-11-22
      text: |
        Colombia [truy tố]{Justice.Charge#1=charge} nhóm [bắt cóc]{Crime.Abduction#2=kidnap} chủ trang trại
        Viện công tố Colombia hôm qua [truy tố]{Justice.Charge#3=charge} ba nghi phạm bị [bắt]{Justice.Arrest#4=arrest} trong chiến dịch [giải cứu]{Response.Rescue#5=rescue} ông Hernando Quiroga, 72 tuổi, ở tỉnh Arauca sáng 20-11.
        Một trong số đó từng làm thuê cho nạn nhân và bị cho là người đã [gọi điện]{Contact.Message#6=call} đòi 2 tỉ peso tiền chuộc. Tên cầm đầu [thiệt mạng]{Life.Death#7=captor} khi [đấu súng]{Conflict.Attack#8=clash} với binh sĩ.
        Con gái ông Quiroga cho biết cha mình bị xích vào gốc cây suốt chín ngày, không có thuốc men, nhưng đang dần hồi phục.
    - language: zh
      date: 2023-11-20
      text: |
        哥伦比亚一名被[绑]{Crime.Abduction#1=kidnap}牧场主[获救]{Response.Rescue#2=rescue}
        哥伦比亚军方20日说，士兵当天在该国东部[救出]{Response.Rescue#3=rescue}一名老年人质，并[逮捕]{Justice.Arrest#4=arrest}数名嫌疑人。行动细节尚未公布。
    - language: vi
      date: 2023-11-25
      text: |
        Chủ trang trại Colombia về nhà, thêm một nghi phạm [sa lưới]{Justice.Arrest#1=woman}
        Ông Hernando Quiroga ngày 24/11 [trở về]{Movement.Transport#2=home} trang trại trong tiếng vỗ tay của hàng xóm, bốn ngày sau khi được trực thăng [đưa]{Movement.Transport#3=hospital} đi cấp cứu. Ông kể lúc binh sĩ ập vào [cứu]{Response.Rescue#4=rescue} mình, ông chỉ biết nằm úp mặt xuống bùn chờ cuộc [đọ súng]{Conflict.Attack#5=clash} kết thúc.
        Cùng ngày, cảnh sát [bắt]{Justice.Arrest#6=woman} một phụ nữ 34 tuổi bị nghi tiếp tế cho nhóm này. Cô ta là vợ của kẻ cầm đầu đã bị [tiêu diệt]{Life.Death#7=captor}. Ba đồng phạm bị [tóm]{Justice.Arrest#8=arrest} tại lán trại đều đã bị [truy tố]{Justice.Charge#9=charge}, và một tên khai cả nhóm còn [bắt cóc]{Crime.Abduction#10=merchant} một thương lái gạo hồi tháng 8.
        Dù vậy, ông Quiroga nói sẽ không bỏ đất. "Em trai tôi bị [bắt đi]{Crime.Abduction#11=brother} ngay ở cánh cổng này, rồi 21 năm sau họ [lôi]{Crime.Abduction#12=kidnap} tôi lên xe cũng tại đó, nhưng đây là nhà tôi", ông nói.
- story: b45
  articles:
    - language: en
      date: 2025-02-04
      text: |
        [Bushfire]{Disaster.Fire#1=fire} [destroys]{Disaster.Damage#2=homes} 23 homes in Perth Hills
        An out-of-control [bushfire]{Disaster.Fire#3=fire} has [razed]{Disaster.Damage#4=homes} at least 23 homes east of Perth and forced about 2,000 people to [flee]{Response.Evacuation#5=evac}, Western Australian authorities said on Tuesday.
        The [blaze]{Disaster.Fire#6=fire} broke out near Mundaring on Monday afternoon, the fourth day of a [heatwave]{Disaster.Natural#7=heat} that has pushed temperatures to 43C. Three volunteer firefighters were [injured]{Life.Injury#8=hurt} when the wind swung around.
        "If you are still there, it is too late to leave," incident controller Bronwyn Leake told residents. A fallen power line is the suspected cause.
    - language: zh
      date: 2025-02-05
      text: |
        澳大利亚珀斯东郊[山火]{Disaster.Fire#1=fire}持续 31栋民宅被[毁]{Disaster.Damage#2=homes}
        西澳大利亚州消防部门5日说，3日在珀斯以东蒙达灵地区燃起的[林火]{Disaster.Fire#3=fire}过火面积已达6500公顷，[烧毁]{Disaster.Damage#4=homes}住宅31栋，3名消防员[受伤]{Life.Injury#5=hurt}，暂无人员[死亡]{Life.Death#6:negated=nodeaths}。
        受连日[高温]{Disaster.Natural#7=heat}和大风影响，[火势]{Disaster.Fire#8=fire}仍未得到控制，约2000名居民已[撤离]{Response.Evacuation#9=evac}。新南威尔士州当天[派出]{Movement.Transport#10=tankers}两架大型灭火飞机增援。
        中国驻珀斯总领馆提醒当地中国公民密切关注预警信息，远离相关区域。
    - language: vi
      date: 2025-02-05
      text: |
        Hàng nghìn người Australia [sơ tán]{Response.Evacuation#1=evac} vì [cháy rừng]{Disaster.Fire#2=fire}
        Đám [cháy]{Disaster.Fire#3=fire} bùng phát chiều 3/2 ở vùng đồi phía đông thành phố Perth đã [thiêu rụi]{Disaster.Damage#4=homes} hơn 30 ngôi nhà, giữa đợt [nắng nóng]{Disaster.Natural#5=heat} tới 43 độ C.
        Chị Nguyễn Thu Hà, chủ một vườn cây gần Mundaring, cho biết gia đình chỉ có 15 phút để [chạy]{Response.Evacuation#6=family} khỏi nhà. "Trời đỏ rực, tàn tro rơi kín sân", chị kể.
        Chính quyền bang Tây Australia thông báo sẽ [hỗ trợ]{Response.Aid#7:possible=aid} 4.000 AUD cho mỗi hộ mất chỗ ở. Năm 2021, khu vực này cũng hứng chịu một trận [cháy rừng]{Disaster.Fire#8=fire2021} lớn.
    - language: vi
      date: 2025-02-03
      text: |
        [Cháy rừng]{Disaster.Fire#1=fire} áp sát ngoại ô Perth
        Hàng trăm cư dân phía đông thành phố Perth, Úc đang phải [sơ tán]{Response.Evacuation#2=evac} vì một đám [cháy]{Disaster.Fire#3=fire} lan nhanh chiều nay. Ít nhất 5 căn nhà đã bị [thiêu rụi]{Disaster.Damage#4=homes}.
    - language: en
      date: 2025-02-09
      text: |
        Mundaring families sift through ashes as power company faces [inquiry]{Justice.Investigation#1=probe}
        Residents were allowed back into the worst-hit streets of the Perth Hills on Sunday, where the final count of homes [lost]{Disaster.Damage#2=homes} stands at 38. Many had not seen their properties since they were [ordered out]{Response.Evacuation#3=evac} six days ago.
        The state's energy safety regulator is [investigating]{Justice.Investigation#4=probe} the upkeep of a wooden pole found lying where the [flames]{Disaster.Fire#5=fire} began. Locals who lived through the 2021 [blaze]{Disaster.Fire#6=fire2021} say they had complained about it for years.
        A cool change has broken the [heatwave]{Disaster.Natural#7=heat}, but lightning started a separate [fire]{Disaster.Fire#8=toodyay} near Toodyay on Friday that [destroyed]{Disaster.Damage#9=sheds} two sheds and forced the [evacuation]{Response.Evacuation#10=campers} of a campsite. The two aircraft [sent]{Movement.Transport#11=tankers} from New South Wales had it contained by nightfall.
        The last of the three volunteers who were [burned]{Life.Injury#12=hurt} has left hospital. "That nobody [died]{Life.Death#13:negated=nodeaths} is the only thing I can be glad about," shire president Glenda Royce said.
- story: b46
  articles:
    - language: en
      date: 2025-02-04
      text: |
        Man [dies]{Life.Death#1=death} defending farm as [fire]{Disaster.Fire#2=fire} sweeps Adelaide Hills
        A 66-year-old grape grower was [killed]{Life.Death#3=death} and nine houses were [lost]{Disaster.Damage#4=homes} when a fast-moving [grassfire]{Disaster.Fire#5=fire} tore through vineyards near Lobethal on Monday night, South Australian police said.
        Neighbours found Peter Lindqvist beside his water pump this morning. About 600 residents who were [evacuated]{Response.Evacuation#6=evac} to the Mount Barker showground are still waiting for word on their properties.
        Detectives are [investigating]{Justice.Investigation#7=probe} the [blaze]{Disaster.Fire#8=fire} as suspicious, because it began in three places along one road, and want to hear from anyone who saw a white van.
    - language: zh
      date: 2025-02-06
      text: |
        南澳警方[逮捕]{Justice.Arrest#1=arrest}一名[纵火]{Disaster.Fire#2=fire}嫌疑人
        澳大利亚南澳大利亚州警方5日[逮捕]{Justice.Arrest#3=arrest}一名28岁男子，他涉嫌于3日晚在阿德莱德山区洛贝瑟尔镇附近[放火]{Disaster.Fire#4=fire}。
        这场[大火]{Disaster.Fire#5=fire}造成一名66岁的葡萄种植者[死亡]{Life.Death#6=death}，11栋房屋和约300公顷葡萄园被[烧毁]{Disaster.Damage#7=homes}，目前已得到控制。警方在[调查]{Justice.Investigation#8=probe}中根据行车记录仪画面锁定了嫌疑人的白色面包车。
        该男子定于7日[出庭]{Justice.Trial#9:possible=court}。当地酒业协会说，采收季在即，多家酒庄今年恐将绝收。
    - language: vi
      date: 2025-02-05
      text: |
        [Cháy]{Disaster.Fire#1=fire} lớn ở vùng rượu vang Úc, một người [thiệt mạng]{Life.Death#2=death}
        Ông Peter Lindqvist, 66 tuổi, đã [tử vong]{Life.Death#3=death} khi cố giữ vườn nho của gia đình trong trận [hỏa hoạn]{Disaster.Fire#4=fire} gần thành phố Adelaide đêm 3-2.
        Theo cơ quan cứu hỏa bang Nam Úc, ít nhất 10 căn nhà bị [phá hủy]{Disaster.Damage#5=homes} và khoảng 600 cư dân phải [sơ tán]{Response.Evacuation#6=evac}. Gió dịu đi từ tối qua giúp 400 lính cứu hỏa khoanh được vùng nguy hiểm.
        Các nhà làm vang trong vùng đã [quyên góp]{Response.Aid#7=donation} hơn 200.000 đô la Úc cho những hộ bị ảnh hưởng.
    - language: zh
      date: 2025-02-03
      text: |
        阿德莱德以东突发[山火]{Disaster.Fire#1=fire}
        澳大利亚南澳大利亚州洛贝瑟尔镇附近3日晚燃起[大火]{Disaster.Fire#2=fire}，居民正连夜[撤离]{Response.Evacuation#3=evac}。消防部门称已有房屋[被毁]{Disaster.Damage#4=homes}，数量不详。
    - language: en
      date: 2025-02-08
      text: |
        Accused Hills arsonist linked to earlier [fire]{Disaster.Fire#1=december}, court told
        A 28-year-old delivery driver has been refused [bail]{Justice.Release#2:negated=bail} after [appearing]{Justice.Trial#3=appeared} in Adelaide Magistrates Court on Friday, [charged]{Justice.Charge#4=charge} with manslaughter over the [death]{Life.Death#5=death} of a Lobethal grape grower.
        Prosecutors said firelighters were found in his van when he was [arrested]{Justice.Arrest#6=arrest}. They allege that he [lit]{Disaster.Fire#7=fire} the roadside grass in three places and then parked on a ridge to watch. Phone records gathered in the [investigation]{Justice.Investigation#8=probe} also put him near a small scrub [fire]{Disaster.Fire#9=december} at Woodside in December, the court heard.
        Most of those who [fled]{Response.Evacuation#10=evac} to the showground are now home, though 11 families whose houses were [gutted]{Disaster.Damage#11=homes} are living in caravans. A benefit concert on Friday night [raised]{Response.Aid#12=concert} A$85,000 for them, on top of the sum already [given]{Response.Aid#13=donation} by winemakers.
        Neighbours plan to pick what is left of the dead man's shiraz next month.
- story: b47
  articles:
    - language: en
      date: 2024-11-12
      text: |
        Nepal battles cholera [outbreak]{Disaster.Outbreak#1=outbreak} in border city
        Four people have [died]{Life.Death#2=deaths} and 212 have been [infected]{Life.Illness#3=cases} in a cholera [outbreak]{Disaster.Outbreak#4=outbreak} in Birgunj, on Nepal's border with India, the health ministry said on Tuesday.
        Tests showed that sewage had [contaminated]{Disaster.Pollution#5=water} a municipal water main serving three crowded wards. Patients are lying two to a bed at the main hospital, said its director, Dr. Sunita Adhikari.
        The city has [banned]{Politics.Ban#6=ban} street food stalls for two weeks, and officials have asked international agencies to [donate]{Response.Aid#7:possible=request} oral vaccine.
    - language: zh
      date: 2024-11-13
      text: |
        尼泊尔南部[暴发]{Disaster.Outbreak#1=outbreak}霍乱 5人[死亡]{Life.Death#2=deaths}
        尼泊尔卫生部门13日通报，南部城市比尔根杰本月初出现的霍乱[疫情]{Disaster.Outbreak#3=outbreak}仍在持续，累计报告[病例]{Life.Illness#4=cases}260例，其中5人[死亡]{Life.Death#5=deaths}。
        卫生官员说，患者集中在三个相邻街区，原因是一段老旧供水管道受到污水[污染]{Disaster.Pollution#6=water}。政府已从加德满都[派遣]{Movement.Transport#7=medics}30名医护人员前往支援。
        当地学校自12日起[停课]{Business.Closure#8=schools}一周，有关部门正挨家挨户宣传，提醒居民务必将水煮沸后饮用。
    - language: vi
      date: 2024-11-14
      text: |
        [Dịch]{Disaster.Outbreak#1=outbreak} tả lan nhanh ở Nepal
        Thành phố Birgunj, giáp Ấn Độ, đã ghi nhận gần 300 người [mắc]{Life.Illness#2=cases} bệnh tả chỉ trong hai tuần, với 6 trường hợp [tử vong]{Life.Death#3=deaths}, theo số liệu công bố sáng 14/11.
        Để chặn [dịch]{Disaster.Outbreak#4=outbreak}, chính quyền [cấm]{Politics.Ban#5=ban} hàng ăn đường phố và cho [đóng cửa]{Business.Closure#6=schools} toàn bộ trường học. Một đoàn 30 y bác sĩ từ thủ đô đã được [điều]{Movement.Transport#7=medics} tới bệnh viện địa phương đang quá tải.
        Bệnh tả lây qua nước và thực phẩm bẩn, có thể gây [chết]{Life.Death#8:possible=generic} người sau vài giờ nếu không được bù nước kịp thời.
    - language: vi
      date: 2024-11-12
      text: |
        Nepal công bố [dịch]{Disaster.Outbreak#1=outbreak} tả
        Bộ Y tế Nepal hôm nay xác nhận một thành phố miền nam nước này có hơn 150 người [nhiễm]{Life.Illness#2=cases} tả, 3 người đã [tử vong]{Life.Death#3=deaths}. Nguồn lây chưa được công bố.
    - language: zh
      date: 2024-11-18
      text: |
        疫苗[运抵]{Movement.Transport#1=shipment}比尔根杰 邻县又现登革热[疫情]{Disaster.Outbreak#2=dengue}
        由国际机构[捐赠]{Response.Aid#3=vaccine}的30万剂口服霍乱疫苗17日[运抵]{Movement.Transport#4=shipment}尼泊尔比尔根杰。当地累计已有371人[感染]{Life.Illness#5=cases}、7人[病亡]{Life.Death#6=deaths}，不过每日就诊人数正在回落，卫生官员认为这轮[疫情]{Disaster.Outbreak#7=outbreak}已过高峰。
        那段遭[污染]{Disaster.Pollution#8=water}的主水管已更换完毕，市供水局局长15日被[免职]{Personnel.Departure#9=chief}。[停课]{Business.Closure#10=schools}的学校有望本周恢复上课，但针对街头小吃的[禁令]{Politics.Ban#11=ban}仍未解除，上百名摊贩17日到市政府门前[抗议]{Conflict.Protest#12=vendors}。
        从首都[赶来]{Movement.Transport#13=medics}的医护人员暂时还回不去。相邻的巴拉县近日[暴发]{Disaster.Outbreak#14=dengue}登革热，已有40人[确诊]{Life.Illness#15=denguecases}，1名老人[死亡]{Life.Death#16=elder}，医疗队将分出一半人手应对。
- story: b48
  articles:
    - language: en
      date: 2025-03-19
      text: |
        Measles [kills]{Life.Death#1=deaths} three children in southern Nepal
        Three children have [died]{Life.Death#2=deaths} in a measles [outbreak]{Disaster.Outbreak#3=outbreak} among brick kiln workers' families outside Birgunj, Nepali health officials said on Wednesday.
        Doctors have confirmed 87 [cases]{Life.Illness#4=cases} since late February, nearly all in children who missed routine shots because their parents move with the season. Teams will go from kiln to kiln from Sunday to vaccinate 60,000 under-15s.
        Nepal, which hopes to eliminate the disease by next year, last saw a comparable [outbreak]{Disaster.Outbreak#5=outbreak2023} in the western city of Nepalgunj in 2023.
    - language: zh
      date: 2025-03-20
      text: |
        尼泊尔比尔根杰出现麻疹[疫情]{Disaster.Outbreak#1=outbreak}
        据尼泊尔媒体20日报道，该国南部比尔根杰市郊自2月下旬以来已有94人[确诊]{Life.Illness#2=cases}麻疹，3名5岁以下儿童[死亡]{Life.Death#3=deaths}。
        患者大多来自砖窑务工家庭，居住拥挤，疫苗接种率不足四成。卫生部门19日召开紧急[会议]{Contact.Meeting#4=meeting}，决定从23日起为6万名儿童补种疫苗。
        一家国际慈善机构已向当地[捐赠]{Response.Aid#5=aid}8万剂疫苗和一批维生素A。专家表示，若接种顺利，[疫情]{Disaster.Outbreak#6=outbreak}有望在一个月内得到控制。
    - language: vi
      date: 2025-03-21
      text: |
        Nepal tiêm chủng khẩn cấp sau khi 4 trẻ [tử vong]{Life.Death#1=deaths} do sởi
        Giới chức y tế Nepal hôm qua cho biết số trẻ [chết]{Life.Death#2=deaths} trong đợt [dịch]{Disaster.Outbreak#3=outbreak} sởi ở ngoại ô Birgunj đã lên 4, trên tổng số hơn 100 [ca]{Life.Illness#4=cases} bệnh.
        Phần lớn các em theo cha mẹ sống tạm trong những lò gạch và chưa từng được tiêm phòng. Chiến dịch tiêm vét sẽ bắt đầu vào chủ nhật 23-3, sử dụng 80.000 liều vắc xin do một tổ chức từ thiện [viện trợ]{Response.Aid#5=aid}.
        Bác sĩ lo ngại bệnh có thể [lây lan]{Disaster.Outbreak#6:possible=spread} sang các huyện khác khi mùa làm gạch kết thúc.
    - language: en
      date: 2025-03-19
      text: |
        Nepal reports measles [cluster]{Disaster.Outbreak#1=outbreak} near Indian border
        At least two children have [died]{Life.Death#2=deaths} and dozens have [caught]{Life.Illness#3=cases} measles in Parsa district, a local health officer said on Wednesday morning.
    - language: vi
      date: 2025-03-25
      text: |
        Y tá Nepal đi từng lò gạch tìm trẻ chưa tiêm
        Sau hai ngày, các đội y tế lưu động quanh Birgunj đã tiêm phòng sởi cho 21.000 trẻ, bằng một phần ba mục tiêu đề ra tại cuộc [họp]{Contact.Meeting#1=meeting} khẩn tuần trước. Số vaccine được [tặng]{Response.Aid#2=aid} đủ dùng, song họ thiếu thùng giữ lạnh cho tới khi Ấn Độ [viện trợ]{Response.Aid#3=india} 200 chiếc hôm qua.
        Đến nay, khu vực này có 128 trẻ [mắc bệnh]{Life.Illness#4=cases}, 5 em đã [chết]{Life.Death#5=deaths}. Chị Sunita Majhi, mẹ của một trong số đó, nói chị không dám nghỉ làm để đưa con đi khám vì còn nợ chủ lò.
        Ở huyện miền núi Bajura cách đó hàng trăm km, giới chức vừa phát hiện một [ổ dịch]{Disaster.Outbreak#6=bajura} khác với 9 [ca]{Life.Illness#7=bajuracases}, do chủng virus không liên quan. Bác sĩ Ramesh Thapa, người từng chống [dịch]{Disaster.Outbreak#8=outbreak2023} ở Nepalgunj hai năm trước, cho rằng [đợt bùng phát]{Disaster.Outbreak#9=outbreak} tại các lò gạch phải sáu tuần nữa mới chấm dứt.
- story: b49
  articles:
    - language: en
      date: 2024-12-04
      text: |
        South Korea [fines]{Justice.Fine#1=fine} delivery app Baroga $44 million
        South Korea's antitrust regulator [fined]{Justice.Fine#2=fine} food delivery platform Baroga 62 billion won ($44 million) on Wednesday for punishing restaurants that offered lower prices on rival apps.
        The Fair Trade Commission, which [raided]{Justice.Investigation#3=raid} the company's Seoul headquarters in March, said about 31,000 eateries had been pushed down its search rankings. Baroga said it had done nothing illegal and would [appeal]{Justice.Appeal#4:possible=appeal}.
        The [penalty]{Justice.Fine#5=fine} is the company's second, after a 900 million won [fine]{Justice.Fine#6=fine2021} in 2021 for leaking customer data.
    - language: zh
      date: 2024-12-05
      text: |
        强迫商家给最低价 韩国外卖平台被[罚]{Justice.Fine#1=fine}620亿韩元
        韩国公平交易委员会4日宣布，对外卖平台巴罗加处以620亿韩元[罚款]{Justice.Fine#2=fine}，约合3.2亿元人民币，并责令其修改入驻合同。
        该机构历时一年多的[调查]{Justice.Investigation#3=probe}显示，凡在其他平台标价更低的餐馆，都会被巴罗加的算法降低排名。去年秋天，上千名餐馆经营者曾为此在首尔[集会]{Conflict.Protest#4=rally}。
        巴罗加回应称，相关做法是为了保护消费者，将向首尔高等法院提起[上诉]{Justice.Appeal#5:possible=appeal}。该公司股价当天[下跌]{Business.Fall#6=shares}8.3%。
    - language: vi
      date: 2024-12-05
      text: |
        Ứng dụng giao đồ ăn Hàn Quốc bị [phạt]{Justice.Fine#1=fine} vì ép nhà hàng
        Cổ phiếu Baroga [mất]{Business.Fall#2=shares} hơn 8% trong phiên hôm qua, sau khi Ủy ban Thương mại Công bằng Hàn Quốc [xử phạt]{Justice.Fine#3=fine} công ty này 62 tỷ won (khoảng 1.100 tỷ đồng).
        Tài liệu thu được trong cuộc [khám xét]{Justice.Investigation#4=raid} trụ sở hồi tháng 3 cho thấy hãng có hẳn một nhóm chuyên theo dõi giá của 31.000 quán ăn trên ứng dụng đối thủ.
        Hiệp hội chủ nhà hàng, từng tổ chức [biểu tình]{Conflict.Protest#5=rally} tại Seoul năm ngoái, tuyên bố sẽ [kiện]{Justice.Lawsuit#6:possible=suit} Baroga để đòi lại thiệt hại.
    - language: en
      date: 2024-12-04
      text: |
        Baroga hit with antitrust [fine]{Justice.Fine#1=fine}
        South Korea's competition watchdog on Wednesday [fined]{Justice.Fine#2=fine} food delivery company Baroga more than 60 billion won. Its shares [fell]{Business.Fall#3=shares} on the news.
    - language: zh
      date: 2024-12-10
      text: |
        2400家餐馆联合[起诉]{Justice.Lawsuit#1=filed}巴罗加
        韩国2400名餐馆经营者10日向首尔中央地方法院[起诉]{Justice.Lawsuit#2=filed}外卖平台巴罗加，索赔480亿韩元。原告律师说，监管部门开出的那张[罚单]{Justice.Fine#3=fine}已经认定了违法事实，[突击搜查]{Justice.Investigation#4=raid}中查获的内部文件将是关键证据。
        “我们上街[抗议]{Conflict.Protest#5=rally}的时候没人理会，等[调查]{Justice.Investigation#6=probe}结果又等了一年多。”炸鸡店店主金美淑说。
        为安抚商家，巴罗加9日将佣金率[下调]{Business.Fall#7=commission}2个百分点，但仍表示要对[处罚]{Justice.Fine#8=fine}提出[上诉]{Justice.Appeal#9:possible=appeal}。其股价继上周[重挫]{Business.Fall#10=shares}之后，当天又[跌]{Business.Fall#11=monday}3.5%。
        这家公司的麻烦还不止于此。劳动部门同日以未给骑手投保为由，对其[罚款]{Justice.Fine#12=labour}4亿韩元。算上因泄露用户数据[受罚]{Justice.Fine#13=fine2021}的那一次，这已是它第三次被官方追责。
- story: b50
  articles:
    - language: en
      date: 2024-12-06
      text: |
        Seoul watchdog [penalises]{Justice.Fine#1=fine} tutoring giant over false claims
        South Korea's Fair Trade Commission has [fined]{Justice.Fine#2=fine} Hanbit Edu, one of the country's biggest cram school chains, 8.5 billion won ($6 million) for exaggerating how many of its students got into medical school.
        The regulator said on Friday that the chain had counted teenagers who merely sat one free mock exam. Its [inquiry]{Justice.Investigation#3=probe} began after a former instructor [wrote]{Contact.Message#4=tip} to the education ministry.
        Hanbit apologised and said it would not [appeal]{Justice.Appeal#5:negated=noappeal}. Chief executive Oh Seung-hwan has offered to [step down]{Personnel.Departure#6:possible=offer}.
    - language: zh
      date: 2024-12-06
      text: |
        虚报升学人数 韩国大型补习机构[领罚]{Justice.Fine#1=fine}85亿韩元
        韩国公平交易委员会周五表示，已对连锁补习机构韩光教育[罚款]{Justice.Fine#2=fine}85亿韩元，这是该国教培行业因虚假广告受到的最重[处罚]{Justice.Fine#3=fine}。
        [调查]{Justice.Investigation#4=probe}发现，该机构宣称去年有1200名学员考入医学院，实际人数不足400人。同一时期，其学费[上涨]{Business.Rise#5=fees}了18%。
        韩光教育当天在官网致歉，称接受监管部门的决定，不会[上诉]{Justice.Appeal#6:negated=noappeal}，并已撤下首尔大峙洞等地的全部广告牌。
    - language: vi
      date: 2024-12-08
      text: |
        Giám đốc chuỗi luyện thi Hàn Quốc [từ chức]{Personnel.Departure#1=quit} sau án [phạt]{Justice.Fine#2=fine}
        Ông Oh Seung-hwan đã [rời]{Personnel.Departure#3=quit} ghế tổng giám đốc Hanbit Edu ngày 7-12, một ngày sau khi doanh nghiệp bị cơ quan cạnh tranh [phạt]{Justice.Fine#4=fine} 8,5 tỉ won vì thổi phồng số học viên đỗ trường y lên gấp ba.
        Sự việc bị phanh phui nhờ một cựu giáo viên [gửi]{Contact.Message#5=tip} đơn tố cáo tới Bộ Giáo dục.
        Nhiều phụ huynh đang yêu cầu trung tâm [hoàn]{Business.Payment#6:possible=refund} tiền, bởi học phí tại đây đã [tăng]{Business.Rise#7=fees} 18% trong năm ngoái nhờ chính những lời quảng cáo đó.
    - language: zh
      date: 2024-12-06
      text: |
        韩光教育因虚假广告被[罚]{Justice.Fine#1=fine}
        韩国反垄断机构6日上午宣布，对补习机构韩光教育处以85亿韩元[罚款]{Justice.Fine#2=fine}。该公司暂未回应。
    - language: vi
      date: 2024-12-12
      text: |
        Thêm hai lò luyện thi Hàn Quốc bị [phạt]{Justice.Fine#1=fine2}
        Ủy ban Thương mại Công bằng Hàn Quốc ngày 11/12 [phạt]{Justice.Fine#2=fine2} hai trung tâm ở Busan tổng cộng 1,1 tỷ won vì khai khống bằng cấp của giáo viên. Con số này nhỏ hơn nhiều so với khoản [phạt]{Justice.Fine#3=fine} kỷ lục dành cho Hanbit Edu, chuỗi đã tuyên bố không [kháng cáo]{Justice.Appeal#4:negated=noappeal}.
        Hanbit hôm qua [bổ nhiệm]{Personnel.Appointment#5=ceo} cựu hiệu trưởng Yoon Hye-jin thay vị tổng giám đốc vừa [từ chức]{Personnel.Departure#6=quit}. Việc đầu tiên bà làm là [giảm]{Business.Fall#7=feecut} 10% học phí, vốn đã [tăng]{Business.Rise#8=fees} mạnh năm ngoái. Tuy nhiên, bà chưa trả lời việc có [hoàn]{Business.Payment#9:possible=refund} tiền cho học viên cũ hay không.
        Người thầy [viết]{Contact.Message#10=tip} lá đơn dẫn tới cuộc [điều tra]{Justice.Investigation#11=probe} cũng lần đầu lên tiếng. Ông kể mình bị [sa thải]{Personnel.Departure#12=teacher} năm 2023 chỉ vì từ chối ký vào bảng thành tích sai sự thật.
