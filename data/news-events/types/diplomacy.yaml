types:
  EstablishRelations:
    description: Two states open diplomatic relations, or restore them after a break.
    roles:
      country: each of the states that open relations
      date: when relations begin
    examples:
      - "[Nepal]{country>1} and [Tonga]{country>1} [established diplomatic relations]{EstablishRelations#1} on [Friday]{date>1}, their envoys said after a short meeting in New York at which they also discussed rising seas and melting glaciers."
      - "Trade has tripled since the [2018]{date>1} [restoration of ties]{EstablishRelations#1} between [Eritrea]{country>1} and [Djibouti]{country>1}, according to a newly established institute that studies labour relations in the region's ports."
      - "[Algeria]{country>1} will not [normalise relations]{EstablishRelations#1:negated} with [Morocco]{country>1} [this year]{date>1}, a senior official said on Sunday, hours after border guards arrested four fishermen."
      - "[Bolivia]{country>1}, which [broke off relations]{SeverRelations#2} with its neighbour decades ago, [resumed full ties]{EstablishRelations#1} with [Chile]{country>1} on [Monday]{date>1} and promised to reopen two mountain crossings."
      - "自[1972年]{date>1}[中国]{country>1}与[墨西哥]{country>1}[建交]{EstablishRelations#1}以来，两国已签署数十项合作协议，去年双边贸易额又增长了百分之七。"
      - "经过三轮闭门会谈，[苏丹]{country>1}和[伊朗]{country>1}[9日]{date>1}正式[复交]{EstablishRelations#1}，中断多年的直飞航班也将于下月恢复。"
      - "分析人士认为，若边界谈判进展顺利，[亚美尼亚]{country>1}有望在[明年上半年]{date>1}同[土耳其]{country>1}实现[关系正常化]{EstablishRelations#1:possible}。"
      - "两地高校早已建立合作关系，但[不丹]{country>1}同[德国]{country>1}直到[2020年11月]{date>1}才[建立]{EstablishRelations#1}外交关系，首批留学生次年抵达柏林。"
      - "[Ngày 23/9]{date>1}, [Việt Nam]{country>1} và [Malawi]{country>1} chính thức [thiết lập quan hệ]{EstablishRelations#1} ngoại giao, ngay sau cuộc gặp giữa hai bộ trưởng bên lề kỳ họp Đại hội đồng Liên Hợp Quốc."
      - "Kim ngạch thương mại đã tăng hàng trăm lần kể từ khi [Mỹ]{country>1} [bình thường hóa]{EstablishRelations#1} quan hệ với [Việt Nam]{country>1} vào [năm 1995]{date>1}, ông Lê Quang Thịnh cho biết."
      - "[Colombia]{country>1} [nối lại bang giao]{EstablishRelations#1} với [Venezuela]{country>1} [hôm qua]{date>1}, song việc nối lại tuyến xe khách qua biên giới phải chờ cây cầu bị lũ cuốn được sửa xong."
      - "Sau ba năm [cắt đứt quan hệ]{SeverRelations#2}, [Bahrain]{country>1,2} và [Qatar]{country>1,2} đã [khôi phục quan hệ]{EstablishRelations#1} ngoại giao vào [tháng 4]{date>1}, đồng thời trả tự do cho 12 ngư dân."
  SeverRelations:
    description: A state breaks off diplomatic relations with another. Cooler relations, or the end of business ties, do not count.
    roles:
      country: each side, when the break is mutual
      initiator: the state that makes the break
      other_state: the state that is cut off
      reason: what prompted the break
    examples:
      - "[Mexico]{initiator>1} [severed ties]{SeverRelations#1} with [Ecuador]{other_state>1} late on Friday over [a police raid on its embassy]{reason>1}, and its diplomats flew home on a commercial flight two days later."
      - "Thousands of traders lost their livelihoods after the [diplomatic rupture]{SeverRelations#1} between [Somalia]{country>1} and [Kenya]{country>1}, and a ruptured fuel pipeline has since pushed prices higher still."
      - "Protesters marched through Amman on Saturday demanding that [Jordan]{initiator>1} [cut off relations]{SeverRelations#1:possible} with [Israel]{other_state>1} because of [the latest air strikes]{reason>1}."
      - "Relations with [Belgium]{other_state>1} were [broken off]{SeverRelations#1} by [Rwanda]{initiator>1} in March amid [a dispute over sanctions]{reason>1}; a Kigali brewer separately cut ties with its Antwerp distributor."
      - "因不满[对方引渡本国公民]{reason>1}，[朝鲜]{initiator>1}19日宣布与[马来西亚]{other_state>1}[断交]{SeverRelations#1}，使馆人员两天后乘机离境。"
      - "[尼日尔]{initiator>1}6日[断绝]{SeverRelations#1}同[乌克兰]{other_state>1}的外交关系，导火索是[北部边境的一场伏击]{reason>1}，那次袭击造成数十名士兵死亡。"
      - "外长奥尔特加在记者会上澄清，[秘鲁]{initiator>1}并未与[哥伦比亚]{other_state>1}[中断邦交]{SeverRelations#1:negated}，边境通信中断只是山体滑坡所致。"
      - "[沙特]{country>1}与[伊朗]{country>1}[断交]{SeverRelations#1}期间，不少商人只能绕道迪拜发货，经营藏红花的哈桑为此关闭了两家门店。"
      - "[Nicaragua]{initiator>1} tuyên bố [cắt đứt quan hệ]{SeverRelations#1} ngoại giao với [Hà Lan]{other_state>1} vì [quyết định ngừng tài trợ một bệnh viện]{reason>1}, đồng thời trục xuất hai nhân viên lãnh sự."
      - "Bị [Ai Cập]{initiator>1} [đoạn giao]{SeverRelations#1} do [những bất đồng về an ninh]{reason>1}, [Qatar]{other_state>1} phải thuê máy bay chở thực phẩm và chi hàng tỷ USD để giữ giá nội tệ."
      - "[Venezuela]{initiator>1} [chấm dứt quan hệ]{SeverRelations#1} ngoại giao với [Paraguay]{other_state>1} hôm 6/1 sau [phát biểu của lãnh đạo nước này]{reason>1}, khiến hàng nghìn kiều dân không thể gia hạn hộ chiếu."
      - "Từ ngày [Cuba]{country>1} và [Mỹ]{country>1} [tuyệt giao]{SeverRelations#1}, bà Marta Ruiz mất liên lạc với em trai, người từng cắt đứt quan hệ với gia đình để sang Miami lập nghiệp."
  SummonEnvoy:
    description: A host government calls a foreign diplomat in to hear a complaint.
    roles:
      Host: the government or ministry that calls the diplomat in
      Envoy: the foreign diplomat who is called in
      Grievance: the matter complained of
      When: the day or hour
    examples:
      - "[Poland's foreign ministry]{Host>1} [summoned]{SummonEnvoy#1} [the Belarusian chargé d'affaires]{Envoy>1} on [Tuesday]{When>1} over [the detention of a schoolteacher]{Grievance>1}, who was charged with spying last week."
      - "[Ambassador Piet Verhaar]{Envoy>1} was [called in]{SummonEnvoy#1} by [Ankara]{Host>1} [this morning]{When>1} to explain [the burning of a flag]{Grievance>1} at a rally where police had to call in reinforcements."
      - "[Manila]{Host>1} has not [summoned]{SummonEnvoy#1:negated} [the Malaysian envoy]{Envoy>1} about [the sinking of the trawler]{Grievance>1}, officials said, although a court has summoned its captain as a witness."
      - "[The fatal border shooting]{Grievance>1} earned [India's high commissioner]{Envoy>1} a [summons]{SummonEnvoy#1} from [Dhaka]{Host>1} on [Sunday]{When>1}, as hundreds attended the victim's funeral."
      - "[韩国外交部]{Host>1}[22日下午]{When>1}[召见]{SummonEnvoy#1}[日本驻韩公使森田浩二]{Envoy>1}，就[教科书问题]{Grievance>1}提出抗议，当天另有市民团体在使馆外集会。"
      - "因[一艘油轮遭扣押]{Grievance>1}，[希腊驻伊朗大使]{Envoy>1}[周三]{When>1}被[伊朗外交部]{Host>1}[紧急约见]{SummonEnvoy#1}，船上19名船员目前均已获释。"
      - "[泰国政府]{Host>1}拟于[明日]{When>1}[传召]{SummonEnvoy#1:possible}[缅甸大使]{Envoy>1}，交涉[炮弹落入达府一事]{Grievance>1}，当地已有两百多名村民撤离。"
      - "[巴西外交部]{Host>1}[昨晚]{When>1}就[遣返航班上的虐待行为]{Grievance>1}[召见]{SummonEnvoy#1}了[美国临时代办]{Envoy>1}，而州长当天召见的几名警官则与此事无关。"
      - "[Bộ Ngoại giao Pháp]{Host>1} [hôm 14/5]{When>1} [triệu tập]{SummonEnvoy#1} [đại sứ Iran]{Envoy>1} để phản đối [bản án dành cho hai du khách]{Grievance>1}, những người bị bắt từ năm ngoái."
      - "[Đại biện Nga tại Oslo]{Envoy>1} bị [chính phủ Na Uy]{Host>1} [triệu]{SummonEnvoy#1} đến [sáng nay]{When>1} vì [vụ gây nhiễu định vị]{Grievance>1} khiến 30 chuyến bay bị hủy, thiệt hại khoảng 2 triệu USD."
      - "Liên quan [vụ ngư dân bị bắn]{Grievance>1}, [Jakarta]{Host>1} đã [mời]{SummonEnvoy#1} [Đại sứ Azlan Harun]{Envoy>1} lên trao công hàm phản đối vào [chiều thứ hai]{When>1}, còn cảnh sát triệu tập chủ tàu để lấy lời khai."
      - "[Tối 3/8]{When>1}, [Pakistan]{Host>1} [triệu kiến]{SummonEnvoy#1} [trưởng phái đoàn Afghanistan]{Envoy>1} về [vụ đánh bom ở Bannu]{Grievance>1}, vài giờ sau khi đóng cửa khẩu lớn nhất giữa hai nước."
  RecallAmbassador:
    description: A country orders its own envoy home.
    roles:
      home_country: the government that the envoy serves
      envoy: the diplomat ordered home
      posted_in: the country or capital that the envoy leaves
    examples:
      - "[Spain]{home_country>1} [recalled]{RecallAmbassador#1} [its ambassador]{envoy>1} from [Buenos Aires]{posted_in>1} on Sunday, and veteran diplomats said they could not recall a sharper quarrel between the two governments."
      - "[Helen Marsh]{envoy>1} was [ordered home]{RecallAmbassador#1} from [Jakarta]{posted_in>1} by [Canberra]{home_country>1} for consultations after two Australians were executed, and a trade visit was postponed."
      - "Opposition leaders want [Ireland]{home_country>1} to [withdraw]{RecallAmbassador#1:possible} [its envoy]{envoy>1} from [Tehran]{posted_in>1} unless the jailed engineer is released before Christmas."
      - "[Chile]{home_country>1}'s [recall]{RecallAmbassador#1} of [Ambassador Tomás Iriarte]{envoy>1} from [Caracas]{posted_in>1} came a day after a disputed election set off riots in which six people died."
      - "[法国]{home_country>1}17日[召回]{RecallAmbassador#1}驻[澳大利亚]{posted_in>1}[大使]{envoy>1}，此前澳方单方面取消了一份价值数百亿欧元的潜艇合同。"
      - "在[基辅]{posted_in>1}任职仅八个月的[大使格奥尔基·洛米泽]{envoy>1}已被[格鲁吉亚政府]{home_country>1}[召回]{RecallAmbassador#1}，他临行前还出席了一场旨在召回海外人才的招聘会。"
      - "[南非]{home_country>1}暂不会从[华盛顿]{posted_in>1}[撤回]{RecallAmbassador#1:negated}[大使]{envoy>1}，总统府发言人说，双方下周仍将就关税问题举行会谈。"
      - "使馆遭示威者冲击后，[瑞典]{home_country>1}连夜将[临时代办林德]{envoy>1}从[巴格达]{posted_in>1}[调回]{RecallAmbassador#1}国内磋商，并暂停办理签证。"
      - "[Brazil]{home_country>1} [triệu hồi]{RecallAmbassador#1} [đại sứ]{envoy>1} tại [Nicaragua]{posted_in>1} để tham vấn, sau khi nước này bắt giam một giám mục và đóng cửa nhiều tổ chức từ thiện."
      - "[Ông Karim Belhadj]{envoy>1} được [Algeria]{home_country>1} [gọi về nước]{RecallAmbassador#1} từ [Madrid]{posted_in>1} hôm 19/3, trong bối cảnh giá khí đốt tăng mạnh và đàm phán hợp đồng mới bế tắc."
      - "[Thái Lan]{home_country>1} [rút]{RecallAmbassador#1} [đại sứ]{envoy>1} khỏi [Phnom Penh]{posted_in>1} sau vụ nổ mìn làm năm binh sĩ bị thương, trong khi người dân vùng biên đổ xô đi rút tiền."
      - "Từ [Seoul]{posted_in>1}, [Đại sứ Kenji Arakawa]{envoy>1} đã bị [Tokyo]{home_country>1} [triệu về]{RecallAmbassador#1} nhằm phản đối phán quyết buộc một hãng thép bồi thường cho các cựu lao động."
  PresentCredentials:
    description: A new ambassador formally hands letters of credence to the host state.
    roles:
      ambassador: the new envoy
      received_by: the head of state or official accepting the letters
      venue: where the ceremony is held
      day: when it is held
    examples:
      - "[Ghana's new ambassador]{ambassador>1} [presented her credentials]{PresentCredentials#1} to [President Ilmar Rebane]{received_by>1} at [Kadriorg Palace]{venue>1} on [Wednesday]{day>1}, then met software firms that plan to invest in Accra."
      - "[The governor-general]{received_by>1} [accepted letters of credence]{PresentCredentials#1} from [five envoys]{ambassador>1} in [Ottawa]{venue>1} [yesterday]{day>1}, among them a former banker whose green credentials have been questioned at home."
      - "Three months after he arrived, [Mr Okafor]{ambassador>1} has still not [handed over his credentials]{PresentCredentials#1:negated} to [the king]{received_by>1}, who underwent heart surgery in June."
      - "The [presentation of credentials]{PresentCredentials#1:possible} by [Ambassador Lucia Ferrante]{ambassador>1} is set for [May 6]{day>1} at [State House]{venue>1}, although reporters whose press credentials were cancelled will be kept out."
      - "[当地时间12日]{day>1}，[中国新任驻斐济大使陆明远]{ambassador>1}在[苏瓦]{venue>1}向[斐济总统]{received_by>1}[递交国书]{PresentCredentials#1}，随后双方就农业合作举行会谈。"
      - "[总统萨利莫夫]{received_by>1}[周四]{day>1}在[总统府]{venue>1}[接受]{PresentCredentials#1}了[七国新任大使]{ambassador>1}的国书，并接受本国电视台采访，谈及上月的地震灾情。"
      - "[韩国大使朴正宇]{ambassador>1}[昨天上午]{day>1}乘马车前往王宫，向[西班牙国王]{received_by>1}[呈递国书]{PresentCredentials#1}，他的前任已于三月退休。"
      - "因首都遭遇洪灾，[挪威大使]{ambassador>1}原定[5日]{day>1}在[达卡]{venue>1}的[国书递交]{PresentCredentials#1:negated}仪式被取消，使馆转而向灾区捐赠了一批净水设备。"
      - "[Sáng 18/7]{day>1}, tại [Phủ Tổng thống Áo]{venue>1}, [Đại sứ Phạm Hoài Sơn]{ambassador>1} đã [trình quốc thư]{PresentCredentials#1} lên [nguyên thủ nước chủ nhà]{received_by>1} trước khi đến thăm cộng đồng người Việt."
      - "[Chủ tịch nước]{received_by>1} [chiều qua]{day>1} [nhận quốc thư]{PresentCredentials#1} của [đại sứ các nước Peru, Kenya và Bỉ]{ambassador>1} tại [Hà Nội]{venue>1}, sau đó ký quyết định đặc xá cho gần 3.000 phạm nhân."
      - "[Bà Đỗ Thu Hằng]{ambassador>1} [trình thư ủy nhiệm]{PresentCredentials#1} lên [Toàn quyền New Zealand]{received_by>1} [hôm 2/4]{day>1}, đúng dịp một đoàn múa rối nước sang trình diễn tại Wellington."
      - "Ngay sau lễ [trao quốc thư]{PresentCredentials#1} cho [Quốc vương Campuchia]{received_by>1} ở [Hoàng cung]{venue>1}, [tân đại sứ Nhật Bản]{ambassador>1} công bố khoản viện trợ 8 triệu USD cho các tỉnh bị hạn hán."
  RecogniseState:
    description: A government formally accepts a territory as a sovereign state, or a regime as its lawful government.
    roles:
      recogniser: who gives recognition
      recognised: the state or government that gets it
    examples:
      - "[Slovenia]{recogniser>1} [recognised]{RecogniseState#1} [a Palestinian state]{recognised>1} on Tuesday after a six-hour debate, though the prime minister recognised that the step would not end the fighting."
      - "[Kosovo]{recognised>1} won [recognition]{RecogniseState#1} from [Kenya]{recogniser>1} in March, prompting Serbia to cancel a ministerial visit and suspend a scholarship scheme."
      - "[Tokyo]{recogniser>1} refuses to [acknowledge]{RecogniseState#1:negated} [the junta]{recognised>1} as Myanmar's lawful government, but it has sent $12 million in relief since the earthquake."
      - "Within hours of the independence ceremony, [South Sudan]{recognised>1} was [accepted as sovereign]{RecogniseState#1} by [Egypt]{recogniser>1} and [Germany]{recogniser>1}, and crowds danced in Juba until dawn."
      - "[亚美尼亚]{recogniser>1}21日正式[承认]{RecogniseState#1}[巴勒斯坦国]{recognised>1}，并呼吁各方立即停火；该国外长同时承认，此举可能影响部分军购。"
      - "[东帝汶]{recognised>1}独立当天即获得[中国]{recogniser>1}的[外交承认]{RecogniseState#1}，此后中方多次派出医疗队，并援建了一所小学。"
      - "有议员提议[英国政府]{recogniser>1}[承认]{RecogniseState#1:possible}[索马里兰]{recognised>1}为独立国家，理由是当地已连续举行多次和平选举。"
      - "首都易手一周后，[利比亚过渡政府]{recognised>1}的合法地位先后得到[意大利]{recogniser>1}和[卡塔尔]{recogniser>1}[认可]{RecogniseState#1}，被冻结的资产随之解冻。"
      - "[Na Uy]{recogniser>1} cùng [Ireland]{recogniser>1} chính thức [công nhận]{RecogniseState#1} [Nhà nước Palestine]{recognised>1} từ ngày 28/5, giữa lúc hàng nghìn người tuần hành ở Oslo đòi chấm dứt chiến sự."
      - "[Montenegro]{recognised>1} được [Iceland]{recogniser>1} [thừa nhận]{RecogniseState#1} là quốc gia độc lập chỉ ít ngày sau cuộc trưng cầu dân ý, dù phe đối lập chưa thừa nhận thất bại."
      - "[Ấn Độ]{recogniser>1} vẫn chưa [công nhận]{RecogniseState#1:negated} [chính quyền Taliban]{recognised>1}, song đã mở lại văn phòng ở Kabul và chuyển sang 50.000 tấn lúa mì cứu trợ."
      - "Việc [Mỹ]{recogniser>1} [công nhận]{RecogniseState#1} [Quần đảo Cook]{recognised>1} là nước có chủ quyền được công bố tại hội nghị, cùng ngày một rạn san hô ở đây được công nhận là di sản."
  加入国际组织:
    description: 一个国家成为国际组织或多边机制的正式成员。
    roles:
      新成员: 入会的国家
      组织: 所加入的国际组织
      位次: 是第几个成员
      时间: 何时入会
    examples:
      - "[Sweden]{新成员>1} [joined]{加入国际组织#1} [NATO]{组织>1} on [Thursday]{时间>1} as [its 32nd member]{位次>1}, and its prime minister later joined lawmakers for a dinner in Washington."
      - "[The World Trade Organization]{组织>1} [admitted]{加入国际组织#1} [Comoros]{新成员>1} in [August]{时间>1} after 17 years of talks, during which officials admitted that tariff reform had twice stalled."
      - "[Montenegro]{新成员>1} hopes that [accession]{加入国际组织#1:possible} to [the European Union]{组织>1} will come [by 2028]{时间>1}, and parliament passed twelve laws in one night to speed things along."
      - "House prices in Zagreb have doubled since [Croatia]{新成员>1}'s [2013]{时间>1} [entry]{加入国际组织#1} into [the EU]{组织>1} as [the 28th state]{位次>1}, while thousands of nurses have moved abroad."
      - "[1月6日]{时间>1}，[印度尼西亚]{新成员>1}正式[加入]{加入国际组织#1}[金砖国家合作机制]{组织>1}，成为[第十个成员]{位次>1}，雅加达股市当天小幅上涨。"
      - "[上海合作组织]{组织>1}[4日]{时间>1}在阿斯塔纳峰会上[接纳]{加入国际组织#1}[白俄罗斯]{新成员>1}为[第十个成员国]{位次>1}，与会各方还签署了二十余份文件。"
      - "[中国]{新成员>1}[2001年]{时间>1}[入世]{加入国际组织#1}后，宁波的服装出口连年增长，周建平正是那时辞去公职，加入了表哥的外贸公司。"
      - "由于个别成员反对，[北马其顿]{新成员>1}[今年]{时间>1}仍未能[跻身]{加入国际组织#1:negated}[欧盟]{组织>1}，数千名民众周末走上街头抗议。"
      - "[Timor Leste]{新成员>1} [gia nhập]{加入国际组织#1} [ASEAN]{组织>1} [ngày 26/10]{时间>1}, trở thành [thành viên thứ 11]{位次>1} của khối, trong buổi lễ diễn ra trước phiên khai mạc hội nghị cấp cao."
      - "[Liên Hợp Quốc]{组织>1} [kết nạp]{加入国际组织#1} [Việt Nam]{新成员>1} làm [thành viên thứ 149]{位次>1} vào [tháng 9/1977]{时间>1}, cũng là năm ông Hòa được kết nạp Đoàn và lên đường đi học."
      - "Từ khi [vào]{加入国际组织#1} [OECD]{组织>1} [năm 2021]{时间>1}, [Costa Rica]{新成员>1} đã sửa luật cạnh tranh và thu hút thêm 4 tỷ USD vốn đầu tư vào ngành thiết bị y tế."
      - "[Bolivia]{新成员>1} [trở thành thành viên]{加入国际组织#1} đầy đủ của [Mercosur]{组织>1} [hôm 8/7]{时间>1}, chưa đầy hai tuần sau cuộc đảo chính bất thành khiến 14 người bị thương."
  退出国际组织:
    description: 国家主动退出国际组织或条约。个人退赛、企业退出市场不算。
    roles:
      退出方: 离开的国家
      所退组织: 被退出的组织或条约
      原因: 退出的缘由
    examples:
      - "[Angola]{退出方>1} [quit]{退出国际组织#1} [OPEC]{所退组织>1} in December over [a cut to its output quota]{原因>1}, and crude prices fell by more than a dollar within the hour."
      - "[ECOWAS]{所退组织>1} lost a sixth of its people with the [departure]{退出国际组织#1} of [Mali]{退出方>1} and [Niger]{退出方>1}, whose truckers now face long waits before departure from coastal ports."
      - "[Hungary]{退出方>1} will not [leave]{退出国际组织#1:negated} [the European Union]{所退组织>1}, the finance minister told investors on Monday, after the forint slid to a two-year low."
      - "Citing [the threat on its eastern border]{原因>1}, [Lithuania]{退出方>1} has [pulled out]{退出国际组织#1} of [the cluster munitions convention]{所退组织>1} and ordered new artillery from Germany."
      - "[日本]{退出方>1}因[商业捕鲸提案遭否决]{原因>1}而[退出]{退出国际组织#1}[国际捕鲸委员会]{所退组织>1}，次日便有五艘捕鲸船从钏路港出海。"
      - "[英国]{退出方>1}[脱欧]{退出国际组织#1}以来，多佛港通关时间明显拉长，已有三家物流企业退出跨海峡运输市场，裁员近六百人。"
      - "[亚美尼亚]{退出方>1}总理表示，鉴于[盟友未履行防务义务]{原因>1}，该国可能[脱离]{退出国际组织#1:possible}[集体安全条约组织]{所退组织>1}，并已停缴会费。"
      - "[教科文组织]{所退组织>1}对[尼加拉瓜]{退出方>1}因[一项新闻奖的归属]{原因>1}而[退群]{退出国际组织#1}表示遗憾，获奖报社的多名编辑此前已流亡国外。"
      - "[Philippines]{退出方>1} [rút khỏi]{退出国际组织#1} [Tòa Hình sự Quốc tế]{所退组织>1} năm 2019 vì [cuộc điều tra chiến dịch chống ma túy]{原因>1}, trong đó hàng nghìn người đã thiệt mạng."
      - "Do [khó khăn ngân sách]{原因>1}, [Ecuador]{退出方>1} đã [rời]{退出国际组织#1} [OPEC]{所退组织>1} và tăng sản lượng khai thác, còn bộ trưởng năng lượng rời nhiệm sở hai tháng sau đó."
      - "[Hiệp ước Hiến chương Năng lượng]{所退组织>1} vừa bị [Ba Lan]{退出方>1} [từ bỏ]{退出国际组织#1} sau [hàng loạt vụ kiện của nhà đầu tư]{原因>1}, khiến nước này phải trả 300 triệu euro."
      - "[Burundi]{退出方>1} [chấm dứt tư cách]{退出国际组织#1} thành viên tại [Tòa Hình sự Quốc tế]{所退组织>1} hôm thứ sáu, và hàng trăm người đã xuống đường ở Bujumbura để ủng hộ."
  斡旋调停:
    description: 第三方在争端各方之间居中调解
    roles:
      调停方: 居中调解的国家或人
      当事方: 发生争端的各方
      争端: 所调解的冲突或问题
    examples:
      - "[Qatar]{调停方>1} has been [mediating]{斡旋调停#1} between [Congo]{当事方>1} and [Rwanda]{当事方>1} in [the conflict over North Kivu]{争端>1}, where shelling killed eleven civilians on Sunday."
      - "[Ethiopia]{当事方>1} and [Somalia]{当事方>1} ended [their port dispute]{争端>1} in talks [brokered]{斡旋调停#1} by [Turkey]{调停方>1}, and shipping brokers said insurance rates fell the next day."
      - "[India]{当事方>1} has rejected any [mediation]{斡旋调停#1:negated} by [Washington]{调停方>1} on [Kashmir]{争端>1}, its spokesman said, as troops exchanged fire for a fourth night."
      - "Weeks of [shuttle diplomacy]{斡旋调停#1} by [envoy Karin Solheim]{调停方>1} between [the government]{当事方>1} and [the rebels]{当事方>1} led to the release of 40 prisoners on Friday."
      - "在[马来西亚]{调停方>1}[斡旋]{斡旋调停#1}下，[泰国]{当事方>1}和[柬埔寨]{当事方>1}就[边境冲突]{争端>1}达成停火协议，十余万避难民众开始返乡。"
      - "[非盟特使迪亚洛]{调停方>1}下周将赴开罗，[调停]{斡旋调停#1:possible}[埃及]{当事方>1}与[埃塞俄比亚]{当事方>1}之间的[大坝争端]{争端>1}，尼罗河水位近期持续下降。"
      - "[阿曼]{调停方>1}多年来在[美国]{当事方>1}和[伊朗]{当事方>1}之间[居中调解]{斡旋调停#1}，促成五名在押人员获释；负责此事的官员早年曾在法院调解商事纠纷。"
      - "[海湾断交风波]{争端>1}持续三年，[科威特]{调停方>1}始终在[各方]{当事方>1}之间奔走[劝和]{斡旋调停#1}，其外交大臣先后出访十余次。"
      - "[Ai Cập]{调停方>1} đang [làm trung gian]{斡旋调停#1} giữa [Israel]{当事方>1} và [Hamas]{当事方>1} về [vấn đề con tin]{争端>1}, trong khi giá bột mì ở Gaza tăng gấp năm vì qua nhiều khâu trung gian."
      - "Nhờ nỗ lực [hòa giải]{斡旋调停#1} của [Vatican]{调停方>1}, [Argentina]{当事方>1} và [Chile]{当事方>1} đã khép lại [tranh chấp eo biển Beagle]{争端>1} rồi ký hiệp ước hữu nghị năm 1984."
      - "[Brazil]{调停方>1} đề nghị đứng ra [dàn xếp]{斡旋调停#1:possible} [bất đồng lãnh thổ]{争端>1} giữa [Guyana]{当事方>1} với [Venezuela]{当事方>1}, sau khi một tàu tuần tra bị bắn trên sông."
      - "[Hai phe ở Sudan]{当事方>1} được [Arab Saudi]{调停方>1} [điều đình]{斡旋调停#1} suốt ba tuần tại Jeddah, nhưng giao tranh vẫn tiếp diễn và thêm 200.000 người phải sơ tán."
  Miễn_thị_thực:
    description: Một nước cho công dân nước khác nhập cảnh mà không cần thị thực.
    roles:
      nước_miễn: nước bỏ yêu cầu thị thực
      người_được_miễn: công dân hoặc nước được hưởng
      thời_gian_lưu_trú: được ở lại tối đa bao lâu
      ngày_áp_dụng: bắt đầu từ khi nào
    examples:
      - "[Thailand]{nước_miễn>1} [waived visas]{Miễn_thị_thực#1} for [Indian tourists]{người_được_miễn>1} staying [up to 60 days]{thời_gian_lưu_trú>1} from [July 15]{ngày_áp_dụng>1}, and hotel bookings in Phuket jumped by a fifth."
      - "[Kosovars]{người_được_miễn>1} have enjoyed [visa-free]{Miễn_thị_thực#1} stays of [90 days]{thời_gian_lưu_trú>1} in [the Schengen area]{nước_miễn>1} since [January]{ngày_áp_dụng>1}, and one airline waived its baggage fees to celebrate."
      - "[Britain]{nước_miễn>1} has ruled out a [visa exemption]{Miễn_thị_thực#1:negated} for [Turkish citizens]{người_được_miễn>1}, a minister said in Ankara, where the two sides signed a deal on fighter jets."
      - "[Kenya]{nước_miễn>1} [scrapped entry visas]{Miễn_thị_thực#1} for [most African nationals]{người_được_miễn>1} with effect from [Monday]{ngày_áp_dụng>1}, allowing visits of [two months]{thời_gian_lưu_trú>1}, after arrivals fell for a second quarter."
      - "自[11月8日]{ngày_áp_dụng>1}起，[中方]{nước_miễn>1}对[挪威、芬兰等九国公民]{người_được_miễn>1}实行[免签]{Miễn_thị_thực#1}，可停留[15天]{thời_gian_lưu_trú>1}，消息发布后机票搜索量翻了一番。"
      - "[持普通护照的中国游客]{người_được_miễn>1}已获[乌兹别克斯坦]{nước_miễn>1}[免除签证]{Miễn_thị_thực#1}，单次停留[不超过30日]{thời_gian_lưu_trú>1}，当地多家景区还免除了儿童门票。"
      - "[斯里兰卡]{nước_miễn>1}计划从[明年1月]{ngày_áp_dụng>1}起向[35国旅客]{người_được_miễn>1}给予[签证豁免]{Miễn_thị_thực#1:possible}，以挽回债务违约后流失的客源。"
      - "[格鲁吉亚]{nước_miễn>1}[取消]{Miễn_thị_thực#1}了对[秘鲁公民]{người_được_miễn>1}的签证要求，允许其停留[90天]{thời_gian_lưu_trú>1}，两国外长当天还在第比利斯举行了会谈。"
      - "Từ [ngày 1/3]{ngày_áp_dụng>1}, [Việt Nam]{nước_miễn>1} [miễn thị thực]{Miễn_thị_thực#1} cho [công dân Ba Lan, Czech và Thụy Sĩ]{người_được_miễn>1} với thời hạn tạm trú [45 ngày]{thời_gian_lưu_trú>1}, giúp lượng khách châu Âu tăng 18%."
      - "[Du khách Việt]{người_được_miễn>1} được [Kazakhstan]{nước_miễn>1} [miễn visa]{Miễn_thị_thực#1} [30 ngày]{thời_gian_lưu_trú>1} kể từ [cuối tháng 5]{ngày_áp_dụng>1}, và một hãng bay vừa mở đường bay thẳng, miễn phí 20 kg hành lý."
      - "[Hàn Quốc]{nước_miễn>1} đang cân nhắc [bỏ visa]{Miễn_thị_thực#1:possible} đối với [khách đoàn Indonesia]{người_được_miễn>1} lưu trú [dưới 15 ngày]{thời_gian_lưu_trú>1}, sau khi doanh thu các cửa hàng miễn thuế giảm mạnh."
      - "Chính sách [bãi bỏ thị thực]{Miễn_thị_thực#1} mà [Philippines]{nước_miễn>1} dành cho [người Ấn Độ]{người_được_miễn>1} từ [tháng 6]{ngày_áp_dụng>1} đã kéo khách tới Cebu, dù hòn đảo vừa hứng một trận bão lớn."
  Nâng_cấp_quan_hệ:
    description: Hai nước đưa quan hệ ngoại giao lên một cấp chính thức cao hơn, chẳng hạn đối tác chiến lược.
    roles:
      các_bên: từng nước tham gia
      cấp_cũ: cấp quan hệ trước đó
      cấp_mới: cấp quan hệ sau khi nâng
    examples:
      - "[Japan]{các_bên>1} and [Mongolia]{các_bên>1} [upgraded]{Nâng_cấp_quan_hệ#1} their ties to [a special strategic partnership]{cấp_mới>1} on Tuesday, and Tokyo lent $200 million to upgrade an airport."
      - "Once [a mere trade dialogue]{cấp_cũ>1}, [India]{các_bên>1}'s relationship with [Greece]{các_bên>1} was [elevated]{Nâng_cấp_quan_hệ#1} to [a strategic partnership]{cấp_mới>1} during the first such visit in forty years."
      - "[Ankara]{các_bên>1} and [Cairo]{các_bên>1} may [raise]{Nâng_cấp_quan_hệ#1:possible} relations to [ambassadorial level]{cấp_mới>1} from [chargé d'affaires level]{cấp_cũ>1} once Turkey's election is over, two diplomats said."
      - "Beef exports have climbed since last year's [elevation]{Nâng_cấp_quan_hệ#1} of ties between [Uruguay]{các_bên>1} and [China]{các_bên>1} to [a comprehensive partnership]{cấp_mới>1}, despite a drought that killed thousands of cattle."
      - "[中国]{các_bên>1}和[塞内加尔]{các_bên>1}4日宣布将两国关系由[战略伙伴关系]{cấp_cũ>1}[提升]{Nâng_cấp_quan_hệ#1}为[全面战略伙伴关系]{cấp_mới>1}，并签署了旨在提升港口运力的协议。"
      - "[英国]{các_bên>1}与[中国]{các_bên>1}的外交关系1972年[升格]{Nâng_cấp_quan_hệ#1}为[大使级]{cấp_mới>1}，结束了长达十八年的[代办级]{cấp_cũ>1}往来，首任大使随即到任。"
      - "[韩国]{các_bên>1}总统此访未能把同[波兰]{các_bên>1}的关系[升级]{Nâng_cấp_quan_hệ#1:negated}为[全面战略同盟]{cấp_mới>1}，但双方敲定了一笔坦克订单。"
      - "[全天候战略伙伴]{cấp_mới>1}成为新定位，[埃塞俄比亚]{các_bên>1}同[中国]{các_bên>1}的关系实现[提级]{Nâng_cấp_quan_hệ#1}后，首批咖啡豆已运抵长沙。"
      - "[Việt Nam]{các_bên>1} và [Australia]{các_bên>1} [nâng cấp]{Nâng_cấp_quan_hệ#1} quan hệ từ [Đối tác chiến lược]{cấp_cũ>1} lên [Đối tác chiến lược toàn diện]{cấp_mới>1} sau cuộc hội đàm sáng 7/3 tại Canberra."
      - "Khuôn khổ [Đối tác toàn diện]{cấp_cũ>1} giữa [Brazil]{các_bên>1} với [Việt Nam]{các_bên>1} vừa được [nâng tầm]{Nâng_cấp_quan_hệ#1} thành [Đối tác chiến lược]{cấp_mới>1}, mở đường cho dự án nâng cấp cảng Santos."
      - "Nhân chuyến thăm Manila, thủ tướng [New Zealand]{các_bên>1} cho biết nước này sẽ cùng [Philippines]{các_bên>1} [đưa]{Nâng_cấp_quan_hệ#1:possible} quan hệ lên [mức đối tác toàn diện]{cấp_mới>1} vào năm sau."
      - "Một năm sau khi [Pháp]{các_bên>1} [nâng]{Nâng_cấp_quan_hệ#1} quan hệ với [Indonesia]{các_bên>1} lên [cấp đối tác đặc biệt]{cấp_mới>1}, Jakarta đã đặt mua hai tàu ngầm và tăng học bổng cho sinh viên."
