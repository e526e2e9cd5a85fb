- story: a21
  articles:
    - language: en
      date: 2023-02-15
      text: |
        Gas [blast]{Disaster.Explosion#1=blast} at Chinese coal mine [kills]{Life.Death#2=deaths} seven
        Seven miners were [killed]{Life.Death#3=deaths} in a gas [explosion]{Disaster.Explosion#4=blast} at a colliery in the northern Chinese city of Linfen on Tuesday night, state media said.
        Rescuers were [searching]{Response.Rescue#5=search} on Wednesday for four more men about 400 metres underground at the Hongyuan mine, but high carbon monoxide levels were slowing their work. Nine workers were [injured]{Life.Injury#6=hurt}.
        Public records show that the privately owned pit was [fined]{Justice.Fine#7=oldfine} 800,000 yuan last October for faulty ventilation. Shanxi province produces more than a quarter of China's coal.
    - language: zh
      date: 2023-02-16
      text: |
        山西临汾宏源煤矿瓦斯[爆炸]{Disaster.Explosion#1=blast}致11人[遇难]{Life.Death#2=deaths}
        16日凌晨，随着最后一名失联矿工被找到，临汾市宏源煤矿井下[搜救]{Response.Rescue#3=search}结束。[事故]{Disaster.Explosion#4=blast}共造成11人[死亡]{Life.Death#5=deaths}、9人[受伤]{Life.Injury#6=hurt}。
        14日22时许，该矿二采区发生瓦斯[爆炸]{Disaster.Explosion#7=blast}，当班共有63人。山西省政府已提级[调查]{Justice.Investigation#8=probe}，初步发现井下传感器被人为遮挡。矿长贺建平等5人已被[刑事拘留]{Justice.Arrest#9=arrest}。
    - language: vi
      date: 2023-02-17
      text: |
        Trung Quốc [bắt]{Justice.Arrest#1=arrest} giám đốc mỏ than sau vụ [nổ]{Disaster.Explosion#2=blast}
        Ông Hạ Kiến Bình, giám đốc mỏ Hoành Nguyên ở thành phố Lâm Phần, tỉnh Sơn Tây, cùng bốn cấp dưới bị [tạm giữ]{Justice.Arrest#3=arrest} hôm 16/2.
        Kết quả [điều tra]{Justice.Investigation#4=probe} ban đầu cho thấy cảm biến khí metan bị bọc túi nylon để không báo động, dẫn tới vụ [nổ]{Disaster.Explosion#5=blast} đêm 14/2 làm 11 thợ mỏ [thiệt mạng]{Life.Death#6=deaths}.
        Chỉ bốn tháng trước, doanh nghiệp này bị [phạt]{Justice.Fine#7=oldfine} 800.000 nhân dân tệ vì hệ thống thông gió không đạt chuẩn, song vẫn tiếp tục khai thác cả ngày lẫn đêm.
    - language: vi
      date: 2023-02-14
      text: |
        [Nổ]{Disaster.Explosion#1=blast} mỏ than ở Sơn Tây, nhiều người mắc kẹt
        Một vụ [nổ]{Disaster.Explosion#2=blast} khí vừa xảy ra đêm nay dưới hầm lò tại thành phố Lâm Phần, Trung Quốc. Thông tin ban đầu cho biết hai công nhân đã [chết]{Life.Death#3=deaths}, công tác [cứu hộ]{Response.Rescue#4=search} đang được triển khai.
    - language: en
      date: 2023-02-20
      text: |
        Safety inspectors [held]{Justice.Arrest#1=arrest2} as Shanxi mine [inquiry]{Justice.Investigation#2=probe} widens
        Two county safety inspectors have been [detained]{Justice.Arrest#3=arrest2} on suspicion of taking [bribes]{Crime.Fraud#4=bribe} from the Hongyuan colliery, Chinese state media said on Monday.
        The pair had certified the pit as safe weeks before the [disaster]{Disaster.Explosion#5=blast} that [claimed]{Life.Death#6=deaths} 11 lives. They were named by its manager, who has been in [custody]{Justice.Arrest#7=arrest} with four colleagues since the [search]{Response.Rescue#8=search} underground was called off.
        Relatives say an earlier [penalty]{Justice.Fine#9=oldfine} over ventilation changed nothing. "They treated it as a running cost," said a woman whose husband was badly [burned]{Life.Injury#10=hurt} that night.
        Linfen has [suspended]{Politics.Ban#11=halt} work at 46 private mines, and on Sunday it [fined]{Justice.Fine#12=fine2} another operator 2 million yuan for tampering with gas sensors. Coking coal futures [rose]{Business.Rise#13=futures} 3% on the news.
- story: a22
  articles:
    - language: en
      date: 2023-07-09
      text: |
        Three miners [pulled]{Response.Rescue#1=rescue} alive from Shanxi pit after two days
        Three men were [rescued]{Response.Rescue#2=rescue} on Sunday from a coal mine in Linfen, northern China, 51 hours after a tunnel roof [collapsed]{Disaster.Damage#3=collapse} behind them.
        Five of their workmates [died]{Life.Death#4=deaths} in the [cave-in]{Disaster.Damage#5=collapse} at the state-run Xiling mine on Friday morning. The survivors, who were fed milk through a compressed-air pipe, were [flown]{Movement.Transport#6=hospital} to a hospital in Taiyuan with their eyes covered.
        The provincial safety regulator has [halted]{Politics.Ban#7=halt} production at the site and begun an [inquiry]{Justice.Investigation#8=probe} into the quality of its roof bolts.
    - language: zh
      date: 2023-07-07
      text: |
        临汾西岭煤矿发生[冒顶]{Disaster.Damage#1=collapse}事故 2人[死亡]{Life.Death#2=deaths}6人被困
        今天上午8时20分左右，山西省临汾市西岭煤矿一掘进巷道顶板[垮塌]{Disaster.Damage#3=collapse}，目前已确认2人[遇难]{Life.Death#4=deaths}，6人被困井下。
        现场指挥部介绍，省里已[调派]{Movement.Transport#5=crews}4支矿山救护队共170人参与[救援]{Response.Rescue#6=rescue}，下午曾听到敲击管道的声音。由于岩层松散，大型机械无法使用，队员只能轮班手工清理。该矿已被[责令停产]{Politics.Ban#7=halt}。
    - language: vi
      date: 2023-07-09
      text: |
        Ba thợ mỏ Trung Quốc sống sót 51 giờ dưới lòng đất
        Trưa 9-7, lực lượng cứu hộ đã [giải cứu]{Response.Rescue#1=rescue} ba công nhân mắc kẹt trong vụ [sập]{Disaster.Damage#2=collapse} hầm tại mỏ than Tây Lĩnh, thành phố Lâm Phần.
        Anh Vương Chí Cương, 41 tuổi, kể cả nhóm thay nhau gõ vào đường ống để báo hiệu và chỉ bật một chiếc đèn cho đỡ tốn pin. Họ được trực thăng [đưa]{Movement.Transport#3=hospital} tới Thái Nguyên, thủ phủ tỉnh Sơn Tây.
        Năm người khác đã [tử vong]{Life.Death#4=deaths} khi trần lò [đổ sụp]{Disaster.Damage#5=collapse} sáng thứ sáu. Chủ mỏ hứa [bồi thường]{Business.Payment#6:possible=comp} mỗi gia đình 1,5 triệu nhân dân tệ.
    - language: zh
      date: 2023-07-07
      text: |
        山西一煤矿巷道[塌方]{Disaster.Damage#1=collapse} 8人失联
        记者7日上午从临汾市应急管理局获悉，当地一国有煤矿井下发生[冒顶]{Disaster.Damage#2=collapse}，8名工人失去联系。[救援]{Response.Rescue#3=rescue}正在进行。
    - language: en
      date: 2023-07-13
      text: |
        Fake roof bolts blamed for Chinese mine [collapse]{Disaster.Damage#1=collapse}
        Steel bolts supplied to the Xiling coal mine were barely half as strong as their certificates claimed, officials leading the [investigation]{Justice.Investigation#2=probe} said on Thursday. Police have [arrested]{Justice.Arrest#3=arrest} the supplier and the mine's purchasing chief.
        The findings came as the three men who were [brought out]{Response.Rescue#4=rescue} alive spoke publicly for the first time, from the ward to which they were [airlifted]{Movement.Transport#5=hospital}. One said he had heard cracking for days before the roof [gave way]{Disaster.Damage#6=collapse}. Funerals for the five who [perished]{Life.Death#7=deaths} will be held this weekend.
        Bolts from the same batch were used at a pit in neighbouring Luliang, where a smaller section of tunnel [caved in]{Disaster.Damage#8=collapse2} on Tuesday, [injuring]{Life.Injury#9=hurt2} one worker. Regulators have [stopped]{Politics.Ban#10=halt2} mining there too. The [suspension]{Politics.Ban#11=halt} at Xiling is expected to last until September.
- story: a23
  articles:
    - language: en
      date: 2025-01-14
      text: |
        Tunnelling gang [steals]{Crime.Theft#1=theft} gems worth 12 million euros in Antwerp
        Thieves dug from a sewer into the vault of an Antwerp diamond trader over the weekend and [made off with]{Crime.Theft#2=theft} uncut stones worth about 12 million euros, Belgian prosecutors said on Tuesday.
        Staff at Verlinden Gems discovered the [burglary]{Crime.Theft#3=theft} on Monday morning. Detectives are [investigating]{Justice.Investigation#4=probe} whether the gang had inside help, since the alarm had been switched to test mode, but no one has been [arrested]{Justice.Arrest#5:negated=noarrest}.
        The district's most notorious [heist]{Crime.Theft#6=heist2003}, in 2003, netted more than $100 million.
    - language: zh
      date: 2025-01-15
      text: |
        比利时一钻石商金库[被盗]{Crime.Theft#1=theft} 窃贼从下水道潜入
        比利时安特卫普检察院14日证实，当地韦尔林登宝石公司上周末[失窃]{Crime.Theft#2=theft}，损失约1200万欧元。
        作案者挖出一条长约9米的地道，[凿穿]{Disaster.Damage#3=floor}金库的混凝土地板，现场留有电钻和睡袋。联邦警察已介入[调查]{Justice.Investigation#4=probe}，目前尚未[抓获]{Justice.Arrest#5:negated=noarrest}任何嫌疑人。
        业内人士说，[被盗]{Crime.Theft#6=theft}的均为没有激光编码的原石，一经切割便很难追查。
    - language: vi
      date: 2025-01-15
      text: |
        Đào hầm [trộm]{Crime.Theft#1=theft} kim cương như phim ở Bỉ
        Sáng 13/1, nhân viên công ty Verlinden Gems tại Antwerp mở cửa kho và thấy sàn bêtông bị [khoét thủng]{Disaster.Damage#2=floor}, còn 30 ngăn két trống trơn.
        Số kim cương thô bị [đánh cắp]{Crime.Theft#3=theft} trị giá khoảng 12 triệu euro. Cảnh sát đang [điều tra]{Justice.Investigation#4=probe} và cho rằng băng nhóm có ít nhất bốn người, đã hoạt động dưới cống ngầm nhiều tuần liền.
        Hãng bảo hiểm tuyên bố sẽ [trả]{Business.Payment#5:possible=reward} 500.000 euro cho ai cung cấp manh mối giúp thu hồi tài sản, đồng thời cam kết giữ kín danh tính.
    - language: vi
      date: 2025-01-13
      text: |
        Kho kim cương ở Antwerp bị [trộm]{Crime.Theft#1=theft}
        Cảnh sát Bỉ sáng nay phong tỏa một tòa nhà trong khu buôn bán đá quý sau khi nhận tin về vụ [trộm]{Crime.Theft#2=theft} xảy ra dịp cuối tuần. Thiệt hại ước tính ban đầu là vài triệu euro.
    - language: zh
      date: 2025-01-19
      text: |
        安特卫普地道[窃案]{Crime.Theft#1=theft}现突破 安防技师[落网]{Justice.Arrest#2=arrest}
        比利时检方18日宣布，一名34岁的警报系统维修技师已被[逮捕]{Justice.Arrest#3=arrest}，他是[调查]{Justice.Investigation#4=probe}启动以来首名到案的嫌疑人。
        检方认为，正是他把报警器调成测试模式，同伙才得以从容[钻透]{Disaster.Damage#5=floor}地板，[卷走]{Crime.Theft#6=theft}整批原石。警方当天[搜查]{Justice.Investigation#7=raid}了他在梅赫伦的住所，只找到4万欧元现金。此人还被怀疑参与了去年根特一家金店的[盗窃]{Crime.Theft#8=ghent}。
        钻石至今下落不明。保险公司表示，将向提供线索者[支付]{Business.Payment#9:possible=reward}赏金的承诺依然有效。不少老商户想起了二十多年前那起轰动一时的金库[劫案]{Crime.Theft#10=heist2003}，当年的大部分赃物始终没有追回。
- story: a24
  articles:
    - language: en
      date: 2025-03-21
      text: |
        Two [held]{Justice.Arrest#1=arrest} after armed [robbery]{Crime.Theft#2=theft} of Antwerp jeweller
        Dutch police [arrested]{Justice.Arrest#3=arrest} two men near Breda on Thursday evening, hours after a gang dressed as couriers [robbed]{Crime.Theft#4=theft} a jewellery shop beside Antwerp's central station.
        The robbers [pistol-whipped]{Conflict.Attack#5=beating} a security guard and [took]{Crime.Theft#6=theft} watches and polished diamonds worth 3 million euros. Their getaway car later [crashed]{Disaster.Crash#7=crash} into a motorway barrier, and a third man escaped on foot.
        Belgium will seek the pair's [extradition]{Justice.Extradition#8:possible=extradite}, a prosecutors' spokeswoman said on Friday. About half of the goods have been recovered.
    - language: zh
      date: 2025-03-21
      text: |
        安特卫普珠宝店白天[遭劫]{Crime.Theft#1=theft} 一名保安[受伤]{Life.Injury#2=guard}
        当地时间20日上午，3名假扮快递员的男子持枪闯入比利时安特卫普中央车站附近一家珠宝店，不到4分钟便[抢走]{Crime.Theft#3=theft}价值约300万欧元的名表和钻石。
        一名保安上前阻拦时遭到[殴打]{Conflict.Attack#4=beating}，头部[受伤]{Life.Injury#5=guard}。当晚，其中两名嫌疑人在荷兰布雷达附近[落网]{Justice.Arrest#6=arrest}，另一人仍在逃。当地商户协会已[致信]{Contact.Message#7=letter}市长，要求加强街面巡逻。
    - language: vi
      date: 2025-03-22
      text: |
        Nhóm [cướp]{Crime.Theft#1=theft} tiệm trang sức Bỉ [sa lưới]{Justice.Arrest#2=arrest} vì [tông]{Disaster.Crash#3=crash} dải phân cách
        Hai nghi phạm 23 và 27 tuổi bị cảnh sát Hà Lan [bắt]{Justice.Arrest#4=arrest} tối 20-3, sau khi chiếc Audi của họ [đâm]{Disaster.Crash#5=crash} vào hộ lan trên cao tốc gần Breda.
        Trong xe có 41 chiếc đồng hồ, một phần tang vật của vụ [cướp]{Crime.Theft#6=theft} xảy ra sáng cùng ngày ở Antwerp. Người bảo vệ [bị thương]{Life.Injury#7=guard} đã xuất viện.
        Cả hai dự kiến bị [dẫn độ]{Justice.Extradition#8:possible=extradite} sang Bỉ trong vài tuần tới. Kẻ thứ ba, được cho là chủ mưu, vẫn đang lẩn trốn.
    - language: en
      date: 2025-03-20
      text: |
        Gunmen [raid]{Crime.Theft#1=theft} shop near Antwerp station
        Armed men [held up]{Crime.Theft#2=theft} a jeweller in central Antwerp on Thursday morning and sped off in a dark car, police said. One employee was slightly [hurt]{Life.Injury#3=guard}. The value of the haul is not yet known.
    - language: vi
      date: 2025-03-26
      text: |
        Kẻ cầm đầu nhóm giả nhân viên giao hàng bị [bắt]{Justice.Arrest#1=arrest2} ở Đức
        Cảnh sát Đức sáng 26/3 [bắt]{Justice.Arrest#2=arrest2} một người đàn ông 35 tuổi tại nhà nghỉ ở Duisburg, thu nhiều viên kim cương giấu trong hộp sữa bột.
        Anh ta được cho là người đã dùng báng súng [đánh]{Conflict.Attack#3=beating} bảo vệ trong vụ [cướp]{Crime.Theft#4=theft} gây chấn động Antwerp. Khi chiếc xe tẩu thoát [gặp nạn]{Disaster.Crash#5=crash}, nghi phạm băng qua cánh đồng, bỏ mặc hai đồng bọn bị [tóm]{Justice.Arrest#6=arrest}. Trên đường trốn, anh ta còn [trộm]{Crime.Theft#7=van} một xe tải nhỏ của nông dân Hà Lan.
        Hai người kia đã chấp nhận bị [dẫn độ]{Justice.Extradition#8:possible=extradite} và có thể được bàn giao vào tuần sau. Đáp lại [thư]{Contact.Message#9=letter} của giới kinh doanh, thị trưởng Antwerp đã [điều]{Movement.Transport#10=patrol} thêm 30 cảnh sát tới khu nhà ga. Người bảo vệ vẫn phải nghỉ làm vì [vết thương]{Life.Injury#11=guard} ở đầu.
- story: a25
  articles:
    - language: en
      date: 2023-12-05
      text: |
        Oman and Tanzania [sign]{Contact.Agreement#1=deal} port accord
        Oman and Tanzania [signed]{Contact.Agreement#2=deal} an agreement on Tuesday to develop a container terminal in Zanzibar, reviving commercial ties that date back centuries.
        The accord followed [talks]{Contact.Meeting#3=talks} in Muscat between Omani Foreign Minister Khalid al-Rawahi and his Tanzanian counterpart Neema Mwakalinga, who [arrived]{Movement.Transport#4=visit} on Monday with 40 business leaders. Oman's sovereign fund will [invest]{Business.Investment#5:possible=invest} $350 million over five years, a joint statement said.
        Mwakalinga said she had also raised the treatment of Tanzanian domestic workers in the sultanate, but gave no details.
    - language: zh
      date: 2023-12-06
      text: |
        阿曼与坦桑尼亚外长举行[会谈]{Contact.Meeting#1=talks}
        马斯喀特消息：阿曼外交大臣哈立德·拉瓦希5日[会见]{Contact.Meeting#2=talks}[到访]{Movement.Transport#3=visit}的坦桑尼亚外长内玛·姆瓦卡林加，双方就印度洋航运安全和劳务合作交换意见。
        两国随后[签署]{Contact.Agreement#4=deal}港口合作协议。根据协议，阿方将[出资]{Business.Investment#5:possible=invest}3.5亿美元在桑给巴尔建设集装箱码头，预计2027年[投入运营]{Business.Founding#6:possible=open}。两国曾于2019年[签订]{Contact.Agreement#7=air2019}航空运输协定，此后人员往来日趋密切。
    - language: vi
      date: 2023-12-06
      text: |
        Tanzania tìm vốn vùng Vịnh cho cảng Zanzibar
        Trong chuyến [thăm]{Movement.Transport#1=visit} Oman ba ngày, Ngoại trưởng Tanzania Neema Mwakalinga đã [ký]{Contact.Agreement#2=deal} thỏa thuận xây bến container trị giá 350 triệu USD vào hôm qua.
        Tại cuộc [hội đàm]{Contact.Meeting#3=talks} với người đồng cấp Khalid al-Rawahi, bà cho biết tàu hàng hiện phải chờ tới hai tuần mới cập được Zanzibar. Bến mới dự kiến [khai trương]{Business.Founding#4:possible=open} năm 2027, tạo khoảng 3.000 việc làm.
        Theo lịch trình, bà sẽ [tới]{Movement.Transport#5:possible=qatar} Qatar tối nay, chặng cuối của chuyến công tác nhằm tìm nguồn lực cho hạ tầng.
    - language: en
      date: 2023-12-05
      text: |
        Oman to back Zanzibar terminal
        The foreign ministers of Oman and Tanzania [met]{Contact.Meeting#1=talks} on Tuesday and [sealed]{Contact.Agreement#2=deal} a ports agreement, Omani state media said in a brief dispatch. It gave no figures.
    - language: zh
      date: 2023-12-11
      text: |
        坦桑尼亚反对党要求公开港口协议文本
        坦桑尼亚外长姆瓦卡林加结束海湾之行[回国]{Movement.Transport#1=home}后，11日在议会遭到反对党议员轮番质询。
        争议焦点是她在马斯喀特[签下]{Contact.Agreement#2=deal}的那份文件。议员们担心，阿曼方面将以[注资]{Business.Investment#3:possible=invest}换取长达40年的经营权。约300名码头工人9日还在桑给巴尔举行了[示威]{Conflict.Protest#4=protest}。
        姆瓦卡林加回应说，她与阿曼外交大臣[会谈]{Contact.Meeting#5=talks}时从未讨论出让主权，新码头[启用]{Business.Founding#6:possible=open}后仍归国家所有。她称[访问]{Movement.Transport#7=visit}阿曼“成果超出预期”。她同时透露，自己7日在多哈[会见]{Contact.Meeting#8=dohatalks}了卡塔尔官员，双方另行[签署]{Contact.Agreement#9=labour}了一项劳务协定。
- story: a26
  articles:
    - language: en
      date: 2023-12-08
      text: |
        Greece, Oman [strike]{Contact.Agreement#1=deal} green hydrogen deal
        Greek Foreign Minister Stavros Kalliris [met]{Contact.Meeting#2=talks} Oman's Khalid al-Rawahi in Muscat on Thursday and [concluded]{Contact.Agreement#3=deal} a memorandum on hydrogen supplies, as Athens seeks to become an energy gateway to southeastern Europe.
        Under the plan, the first cargoes would be [shipped]{Movement.Transport#4:possible=cargo} from Duqm to Alexandroupolis in 2029. No price has been set.
        Kalliris, on the first [visit]{Movement.Transport#5=visit} by a Greek foreign minister in 14 years, also thanked his hosts for [rescuing]{Response.Rescue#6=sailors} 18 crew members from a Greek-owned freighter off Salalah in September.
    - language: zh
      date: 2023-12-08
      text: |
        希腊外长[访问]{Movement.Transport#1=visit}阿曼 双方[签署]{Contact.Agreement#2=deal}氢能合作备忘录
        阿曼外交大臣哈立德·拉瓦希7日在马斯喀特同希腊外长斯塔夫罗斯·卡利里斯举行[会谈]{Contact.Meeting#3=talks}，并共同[签署]{Contact.Agreement#4=deal}绿色氢能合作谅解备忘录。
        卡利里斯在联合记者会上说，希腊愿成为阿曼清洁能源进入欧洲的门户，并将于明年在马斯喀特[开设]{Business.Founding#5:possible=embassy}大使馆。拉瓦希表示，阿方已接受邀请，将在明年春季[回访]{Movement.Transport#6:possible=return}雅典。
    - language: vi
      date: 2023-12-09
      text: |
        Hy Lạp sẽ [mở]{Business.Founding#1:possible=embassy} đại sứ quán tại Oman
        Thông tin được Ngoại trưởng Hy Lạp Stavros Kalliris đưa ra sau cuộc [gặp]{Contact.Meeting#2=talks} người đồng cấp Khalid al-Rawahi ở Muscat hôm 7-12.
        Dịp này, hai bên [ký kết]{Contact.Agreement#3=deal} bản ghi nhớ về hydro xanh, theo đó những lô hàng đầu tiên sẽ được [vận chuyển]{Movement.Transport#4:possible=cargo} sang châu Âu từ năm 2029. Oman đang muốn bớt phụ thuộc vào dầu mỏ.
        Quan hệ song phương ấm lên rõ rệt từ tháng 9, khi hải quân Oman [cứu]{Response.Rescue#5=sailors} 18 thuyền viên của một tàu hàng Hy Lạp ngoài khơi Salalah.
    - language: zh
      date: 2023-12-07
      text: |
        阿曼希腊两国外长在马斯喀特[会晤]{Contact.Meeting#1=talks}
        据阿曼媒体报道，两国外长今天举行[会晤]{Contact.Meeting#2=talks}，并[签订]{Contact.Agreement#3=deal}一份能源领域合作文件。文件内容暂未公布。
    - language: vi
      date: 2023-12-13
      text: |
        Doanh nghiệp Hy Lạp đón đầu nguồn hydro từ Oman
        Công ty khí đốt Thraki Energy ngày 12/12 [ký]{Contact.Agreement#1=contract} hợp đồng thiết kế kho chứa tại cảng Alexandroupolis với một nhà thầu Italy. Đây là bước đi đầu tiên sau bản ghi nhớ mà hai chính phủ [đạt được]{Contact.Agreement#2=deal} trong chuyến [công du]{Movement.Transport#3=visit} Muscat của ông Kalliris.
        Hãng dự tính [đầu tư]{Business.Investment#4:possible=invest} 400 triệu euro để kịp đón những chuyến hàng sẽ [cập cảng]{Movement.Transport#5:possible=cargo} vào cuối thập niên. Cổ phiếu Thraki Energy [tăng]{Business.Rise#6=shares} 7% sau thông báo.
        Ngoại trưởng Hy Lạp hôm qua cũng [hội đàm]{Contact.Meeting#7=bulgaria} với người đồng cấp Bulgaria về đường ống dẫn lên phía bắc. Ông cho biết giá bán chưa được nêu ra khi ông [làm việc]{Contact.Meeting#8=talks} với phía Oman. Vấn đề này sẽ được bàn khi ông al-Rawahi [thăm]{Movement.Transport#9:possible=return} Athens.
- story: a27
  articles:
    - language: en
      date: 2025-02-14
      text: |
        Portugal [passes]{Politics.Legislation#1=law} law to curb holiday lets
        Portugal's parliament on Friday [approved]{Politics.Legislation#2=law} a bill capping short-term rentals at 5% of homes in any parish, in an attempt to ease a housing shortage.
        The [vote]{Politics.Legislation#3=law} was 121 to 98. Rents in Lisbon have [risen]{Business.Rise#4=rents} 60% in five years, and tens of thousands of people [marched]{Conflict.Protest#5=march} through the capital last month to demand action.
        The measure will [take effect]{Politics.Legislation#6:possible=effect} in July. Rui Calado, who heads the hosts' association, called it confiscation and said that his members would [sue]{Justice.Lawsuit#7:possible=suit} the state.
    - language: zh
      date: 2025-02-15
      text: |
        葡萄牙议会[通过]{Politics.Legislation#1=law}民宿限额法案
        葡萄牙议会14日以121票赞成、98票反对[通过]{Politics.Legislation#2=law}一项法案，规定各堂区短租民宿不得超过住房总量的5%。新法将于7月1日[生效]{Politics.Legislation#3:possible=effect}，无证经营者最高将被[罚款]{Justice.Fine#4:possible=fines}4万欧元。
        住房部长伊内斯·瓦斯康塞洛斯说，里斯本房租五年[上涨]{Business.Rise#5=rents}六成，老城区正在失去居民。有华人房产中介告诉记者，近日已有不少业主打算[出售]{Business.Purchase#6:possible=sell}名下公寓。
    - language: vi
      date: 2025-02-16
      text: |
        Bồ Đào Nha siết căn hộ cho khách du lịch thuê
        Một tháng sau cuộc [tuần hành]{Conflict.Protest#1=march} đòi nhà ở của hàng chục nghìn người tại Lisbon, quốc hội Bồ Đào Nha hôm 14/2 đã [thông qua]{Politics.Legislation#2=law} luật giới hạn dịch vụ lưu trú ngắn ngày.
        Mỗi phường chỉ được dành tối đa 5% số nhà cho loại hình này, ai kinh doanh chui sẽ bị [phạt]{Justice.Fine#3:possible=fines} tới 40.000 euro. Ở khu phố cổ Alfama, tỷ lệ hiện vượt 50%.
        Hiệp hội chủ nhà dọa [khởi kiện]{Justice.Lawsuit#4:possible=suit}, cho rằng quy định mới đe dọa sinh kế của hàng nghìn gia đình.
    - language: vi
      date: 2025-02-14
      text: |
        Bồ Đào Nha [thông qua]{Politics.Legislation#1=law} luật hạn chế cho thuê ngắn ngày
        Dự luật vừa được quốc hội [phê chuẩn]{Politics.Legislation#2=law} chiều nay với 121 phiếu thuận. Các quy định sẽ [có hiệu lực]{Politics.Legislation#3:possible=effect} vào mùa hè.
    - language: en
      date: 2025-02-20
      text: |
        Lisbon hosts rush for the exit
        Listings of flats in Lisbon's old town have [jumped]{Business.Rise#1=listings} by a fifth in the six days since lawmakers [voted]{Politics.Legislation#2=law} to ration holiday lets, estate agents say.
        Many owners hope to [sell]{Business.Purchase#3:possible=sell} before the cap [bites]{Politics.Legislation#4:possible=effect}. About 3,000 of them, joined by cleaners and laundry workers, [demonstrated]{Conflict.Protest#5=hosts} outside parliament on Wednesday. The crowd was a fraction of the size of the tenants' [march]{Conflict.Protest#6=march} that pushed the government to act.
        Some cities want to go further. Porto's council on Tuesday [approved]{Politics.Legislation#7=porto} a by-law setting its own limit at 3%. Economists doubt that either measure will reverse the long [climb]{Business.Rise#8=rents} in the capital's rents. The hosts' association said its threatened [lawsuit]{Justice.Lawsuit#9:possible=suit} would be ready by April.
- story: a28
  articles:
    - language: en
      date: 2025-02-14
      text: |
        Portuguese lawmakers [back]{Politics.Legislation#1=law} end to disposable vapes
        Single-use electronic cigarettes will be [banned]{Politics.Ban#2:possible=ban} in Portugal from next January under a bill that parliament [adopted]{Politics.Legislation#3=law} on Friday with only eight votes against.
        The government [proposed]{Politics.Legislation#4=proposal} the measure in October after a survey found that one in five 15-year-olds vaped every week. Campaigners also point to discarded batteries, which were blamed for a [fire]{Disaster.Fire#5=fire} at a recycling plant in Porto last summer.
        Shopkeepers said the trade would simply move online or across the border to Spain, where the devices remain legal.
    - language: zh
      date: 2025-02-15
      text: |
        葡萄牙[立法]{Politics.Legislation#1=law}对一次性电子烟说不
        当地时间周五，葡萄牙议会高票[通过]{Politics.Legislation#2=law}烟草法修正案，自2026年1月起[禁售]{Politics.Ban#3:possible=ban}一次性电子烟。该草案由政府于去年10月[提出]{Politics.Legislation#4=proposal}，意在保护未成年人。
        葡萄牙市场上的此类产品九成产自深圳。一家出口企业负责人对记者表示，公司去年对葡销售额已[下滑]{Business.Fall#5=sales}三成，计划年内[推出]{Business.Launch#6:possible=product}可换弹的新产品，以适应欧洲日趋严格的监管。
    - language: vi
      date: 2025-02-15
      text: |
        Thêm một nước châu Âu sắp [cấm]{Politics.Ban#1:possible=ban} thuốc lá điện tử dùng một lần
        Quốc hội Bồ Đào Nha chiều qua [biểu quyết]{Politics.Legislation#2=law} tán thành luật loại bỏ sản phẩm này khỏi thị trường từ đầu năm sau, chỉ có 8 phiếu chống.
        Bộ trưởng Y tế Duarte Figueira nói hương kẹo và mức giá 6 euro đã biến chúng thành cái bẫy với học sinh. Pin thải cũng bị coi là nguyên nhân vụ [cháy]{Disaster.Fire#3=fire} nhà máy tái chế ở Porto hè năm ngoái.
        Trước đó, năm 2017, nước này từng [ban hành]{Politics.Legislation#4=law2017} quy định về việc hút thuốc lá điện tử tại nơi công cộng khép kín.
    - language: zh
      date: 2025-02-14
      text: |
        葡萄牙将[禁止]{Politics.Ban#1:possible=ban}销售一次性电子烟
        葡萄牙议会14日下午[表决]{Politics.Legislation#2=law}批准相关法案，商家将有约十个月的过渡期。
    - language: en
      date: 2025-02-19
      text: |
        Vape chain to [shut]{Business.Closure#1:possible=shops} 40 Portuguese shops
        Nuvem Azul, Portugal's largest vape retailer, said on Wednesday that it would [close]{Business.Closure#2:possible=shops} 40 of its 65 outlets and [shed]{Business.Layoff#3:possible=jobs} 130 staff before throwaway devices are [outlawed]{Politics.Ban#4:possible=ban}.
        Owner Tiago Seabra said he had been warning ministers since they [tabled]{Politics.Legislation#5=proposal} the bill, and that its lopsided [passage]{Politics.Legislation#6=law} left him no choice. He adapted easily when indoor vaping rules were [introduced]{Politics.Legislation#7=law2017} eight years ago, he said, but disposables are 70% of his trade.
        The government is pressing on. On Tuesday it [issued]{Politics.Legislation#8=decree} a decree obliging shops to take back used batteries. The same day a refuse lorry [caught fire]{Disaster.Fire#9=lorry} in Braga, apparently because of a crushed vape. Firefighters said it was a small reminder of the [blaze]{Disaster.Fire#10=fire} at the Porto recycling plant.
- story: a29
  articles:
    - language: en
      date: 2024-09-17
      text: |
        Vietnam's Song Han Bank [names]{Personnel.Appointment#1=ceo} first female chief executive
        Song Han Bank has [appointed]{Personnel.Appointment#2=ceo} Dang Minh Chau as chief executive, the Da Nang-based lender said in a filing late on Monday.
        Chau, 46, its head of retail banking, replaces Vu Quoc Thinh, who [resigned]{Personnel.Departure#3=resign} in August citing his health. She inherits a loan book heavily exposed to coastal resorts, and first-half profit [fell]{Business.Fall#4=profit} 28% as provisions mounted.
        The bank's shares [gained]{Business.Rise#5=shares} 4% on Tuesday. Analysts expect her to revive a plan to [sell]{Business.Purchase#6:possible=stake} a 15% stake to a foreign partner.
    - language: zh
      date: 2024-09-18
      text: |
        越南瀚江银行[换帅]{Personnel.Appointment#1=ceo} 零售业务负责人接棒
        越南瀚江银行16日公告，董事会[任命]{Personnel.Appointment#2=ceo}邓明珠为总经理，任期五年。前任总经理武国盛已于上月因健康原因[离职]{Personnel.Departure#3=resign}。
        邓明珠曾在新加坡工作十余年，2018年[加入]{Personnel.Appointment#4=joined}该行，主导了手机银行业务。受度假地产不良贷款拖累，瀚江银行上半年利润同比[下降]{Business.Fall#5=profit}28%。市场对这一人事安排反应积极，该行股价17日[上涨]{Business.Rise#6=shares}4%。
    - language: vi
      date: 2024-09-16
      text: |
        Ngân hàng Sông Hàn có nữ tổng giám đốc
        Bà Đặng Minh Châu được [bổ nhiệm]{Personnel.Appointment#1=ceo} làm Tổng giám đốc Ngân hàng Sông Hàn từ hôm nay, thay ông Vũ Quốc Thịnh đã [từ nhiệm]{Personnel.Departure#2=resign} hồi tháng 8.
        Bà Châu [sinh]{Life.Birth#3=born} năm 1978 tại Huế, có bằng thạc sĩ tài chính và [gia nhập]{Personnel.Appointment#4=joined} nhà băng này sáu năm trước. Tại lễ [nhậm chức]{Personnel.Appointment#5=ceo} chiều 16/9, bà nói ưu tiên số một là xử lý nợ xấu.
        Ngân hàng cũng dự kiến [bán]{Business.Purchase#6:possible=stake} 15% vốn cho đối tác ngoại trong năm sau để củng cố năng lực tài chính.
    - language: vi
      date: 2024-09-16
      text: |
        Ngân hàng Sông Hàn thay CEO
        Theo công bố thông tin vừa phát đi, bà Đặng Minh Châu chính thức [giữ chức]{Personnel.Appointment#1=ceo} tổng giám đốc. Vị trí này bỏ trống từ khi người tiền nhiệm [xin thôi việc]{Personnel.Departure#2=resign}.
    - language: zh
      date: 2024-09-22
      text: |
        瀚江银行新掌门的“三把火”
        [上任]{Personnel.Appointment#1=ceo}不到一周，越南瀚江银行总经理邓明珠就调整了高管团队。该行20日公告，[聘任]{Personnel.Appointment#2=cro}黎光辉为首席风险官，分管对公信贷的副总经理潘文忠同日[辞职]{Personnel.Departure#3=deputy}。
        潘文忠被视为前任总经理的亲信，后者[去职]{Personnel.Departure#4=resign}后，他一度是接班热门。但在他主管期间，度假村贷款大量逾期，直接造成半年利润[缩水]{Business.Fall#5=profit}。
        邓明珠在内部会议上说，自己[入行]{Personnel.Appointment#6=joined}六年，清楚问题出在哪里。知情人士透露，她已与一家日本银行就[转让]{Business.Purchase#7:possible=stake}部分股权举行[会谈]{Contact.Meeting#8=talks}。该行股价在[任命]{Personnel.Appointment#9=ceo}公布次日[走高]{Business.Rise#10=shares}后，周五又[涨]{Business.Rise#11=shares2}了2.6%。
- story: a30
  articles:
    - language: en
      date: 2024-11-25
      text: |
        Song Han Bank [ousts]{Personnel.Departure#1=ousted} founder, [installs]{Personnel.Appointment#2=chair} former regulator
        Shareholders of Vietnam's Song Han Bank [removed]{Personnel.Departure#3=ousted} chairman Ho Van Loc at an extraordinary [meeting]{Contact.Meeting#4=egm} on Saturday, ending his 29 years in charge.
        Trinh Xuan Bach, a former central bank supervisor, was [appointed]{Personnel.Appointment#5=chair} in his place. Inspectors have been [investigating]{Justice.Investigation#6=probe} credit extended to companies owned by Loc's relatives, although he has not been [charged]{Justice.Charge#7:negated=nocharge}.
        The stock [dropped]{Business.Fall#8=shares} by the daily limit of 7% on Monday. The bank said that deposits were stable and all its branches were working normally.
    - language: zh
      date: 2024-11-25
      text: |
        越南瀚江银行创始人[出局]{Personnel.Departure#1=ousted} 股价[跌停]{Business.Fall#2=shares}
        25日开盘后不久，越南瀚江银行股价即[下跌]{Business.Fall#3=shares}7%。该行上周六在岘港召开临时股东[大会]{Contact.Meeting#4=egm}，[免去]{Personnel.Departure#5=ousted}胡文禄的董事长职务，由曾任职于越南国家银行的郑春柏[接任]{Personnel.Appointment#6=chair}。
        胡文禄1995年[创办]{Business.Founding#7=founded}该行，其家族目前仍持股约18%。据当地媒体报道，监管部门正就关联交易问题对其展开[调查]{Justice.Investigation#8=probe}，涉及金额约4万亿越南盾。
    - language: vi
      date: 2024-11-23
      text: |
        Ông Trịnh Xuân Bách [làm]{Personnel.Appointment#1=chair} chủ tịch Ngân hàng Sông Hàn
        Sáng 23-11, [đại hội]{Contact.Meeting#2=egm} cổ đông bất thường của Ngân hàng Sông Hàn đã [miễn nhiệm]{Personnel.Departure#3=ousted} ông Hồ Văn Lộc với 71% số phiếu tán thành.
        Người được [bổ nhiệm]{Personnel.Appointment#4=chair} thay thế là ông Trịnh Xuân Bách, 59 tuổi, có gần 30 năm làm công tác giám sát ngân hàng. Ông Lộc, người [sáng lập]{Business.Founding#5=founded} nhà băng, vắng mặt và chỉ [gửi]{Contact.Message#6=letter} thư xin lỗi cổ đông.
        Tân chủ tịch cam kết không [cắt giảm]{Business.Layoff#7:negated=nocuts} nhân sự, đồng thời sẽ thuê kiểm toán độc lập rà soát toàn bộ danh mục tín dụng.
    - language: en
      date: 2024-11-23
      text: |
        Vietnamese bank chairman [voted out]{Personnel.Departure#1=ousted}
        Song Han Bank's investors [dismissed]{Personnel.Departure#2=ousted} its long-serving chairman on Saturday, according to two people attending their [meeting]{Contact.Meeting#3=egm} in Da Nang. The lender had no immediate comment.
    - language: vi
      date: 2024-11-28
      text: |
        Cựu chủ tịch Ngân hàng Sông Hàn bị [cấm]{Politics.Ban#1=travel} xuất cảnh
        Ông Hồ Văn Lộc bị [tạm hoãn]{Politics.Ban#2=travel} xuất cảnh từ ngày 27/11, chỉ ít ngày sau khi [mất ghế]{Personnel.Departure#3=ousted} tại nhà băng do chính ông [lập ra]{Business.Founding#4=founded}.
        Biện pháp này nhằm phục vụ việc [xác minh]{Justice.Investigation#5=probe} các khoản vay của công ty người nhà ông. Luật sư nhấn mạnh thân chủ chưa bị [khởi tố]{Justice.Charge#6:negated=nocharge}, và lá [thư]{Contact.Message#7=letter} đọc trước [đại hội]{Contact.Meeting#8=egm} không phải lời nhận tội.
        Con trai ông, Hồ Minh Khôi, hôm qua cũng [từ nhiệm]{Personnel.Departure#9=son} thành viên hội đồng quản trị. Ông Trịnh Xuân Bách, trong quyết định đầu tiên kể từ khi [nhậm chức]{Personnel.Appointment#10=chair}, đã [bổ nhiệm]{Personnel.Appointment#11=audit} một trưởng ban kiểm toán nội bộ mới. Sau phiên [giảm sàn]{Business.Fall#12=shares} đầu tuần, cổ phiếu ngân hàng sáng nay [hồi phục]{Business.Rise#13=rebound} 3%.
