- story: t21
  articles:
    - language: en
      date: 2022-03-09
      text: |
        Tunnel gang [steals]{Crime.Theft#1=theft} €12 million in diamonds in Antwerp
        Thieves who dug their way from a sewer into the vault of an Antwerp gem dealer [made off]{Crime.Theft#2=theft} with stones worth about 12 million euros, Belgian prosecutors said on Wednesday.
        Staff at Roosens & Mehra discovered the weekend [burglary]{Crime.Theft#3=theft} on Monday morning and [called]{Contact.Message#4=report} the police. Nobody has been [arrested]{Justice.Arrest#5:negated=noarrest}, and detectives are [investigating]{Justice.Investigation#6=probe} whether the gang had inside help.
        A van thought to have been used by the men was found [burning]{Disaster.Fire#7=van} near the Dutch border on Sunday night.
    - language: zh
      date: 2022-03-10
      text: |
        比利时“钻石之都”金库[失窃]{Crime.Theft#1=theft} 窃贼挖了15米地道
        比利时安特卫普一家钻石商行上周末[被盗]{Crime.Theft#2=theft}，损失约1200万欧元。作案者从下水道挖出一条15米长的地道，[凿穿]{Disaster.Damage#3=floor}金库地板，其间警报始终没有响起。
        商行员工7日上班时发现30多个保险箱空空如也，随即[报警]{Contact.Message#4=report}。联邦警察已成立专案组[调查]{Justice.Investigation#5=probe}，目前尚无人[落网]{Justice.Arrest#6:negated=noarrest}。
        承保的保险公司表示，将向提供关键线索者[支付]{Business.Payment#7:possible=reward}50万欧元。业内人士称，[被盗]{Crime.Theft#8=theft}的多为未经切割的原石，很难追踪。
    - language: vi
      date: 2022-03-10
      text: |
        Đào hầm [trộm]{Crime.Theft#1=theft} kim cương như phim ở Bỉ
        Một hãng bảo hiểm hôm 9/3 tuyên bố sẽ [trả]{Business.Payment#2:possible=reward} 500.000 euro cho người giúp tìm lại số kim cương bị [đánh cắp]{Crime.Theft#3=theft} khỏi công ty Roosens & Mehra ở Antwerp cuối tuần trước.
        Theo cơ quan công tố, nhóm gây án có ít nhất bốn người, đóng giả công nhân thoát nước suốt nhiều tuần. Sau khi [lấy]{Crime.Theft#4=theft} lô đá quý trị giá 12 triệu euro, họ [đốt]{Disaster.Fire#5=van} chiếc xe van gần biên giới Hà Lan để xóa dấu vết.
        Chính công ty này từng bị [cướp]{Crime.Theft#6=theft2016} một kiện hàng 800.000 euro vào năm 2016.
- story: t22
  articles:
    - language: en
      date: 2022-07-22
      text: |
        Gunmen [rob]{Crime.Theft#1=theft} Antwerp jeweller in daylight
        Three men dressed as couriers [held up]{Crime.Theft#2=theft} a jewellery shop near Antwerp's central station on Friday, escaping on scooters with diamonds and watches valued at four million euros, police said.
        A 58-year-old guard was [shot]{Conflict.Attack#3=shot} in the leg when he tried to lock the door. He was [taken]{Movement.Transport#4=hospital} to hospital and his [wound]{Life.Injury#5=injury} is not life-threatening.
        The [raid]{Crime.Theft#6=theft} on Maison Delcourt lasted less than three minutes. Officers [evacuated]{Response.Evacuation#7=evac} neighbouring shops because the robbers left a bag behind, but it held only tools.
    - language: zh
      date: 2022-07-24
      text: |
        安特卫普珠宝店[劫案]{Crime.Theft#1=theft}两名嫌犯在法国[被捕]{Justice.Arrest#2=arrest}
        比利时检方24日证实，法国警方23日晚在里尔一家汽车旅馆[抓获]{Justice.Arrest#3=arrest}两名男子，他们涉嫌于22日上午持枪[抢劫]{Crime.Theft#4=theft}安特卫普德尔库尔珠宝店。
        案发时，三名歹徒假扮快递员进入店内，[开枪]{Conflict.Attack#5=shot}打[伤]{Life.Injury#6=injury}一名保安，[抢走]{Crime.Theft#7=theft}价值约400万欧元的钻石和名表。警方通过其中一块手表包装内的定位器锁定了他们的行踪。
        约一半赃物已被追回，第三名嫌犯仍然在逃。比方已要求[引渡]{Justice.Extradition#8:possible=extradition}两人。
    - language: vi
      date: 2022-07-24
      text: |
        [Cướp]{Crime.Theft#1=theft} tiệm kim hoàn ở Bỉ, [sa lưới]{Justice.Arrest#2=arrest} vì chip định vị
        Hai nghi phạm 27 và 31 tuổi bị cảnh sát Pháp [bắt]{Justice.Arrest#3=arrest} tối 23-7, chỉ hơn một ngày sau vụ [cướp]{Crime.Theft#4=theft} tại cửa hàng Maison Delcourt ở thành phố Antwerp.
        Khi [khám xét]{Justice.Investigation#5=search} phòng trọ của họ ở Lille, nhà chức trách thu được 19 chiếc đồng hồ và một khẩu súng ngắn. Cả hai dự kiến bị [dẫn độ]{Justice.Extradition#6:possible=extradition} sang Bỉ trong tháng tới.
        Nhân viên bảo vệ bị [bắn]{Conflict.Attack#7=shot} vào chân hôm thứ sáu đã qua ca phẫu thuật. Chủ cửa hàng gọi ông là người hùng vì đã che chắn cho khách.
- story: t23
  articles:
    - language: en
      date: 2025-07-22
      text: |
        Malaysia's lower house [passes]{Politics.Legislation#1=law} bill on delivery riders' pay
        Malaysian lawmakers on Tuesday [approved]{Politics.Legislation#2=law} a bill guaranteeing minimum rates and insurance for 1.2 million delivery riders and drivers, by 139 votes to 62.
        The measure was [tabled]{Politics.Legislation#3=tabled} in March, after riders in Kuala Lumpur went on [strike]{Conflict.Protest#4=strike} for three days in January. The Senate is expected to [vote]{Politics.Legislation#5:possible=senate} on it in September.
        "These people are workers, whatever the app calls them," Labour Minister Azlan Mahmud said. Platform operators warned that delivery fees could [rise]{Business.Rise#6:possible=fees} by as much as a fifth.
    - language: zh
      date: 2025-07-23
      text: |
        马来西亚下议院[通过]{Politics.Legislation#1=law}平台从业者保障法案
        经过两天辩论，马来西亚国会下议院22日[三读通过]{Politics.Legislation#2=law}一项法案，要求外卖和网约车平台为从业者设定最低报酬并提供意外保险，违者最高可被[罚款]{Justice.Fine#3:possible=fines}50万林吉特。
        人力资源部长阿兹兰·马哈茂德说，法案起草期间，政府与平台企业和骑手代表举行了十余轮[磋商]{Contact.Meeting#4=talks}。今年1月，吉隆坡数千名骑手曾因单价过低[罢工]{Conflict.Protest#5=strike}。
        法案还须经上议院[表决]{Politics.Legislation#6:possible=senate}。受消息影响，本地配送平台“快送达”股价23日[下跌]{Business.Fall#7=shares}6%。
    - language: vi
      date: 2025-07-23
      text: |
        Tài xế công nghệ Malaysia sắp có mức thù lao tối thiểu
        Với 139 phiếu thuận, Hạ viện Malaysia chiều qua [thông qua]{Politics.Legislation#1=law} dự luật bảo vệ khoảng 1,2 triệu người giao hàng và lái xe qua ứng dụng. Văn bản được chính phủ [trình]{Politics.Legislation#2=tabled} từ tháng 3 nhưng vấp phải phản ứng của doanh nghiệp.
        Anh Faizal Harun, 29 tuổi, chạy xe ở Kuala Lumpur, nói đã chờ ngày này rất lâu. Năm ngoái anh [gãy]{Life.Injury#3=leg} chân khi đang giao đồ ăn và mất thu nhập suốt bốn tháng.
        Các nền tảng cho rằng phí giao hàng có thể [tăng]{Business.Rise#4:possible=fees} 20%, và người chịu thiệt cuối cùng là khách.
- story: t24
  articles:
    - language: en
      date: 2025-07-24
      text: |
        Malaysian MPs [back]{Politics.Legislation#1=law} end to plastic waste imports
        Malaysia's lower house [passed]{Politics.Legislation#2=law} a bill on Thursday that would [ban]{Politics.Ban#3:possible=ban} imports of plastic scrap from 2027, with support from both government and opposition benches.
        Environment Minister Grace Liew said the country had [shipped]{Movement.Transport#4=containers} 300 containers of contaminated waste back to their senders since last year. Pressure for a law grew after a [fire]{Disaster.Fire#5=fire} at an illegal dump in Selangor in February [sickened]{Life.Illness#6=pupils} dozens of schoolchildren.
        Licensed recyclers say about 200 plants may have to [close]{Business.Closure#7:possible=plants} for lack of material.
    - language: zh
      date: 2025-07-25
      text: |
        向“洋垃圾”说不 马来西亚下议院[通过]{Politics.Legislation#1=law}修正案
        马来西亚国会下议院24日以口头表决方式[通过]{Politics.Legislation#2=law}环境法修正案，拟自2027年起全面[禁止]{Politics.Ban#3:possible=ban}进口废塑料，走私者最高可被[判处]{Justice.Sentence#4:possible=jail}十年监禁。
        环境部长刘慧恩表示，马来西亚不是发达国家的垃圾场，去年以来已[退运]{Movement.Transport#5=containers}300个集装箱。表决当天，约百名回收企业员工在国会大厦外[示威]{Conflict.Protest#6=protest}，要求延长过渡期。
        修正案预计8月底交由上议院[审议]{Politics.Legislation#7:possible=senate}。环保团体对此表示欢迎，但担心港口执法人手不足。
    - language: vi
      date: 2025-07-26
      text: |
        Malaysia tiến tới [cấm]{Politics.Ban#1:possible=ban} nhập rác nhựa
        Dự luật chặn phế liệu nhựa từ nước ngoài đã được Hạ viện Malaysia [thông qua]{Politics.Legislation#2=law} hôm 24-7, năm tháng sau vụ [cháy]{Disaster.Fire#3=fire} bãi rác trái phép ở bang Selangor làm 45 học sinh [ngộ độc]{Life.Illness#4=pupils} khói.
        Bên ngoài tòa nhà quốc hội, công nhân ngành tái chế [biểu tình]{Conflict.Protest#5=protest} vì lo khoảng 200 nhà máy sẽ phải [đóng cửa]{Business.Closure#6:possible=plants}. Thượng viện dự kiến [bỏ phiếu]{Politics.Legislation#7:possible=senate} vào cuối tháng sau.
        Giới chuyên gia cảnh báo dòng phế liệu có thể chuyển hướng sang các nước láng giềng, trong đó có Việt Nam.
- story: t25
  articles:
    - language: en
      date: 2023-11-14
      text: |
        Vietnam, Kazakhstan [sign]{Contact.Agreement#1=deal} rail freight pact
        Vietnam and Kazakhstan [signed]{Contact.Agreement#2=deal} an agreement on Tuesday to run weekly container trains between the two countries, as Hanoi looks for overland routes to European markets.
        The deal followed [talks]{Contact.Meeting#3=talks} between Deputy Prime Minister Trinh Minh Khoa and his Kazakh counterpart, Yerlan Sadykov, who [arrived]{Movement.Transport#4=visit} in Hanoi on Monday with 40 executives.
        Two-way trade [grew]{Business.Rise#5=trade} 18% in the first nine months of the year but remains small. Sadykov is due to [fly]{Movement.Transport#6:possible=south} to Ho Chi Minh City on Wednesday to see its port.
    - language: zh
      date: 2023-11-15
      text: |
        哈萨克斯坦副总理[访问]{Movement.Transport#1=visit}越南 两国将[开通]{Business.Founding#2:possible=line}过境中国班列
        越南副总理郑明科14日在河内与[来访]{Movement.Transport#3=visit}的哈萨克斯坦副总理叶尔兰·萨德科夫举行[会谈]{Contact.Meeting#4=talks}，双方就物流、农业和能源合作交换了意见。
        [会]{Contact.Meeting#5=talks}后，两国交通部门[签署]{Contact.Agreement#6=deal}铁路货运协定。根据协定，河内至阿拉木图的集装箱班列将于明年4月[开通]{Business.Founding#7:possible=line}，经凭祥、霍尔果斯口岸，全程约14天。
        萨德科夫表示，哈方愿成为越南商品进入中亚的门户，并邀请郑明科明年[回访]{Movement.Transport#8:possible=return}阿斯塔纳。
    - language: vi
      date: 2023-11-14
      text: |
        Việt Nam - Kazakhstan thúc đẩy vận tải đường sắt
        Sáng 14/11, tại trụ sở Chính phủ, Phó thủ tướng Trịnh Minh Khoa [hội đàm]{Contact.Meeting#1=talks} với Phó thủ tướng Kazakhstan Yerlan Sadykov, đang [thăm]{Movement.Transport#2=visit} chính thức Việt Nam từ ngày 13 đến 16/11.
        Hai bên vui mừng khi kim ngạch thương mại chín tháng [tăng]{Business.Rise#3=trade} 18%, song cho rằng con số này chưa tương xứng tiềm năng. Ông Khoa đề nghị phía bạn tạo thuận lợi cho cà phê, thủy sản Việt Nam.
        Hai lãnh đạo sau đó chứng kiến lễ [ký]{Contact.Agreement#4=deal} hiệp định vận tải hàng hóa đường sắt. Lần gần nhất hai ông [gặp]{Contact.Meeting#5=lastyear} nhau là tại Astana hồi năm ngoái.
- story: t26
  articles:
    - language: en
      date: 2023-11-17
      text: |
        Mongolia [secures]{Contact.Agreement#1=deal} rice supply deal in Hanoi
        Vietnam will supply Mongolia with 50,000 tonnes of rice a year under a memorandum [signed]{Contact.Agreement#2=deal} on Thursday during a [visit]{Movement.Transport#3=visit} by Mongolian Foreign Minister Batbold Enkhtur.
        Enkhtur [met]{Contact.Meeting#4=talks} Deputy Prime Minister Trinh Minh Khoa for two hours and pressed for easier access for Mongolian goat meat, his ministry said. Retail rice prices in Ulaanbaatar have [jumped]{Business.Rise#5=rice} 30% since the summer.
        The minister also thanked Vietnam for [donating]{Response.Aid#6=aid} $200,000 after [blizzards]{Disaster.Storm#7=blizzard} swept the country's eastern grasslands in May.
    - language: zh
      date: 2023-11-17
      text: |
        越南副总理[会见]{Contact.Meeting#1=talks}蒙古国外长
        据越南媒体报道，越南副总理郑明科16日下午在河内[会见]{Contact.Meeting#2=talks}蒙古国外长巴特包勒德·恩赫图尔。双方[签署]{Contact.Agreement#3=deal}了为期五年的大米贸易备忘录，越方每年将向蒙方供应5万吨大米。
        恩赫图尔于15日晚[抵达]{Movement.Transport#4=visit}河内，这是他今年2月[就任]{Personnel.Appointment#5=office}外长以来首次出现在东南亚外交场合。他说，蒙古国希望实现粮食进口来源多元化。
        两国还计划明年夏季[开通]{Business.Founding#6:possible=flights}乌兰巴托至岘港的直飞航线，以吸引更多游客。
    - language: vi
      date: 2023-11-16
      text: |
        Việt Nam sẽ cung cấp 50.000 tấn gạo mỗi năm cho Mông Cổ
        Chiều 16-11, Phó thủ tướng Trịnh Minh Khoa [tiếp]{Contact.Meeting#1=talks} Ngoại trưởng Mông Cổ Batbold Enkhtur nhân dịp ông [thăm]{Movement.Transport#2=visit} Việt Nam. Bản ghi nhớ về thương mại gạo giai đoạn 2024-2028 được [ký kết]{Contact.Agreement#3=deal} ngay sau buổi [làm việc]{Contact.Meeting#4=talks}.
        Ông Enkhtur cảm ơn Việt Nam đã [hỗ trợ]{Response.Aid#5=aid} 200.000 USD cho người chăn nuôi chịu thiệt hại trong trận [bão tuyết]{Disaster.Storm#6=blizzard} hồi tháng 5.
        Phó thủ tướng đề nghị các hãng hàng không sớm [mở]{Business.Founding#7:possible=flights} đường bay thẳng Đà Nẵng - Ulaanbaatar, đồng thời mong phía bạn quan tâm tới cộng đồng người Việt.
- story: t27
  articles:
    - language: en
      date: 2022-09-21
      text: |
        Chemical plant [blast]{Disaster.Explosion#1=blast} in eastern China [kills]{Life.Death#2=deaths} four
        An [explosion]{Disaster.Explosion#3=blast} tore through a dye factory in Zibo, Shandong province, on Wednesday morning, leaving four workers [dead]{Life.Death#4=deaths} and three missing, the city government said.
        Twelve people were [injured]{Life.Injury#5=injuries}. Videos posted online showed an orange cloud above the Hengrun Chemical site, where a [fire]{Disaster.Fire#6=fire} burned for five hours. About 2,000 residents were [evacuated]{Response.Evacuation#7=evac} as crews [searched]{Response.Rescue#8=search} the wreckage.
        Public records show that the company was [fined]{Justice.Fine#9=fine} last year for disabling alarms on its reactors.
    - language: zh
      date: 2022-09-23
      text: |
        淄博恒润化工[爆炸]{Disaster.Explosion#1=blast}事故[搜救]{Response.Rescue#2=search}结束 7人[遇难]{Life.Death#3=deaths}
        记者23日从山东省淄博市政府获悉，最后一名失联人员已于昨晚找到，已无生命体征。至此，21日9时许发生的恒润化工车间[爆炸]{Disaster.Explosion#4=blast}共造成7人[死亡]{Life.Death#5=deaths}、12人[受伤]{Life.Injury#6=injuries}。
        初步分析，[事故]{Disaster.Explosion#7=blast}系硝化反应釜温度失控所致。省政府已成立调查组提级[调查]{Justice.Investigation#8=probe}，企业总经理马振海等4人被[刑事拘留]{Justice.Arrest#9=arrest}。
        监测显示周边空气质量已恢复正常，此前[疏散]{Response.Evacuation#10=evac}的居民今起可陆续[返家]{Movement.Transport#11:possible=home}。
    - language: vi
      date: 2022-09-22
      text: |
        [Nổ]{Disaster.Explosion#1=blast} nhà máy thuốc nhuộm ở Sơn Đông, 6 người [chết]{Life.Death#2=deaths}
        Lực lượng cứu hộ Trung Quốc hôm nay tiếp tục [tìm kiếm]{Response.Rescue#3=search} một công nhân mất tích sau vụ [nổ]{Disaster.Explosion#4=blast} tại Công ty Hóa chất Hằng Nhuận, thành phố Truy Bác, sáng 21/9. Sáu người được xác nhận đã [thiệt mạng]{Life.Death#5=deaths}.
        Sức ép làm [vỡ]{Disaster.Damage#6=windows} cửa kính nhà dân cách đó hai km. Hơn 200 lính cứu hỏa mất năm giờ mới khống chế được đám [cháy]{Disaster.Fire#7=fire}.
        Tổng giám đốc Mã Chấn Hải đã bị [tạm giữ]{Justice.Arrest#8=arrest}. Năm 2018, cũng tại nhà máy này, một bồn chứa [phát nổ]{Disaster.Explosion#9=blast2018} khiến hai người [bị bỏng]{Life.Injury#10=burns2018}.
- story: t28
  articles:
    - language: en
      date: 2022-09-22
      text: |
        Three [killed]{Life.Death#1=deaths} in night-time [explosion]{Disaster.Explosion#2=blast} at Chinese fertiliser plant
        A storage tank [blew up]{Disaster.Explosion#3=blast} during welding work at a fertiliser plant in the central Chinese city of Yichang on Wednesday night, [killing]{Life.Death#4=deaths} three contractors, authorities said.
        Ammonia [leaked]{Disaster.Pollution#5=leak} from a severed pipe for about 40 minutes, and nine workers were [hurt]{Life.Injury#6=injuries}. Officials said the nearby Yangtze River had not been [contaminated]{Disaster.Pollution#7:negated=river}.
        The owner, Chufeng Agrochemical, was ordered to [halt]{Politics.Ban#8=halt} production. Its shares [fell]{Business.Fall#9=shares} by the daily limit of 10% in Shenzhen on Thursday.
    - language: zh
      date: 2022-09-22
      text: |
        湖北宜昌一化肥厂储罐[爆炸]{Disaster.Explosion#1=blast} 致3[死]{Life.Death#2=deaths}9[伤]{Life.Injury#3=injuries}
        昨晚10时20分左右，宜昌市猇亭区楚丰农化公司一座储罐在检修时发生[爆炸]{Disaster.Explosion#4=blast}，3名外包焊工当场[死亡]{Life.Death#5=deaths}。9名伤者已被[送往]{Movement.Transport#6=hospital}市中心人民医院，均无生命危险。
        [事故]{Disaster.Explosion#7=blast}造成少量氨气[泄漏]{Disaster.Pollution#8=leak}，当地连夜[转移]{Response.Evacuation#9=evac}下风向居民600余人。生态环境部门称，消防废水已全部截流，未[污染]{Disaster.Pollution#10:negated=river}长江。
        应急管理部门已[责令停产]{Politics.Ban#11=halt}，并就动火作业是否经过审批展开[调查]{Justice.Investigation#12=probe}。
    - language: vi
      date: 2022-09-23
      text: |
        Trung Quốc [điều tra]{Justice.Investigation#1=probe} vụ [nổ]{Disaster.Explosion#2=blast} bồn hóa chất bên sông Trường Giang
        Số người [tử vong]{Life.Death#3=deaths} trong vụ [nổ]{Disaster.Explosion#4=blast} đêm 21-9 ở nhà máy phân bón Sở Phong, thành phố Nghi Xương, tỉnh Hồ Bắc đã tăng lên bốn, sau khi thêm một thi thể được tìm thấy dưới giàn giáo.
        Nhóm thợ hàn được cho là làm việc khi bồn chưa xả hết khí. Khoảng 600 người dân phải [sơ tán]{Response.Evacuation#5=evac} trong đêm vì amoniac [rò rỉ]{Disaster.Pollution#6=leak}, nhiều người chỉ kịp bịt mặt bằng khăn ướt.
        Cổ phiếu công ty hôm qua [giảm]{Business.Fall#7=shares} kịch sàn. Ban lãnh đạo cam kết sẽ [bồi thường]{Business.Payment#8:possible=compensation} cho gia đình các nạn nhân.
- story: t29
  articles:
    - language: en
      date: 2025-04-08
      text: |
        [Floods]{Disaster.Flood#1=flood} [kill]{Life.Death#2=deaths} 11 in western Kenya
        At least 11 people have [died]{Life.Death#3=deaths} in Kisumu County since the Nyando River [burst its banks]{Disaster.Flood#4=flood} on Sunday night after two days of [downpours]{Disaster.Storm#5=rain}, officials said on Tuesday.
        Fishermen in canoes [rescued]{Response.Rescue#6=rescue} some 150 people from rooftops in the town of Ahero, and 6,000 have [fled]{Response.Evacuation#7=evac} to schools and churches. A bridge on the highway to Nairobi was [swept away]{Disaster.Damage#8=bridge}.
        "The water came while we were asleep," said Millicent Achieng, a rice farmer. Health workers fear a cholera [outbreak]{Disaster.Outbreak#9:possible=cholera} in the crowded shelters.
    - language: zh
      date: 2025-04-09
      text: |
        肯尼亚西部[洪灾]{Disaster.Flood#1=flood}已致16人[死亡]{Life.Death#2=deaths}
        肯尼亚内政部9日说，连日[暴雨]{Disaster.Storm#3=rain}导致基苏木郡尼扬多河6日夜间[泛滥]{Disaster.Flood#4=flood}，迄今已有16人[遇难]{Life.Death#5=deaths}，约9000人[流离失所]{Response.Evacuation#6=evac}。
        阿赫罗镇附近一座公路桥被[冲毁]{Disaster.Damage#7=bridge}，数百辆货车滞留。在当地施工的中资企业华川路桥公司8日向安置点[捐赠]{Response.Aid#8=aid}了20吨玉米面和一批净水片，并协助搭建便桥。
        气象部门预计，维多利亚湖沿岸本周末还将出现[强降雨]{Disaster.Storm#9:possible=more}，提醒低洼地区居民保持警惕。
    - language: vi
      date: 2025-04-08
      text: |
        Dân Kenya trèo lên mái nhà tránh [lũ]{Disaster.Flood#1=flood}
        Thị trấn Ahero ở miền tây Kenya [ngập]{Disaster.Flood#2=flood} sâu tới hai mét từ đêm 6/4, khi nước sông Nyando tràn qua đê sau đợt [mưa lớn]{Disaster.Storm#3=rain}. Giới chức ghi nhận 12 người [thiệt mạng]{Life.Death#4=deaths}, trong đó có bốn trẻ em.
        Do thiếu xuồng máy, ngư dân địa phương đã chèo thuyền gỗ [cứu]{Response.Rescue#5=rescue} khoảng 150 người. Hơn 2.000 ha lúa sắp thu hoạch bị [tàn phá]{Disaster.Damage#6=rice}.
        Các bác sĩ lo ngại dịch tả có thể [bùng phát]{Disaster.Outbreak#7:possible=cholera}. Khu vực này từng hứng trận [lụt]{Disaster.Flood#8=flood2020} lớn năm 2020, nhưng tuyến đê đến nay vẫn chưa được gia cố.
- story: t30
  articles:
    - language: en
      date: 2025-11-13
      text: |
        Flash [floods]{Disaster.Flood#1=flood} swamp Kenya's Kisumu, eight [dead]{Life.Death#2=deaths}
        A violent [thunderstorm]{Disaster.Storm#3=rain} [flooded]{Disaster.Flood#4=flood} low-lying districts of the lakeside city of Kisumu on Wednesday evening, [killing]{Life.Death#5=deaths} eight people, police said.
        More than 300 homes were [destroyed]{Disaster.Damage#6=homes} in the Nyalenda settlement, where drains were choked with rubbish. Nurses waded through waist-deep water to [move]{Response.Evacuation#7=patients} 70 patients out of a maternity hospital.
        The airport [closed]{Business.Closure#8=airport} overnight. Governor Peter Odongo, who is facing criticism over a stalled drainage project, said on Thursday that the county would [give]{Response.Aid#9:possible=cash} each affected family 20,000 shillings.
    - language: zh
      date: 2025-11-14
      text: |
        肯尼亚第三大城市遭遇严重[内涝]{Disaster.Flood#1=flood}
        当地时间12日傍晚，肯尼亚西部城市基苏木突降[暴雨]{Disaster.Storm#2=rain}，三小时降雨量达130毫米，多个街区[被淹]{Disaster.Flood#3=flood}。截至14日，[灾害]{Disaster.Flood#4=flood}已造成10人[死亡]{Life.Death#5=deaths}，340间房屋[倒塌]{Disaster.Damage#6=homes}。
        肯尼亚红十字会表示，已向约2000名灾民[发放]{Response.Aid#7=blankets}毛毯和食品，潜水员仍在湖口一带[搜寻]{Response.Rescue#8=search}3名失踪者。
        因跑道积水一度[关闭]{Business.Closure#9=airport}的基苏木国际机场已恢复运行，但市区部分地段仍未恢复供电。
    - language: vi
      date: 2025-11-14
      text: |
        Y tá Kenya bế trẻ sơ sinh chạy [lụt]{Disaster.Flood#1=flood}
        Video các y tá ở thành phố Kisumu đội nôi trên đầu để [sơ tán]{Response.Evacuation#2=patients} 70 sản phụ và em bé tối 12-11 đang được chia sẻ rộng rãi tại Kenya. Bệnh viện của họ [ngập]{Disaster.Flood#3=flood} chỉ nửa giờ sau khi cơn [dông]{Disaster.Storm#4=rain} bắt đầu.
        Toàn thành phố có 10 người [chết]{Life.Death#5=deaths}, chủ yếu ở khu ổ chuột Nyalenda. Thợ lặn vẫn đang [tìm kiếm]{Response.Rescue#6=search} ba người mất tích.
        Sáng nay, hàng trăm cư dân [biểu tình]{Conflict.Protest#7=protest} trước văn phòng Thống đốc Peter Odongo, chất vấn về dự án thoát nước dở dang suốt bốn năm.
