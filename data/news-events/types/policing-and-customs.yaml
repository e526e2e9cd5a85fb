types:
  SeizeContraband:
    description: Police or customs officers confiscate illegal goods.
    roles:
      agency: who confiscates them
      goods: what is taken, with its quantity
      value: what the goods are worth
      hidden_in: where they were concealed
      location: the port, road or town
    examples:
      - "[Border Force]{agency>1} [seized]{SeizeContraband#1} [1.2 tonnes of cocaine]{goods>1} worth [£96 million]{value>1} from [a banana container]{hidden_in>1} at [Southampton]{location>1}, and ministers seized on the haul to defend their budget."
      - "[Forty live tortoises]{goods>1} packed in [cereal boxes]{hidden_in>1} were [confiscated]{SeizeContraband#1} by [customs officers]{agency>1} at [Miami airport]{location>1}, where a passenger was arrested."
      - "[No weapons]{goods>1} were [recovered]{SeizeContraband#1:negated} by [detectives]{agency>1} in [Limerick]{location>1} during Tuesday's raids, which followed a shooting from which a teenager has now recovered."
      - "The [$3 million]{value>1} [seizure]{SeizeContraband#1} of [fake watches]{goods>1} in [Louisville]{location>1} was the largest by [federal agents]{agency>1} this year, and two importers have been charged."
      - "[深圳海关]{agency>1}近日在[罗湖口岸]{location>1}从[一辆婴儿车]{hidden_in>1}中[查获]{SeizeContraband#1}[旧手机186部]{goods>1}，案值[约50万元]{value>1}，当事人已被移交缉私部门。"
      - "藏在[茶叶罐]{hidden_in>1}里的[12公斤冰毒]{goods>1}被[普洱警方]{agency>1}当场[缴获]{SeizeContraband#1}，两名嫌疑人落网，办案民警也收获了群众的锦旗。"
      - "海事部门提醒，[无合法来源的成品油]{goods>1}一经发现将被[海警]{agency>1}[没收]{SeizeContraband#1:possible}，上月已有一艘改装油船起火沉没。"
      - "价值[2300万港元]{value>1}的[黄金]{goods>1}被铸成零件装进[两台空压机]{hidden_in>1}，在[香港机场]{location>1}遭[海关人员]{agency>1}[检获]{SeizeContraband#1}，一名公司董事被捕。"
      - "[Hải quan Hải Phòng]{agency>1} [thu giữ]{SeizeContraband#1} [7 tấn ngà voi]{goods>1} trị giá [khoảng 300 tỷ đồng]{value>1} giấu trong [container hạt lạc]{hidden_in>1} tại [cảng Lạch Huyện]{location>1} và đã khởi tố vụ án."
      - "[Hơn 20.000 bao thuốc lá]{goods>1} dưới [khoang ghe chở lúa]{hidden_in>1} bị [biên phòng An Giang]{agency>1} [tịch thu]{SeizeContraband#1} trên [kênh Vĩnh Tế]{location>1}, còn chủ ghe nhảy xuống nước bỏ chạy."
      - "Khám nhà nghi phạm ở [Thủ Đức]{location>1}, [công an]{agency>1} không [thu được]{SeizeContraband#1:negated} [ma túy]{goods>1}, song người này khai đã thu được hàng tỷ đồng từ việc cho vay nặng lãi."
      - "Lô [mỹ phẩm không rõ nguồn gốc]{goods>1} trị giá [1,4 tỷ đồng]{value>1} vừa bị [quản lý thị trường]{agency>1} [tạm giữ]{SeizeContraband#1} ở [Móng Cái]{location>1}, tài xế cũng bị tạm giữ để lấy lời khai."
  Smuggling:
    description: Goods are moved across a border illegally, or without paying duty. Attempts that fail are marked as not having happened.
    roles:
      Smuggler: who moves the goods
      Goods: what is moved
      From: the country or place of origin
      To: where the goods are bound
      Method: the vehicle or hiding place used
    examples:
      - "[A retired pilot]{Smuggler>1} was jailed for nine years for [smuggling]{Smuggling#1} [heroin]{Goods>1} into [Kent]{To>1} from [Belgium]{From>1} in [a light aircraft]{Method>1}, the anti-smuggling unit said."
      - "[Hundreds of handguns]{Goods>1} were [trafficked]{Smuggling#1} from [Georgia]{From>1} to [Ontario]{To>1} by [a ring of truckers]{Smuggler>1}, prosecutors alleged, and one was used in a murder."
      - "[Officers]{agency>2} foiled an attempt by [two students]{Smuggler>1} to [sneak]{Smuggling#1:negated} [rare orchids]{Goods>1} out of [Peru]{From>1} in [poster tubes]{Method>1} and [confiscated]{SeizeContraband#2} [the plants]{goods>2}."
      - "[Pakistan]{To>1} loses millions in tax as [Baloch boatmen]{Smuggler>1} [run]{Smuggling#1} [diesel]{Goods>1} from [Iran]{From>1} in [open skiffs]{Method>1}, says a trader who runs a filling station in Gwadar."
      - "[林某等七人]{Smuggler>1}利用[改装快艇]{Method>1}从[香港]{From>1}向[珠海]{To>1}[走私]{Smuggling#1}[冻肉]{Goods>1}，昨日被判处三至十年有期徒刑，庭审吸引了多名反走私专家旁听。"
      - "[这批穿山甲鳞片]{Goods>1}是[一个跨国团伙]{Smuggler>1}夹在[木材]{Method>1}里由[尼日利亚]{From>1}[偷运]{Smuggling#1}至[广西]{To>1}的，主犯已被引渡回国。"
      - "[货车司机阿强]{Smuggler>1}在庭上否认曾把[名表]{Goods>1}[私运]{Smuggling#1:negated}到[内地]{To>1}，称自己只是受雇送货，还被拖欠了运费。"
      - "随着金价上涨，[一些水客]{Smuggler>1}用[特制腰带]{Method>1}将[金条]{Goods>1}从[澳门]{From>1}[夹带]{Smuggling#1}入境，今年已有四十余人被起诉。"
      - "[Bà Nguyễn Thị Hạnh Dung]{Smuggler>1} bị truy tố vì [buôn lậu]{Smuggling#1} [hơn 6 tấn vàng]{Goods>1} từ [Campuchia]{From>1} về [TP.HCM]{To>1} bằng [xe chở đá lạnh]{Method>1}, theo Ban chỉ đạo chống buôn lậu."
      - "[Đường cát]{Goods>1} được [các đầu nậu]{Smuggler>1} [tuồn]{Smuggling#1} vào [Quảng Trị]{To>1} từ [Lào]{From>1} trên [thuyền máy]{Method>1}, khiến giá mía giảm và một nhà máy phải đóng cửa."
      - "[Nam hành khách]{Smuggler>1} khai định [đưa lậu]{Smuggling#1:possible} [700 viên kim cương]{Goods>1} sang [Thái Lan]{To>1} trong [hộp bánh]{Method>1} để lấy tiền trả nợ."
      - "Tòa xác định [nhóm của Vi Văn Thắng]{Smuggler>1} đã [nhập lậu]{Smuggling#1} [pháo nổ]{Goods>1} vào [Lạng Sơn]{To>1} từ [Trung Quốc]{From>1} suốt hai năm và tuyên phạt bị cáo cầm đầu 12 năm tù."
  DestroySeizedGoods:
    description: The authorities burn, crush or otherwise dispose of confiscated items.
    roles:
      authority: who disposes of them
      items: what is disposed of
      worth: their value
    examples:
      - "[Kenya's wildlife service]{authority>1} [burned]{DestroySeizedGoods#1} [105 tonnes of ivory]{items>1} valued at [$150 million]{worth>1} on Saturday, a month after poachers burned a ranger post."
      - "[Sixty illegal dirt bikes]{items>1} were [crushed]{DestroySeizedGoods#1} by [New York police]{authority>1} in front of cameras, following a crash that injured a four-year-old boy."
      - "[The counterfeit trainers]{items>1} will not be [destroyed]{DestroySeizedGoods#1:negated}, [customs]{authority>1} said, but stripped of their logos and given to families whose homes were destroyed by the flood."
      - "The [incineration]{DestroySeizedGoods#1} of [$300 million]{worth>1} in [methamphetamine]{items>1} by [Thai narcotics officers]{authority>1} took two days, and nearby schools closed because of the smoke."
      - "[昆明警方]{authority>1}26日公开[销毁]{DestroySeizedGoods#1}[毒品4.6吨]{items>1}，同日有三名毒贩被判刑，其中一人曾试图销毁账本。"
      - "货值[800余万元]{worth>1}的[假冒白酒]{items>1}被[市场监管部门]{authority>1}用压路机[碾毁]{DestroySeizedGoods#1}，制假者此前已赔偿厂家损失。"
      - "[黄埔海关]{authority>1 agency>2}[截获]{SeizeContraband#2}的[300吨冻品]{items>1 goods>2}将于下周作[无害化处理]{DestroySeizedGoods#1:possible}，货主仍然在逃。"
      - "[两千余支非法枪支]{items>1}昨天在钢厂被[省公安厅]{authority>1}集中[熔毁]{DestroySeizedGoods#1}，主动上交枪支的村民还领到了奖励。"
      - "[Cục Quản lý thị trường Hà Nội]{authority>1} [tiêu hủy]{DestroySeizedGoods#1} [28 tấn hàng giả]{items>1} trị giá [hơn 6 tỷ đồng]{worth>1}, sau khi xử phạt 140 cơ sở kinh doanh."
      - "[Gần 500 khẩu súng tự chế]{items>1} được [Công an Đăk Lăk]{authority>1} [nung chảy]{DestroySeizedGoods#1} sáng qua, ít ngày sau vụ một thợ săn bắn nhầm làm bạn tử vong."
      - "[Hải quan Tây Ninh]{authority>1} chưa thể [tiêu hủy]{DestroySeizedGoods#1:negated} [lô thuốc lá điện tử]{items>1} trị giá [2 tỷ đồng]{worth>1} vì thiếu kinh phí, trong khi nhà kho vừa bị bão phá hủy một phần."
      - "[Giới chức Myanmar]{authority>1} [đốt]{DestroySeizedGoods#1} [số ma túy tang vật]{items>1} ước tính [300 triệu USD]{worth>1} tại Yangon, dù diện tích thuốc phiện vẫn tăng do nông dân đốt rừng làm rẫy."
  PoliceChase:
    description: Officers pursue someone who is fleeing.
    roles:
      pursuer: who gives chase
      fugitive: the person or vehicle fleeing
      distance: how far the chase goes
      start_point: where it begins
      end_point: where it ends
    examples:
      - "[State troopers]{pursuer>1} [chased]{PoliceChase#1} [a stolen ambulance]{fugitive>1} for [40 miles]{distance>1} from [Dayton]{start_point>1} to [Springfield]{end_point>1}, where it overturned outside a Chase bank."
      - "A [pursuit]{PoliceChase#1} of [two robbery suspects]{fugitive>1} by [Gwent Police]{pursuer>1} ended at [a farm gate]{end_point>1}, [12 miles]{distance>1} from where it began in [Newport]{start_point>1}, and prosecutors will pursue charges."
      - "[The motorcyclist]{fugitive>1} was not being [pursued]{PoliceChase#1:negated} by [officers]{pursuer>1} when he hit a tree and died, the watchdog found."
      - "[A constable]{pursuer>1} [ran after]{PoliceChase#1} [the shoplifter]{fugitive>1} from [the market]{start_point>1} to [the canal towpath]{end_point>1}, then pulled him from the water and arrested him."
      - "[交警]{pursuer>1}从[收费站]{start_point>1}一路[追击]{PoliceChase#1}[一辆闯卡越野车]{fugitive>1}[15公里]{distance>1}，最终在[城郊加油站]{end_point>1}将其逼停，司机因醉驾被刑拘。"
      - "[扒手]{fugitive>1}被[两名便衣民警]{pursuer>1}[狂追]{PoliceChase#1}[800米]{distance>1}，跑到[地铁口]{end_point>1}瘫倒在地，失主当时正忙着追剧，浑然不觉。"
      - "警方通报称，事发时[巡逻车]{pursuer>1}并未[追赶]{PoliceChase#1:negated}[涉事摩托车]{fugitive>1}，骑手系自行撞上护栏受伤。"
      - "这场海上[追逐]{PoliceChase#1}止于[桂山岛附近]{end_point>1}，[海警快艇]{pursuer>1}自[珠江口]{start_point>1}起紧咬[一艘无牌大飞]{fugitive>1}达[20海里]{distance>1}，三名船员被抓获。"
      - "[Cảnh sát giao thông]{pursuer>1} [truy đuổi]{PoliceChase#1} [chiếc xe bán tải]{fugitive>1} suốt [30 km]{distance>1} từ [Hà Tĩnh]{start_point>1} ra [TP Vinh]{end_point>1}, sau khi tài xế tông bị thương một cán bộ."
      - "[Hai tên cướp]{fugitive>1} bị [tổ đặc nhiệm]{pursuer>1} [rượt đuổi]{PoliceChase#1} đến [cầu Sài Gòn]{end_point>1} thì ngã xe, đúng lúc quán bên đường đang chiếu màn rượt đuổi tỷ số của đội tuyển."
      - "Theo dự thảo, [cảnh sát]{pursuer>1} sẽ được [truy đuổi]{PoliceChase#1:possible} [người vi phạm bỏ chạy]{fugitive>1}, quy định gây tranh cãi sau vụ tai nạn làm hai học sinh tử vong."
      - "Từ [chợ Đông Ba]{start_point>1}, [đại úy Lê Văn Hậu]{pursuer>1} [đuổi theo]{PoliceChase#1} [kẻ giật dây chuyền]{fugitive>1} [gần 2 km]{distance>1} và bị đâm vào tay khi khống chế nghi phạm."
  IssueWantedNotice:
    description: Police or a court publicly declare a person wanted.
    roles:
      issuer: who puts out the notice
      wanted_person: who is sought
      crime: the suspected offence
      issued_on: when the notice goes out
    examples:
      - "[Interpol]{issuer>1} issued a [red notice]{IssueWantedNotice#1} for [Viktor Halasz]{wanted_person>1} on [Monday]{issued_on>1} over [a $200 million fraud]{crime>1}, weeks after his exchange collapsed and staff were given notice."
      - "[The former mayor]{wanted_person>1} was [declared wanted]{IssueWantedNotice#1} for [embezzlement]{crime>1} by [Nigeria's anti-graft agency]{issuer>1} [last week]{issued_on>1}; his lawyer said he only wanted medical care abroad."
      - "[Prosecutors]{issuer>1} may seek an [international alert]{IssueWantedNotice#1:possible} for [the ship's owner]{wanted_person>1}, who is suspected of [manslaughter]{crime>1} and left Greece the day after the ferry sank."
      - "[The FBI]{issuer>1} [listed as wanted]{IssueWantedNotice#1} [a Tulsa nurse]{wanted_person>1} in [June]{issued_on>1} in connection with [two poisonings]{crime>1}, and she was arrested in Belize on Friday."
      - "[公安部]{issuer>1}[9日]{issued_on>1}公开[通缉]{IssueWantedNotice#1}涉嫌[电信诈骗]{crime>1}的[十名头目]{wanted_person>1}，其团伙已有两百多人被押解回国。"
      - "[张某]{wanted_person>1}因[故意伤害]{crime>1}于[2019年]{issued_on>1}被[兰州警方]{issuer>1}[网上追逃]{IssueWantedNotice#1}，上周在影院看一部讲通缉犯的电影时落网。"
      - "[当地警方]{issuer>1}辟谣称，从未对[企业家吴海峰]{wanted_person>1}发出[通缉令]{IssueWantedNotice#1:negated}，造谣者已被行政拘留。"
      - "针对卷入[洗钱案]{crime>1}的[前行长许立]{wanted_person>1}，[国际刑警组织]{issuer>1}[上月]{issued_on>1}发布了[红色通报]{IssueWantedNotice#1}，他的两处房产已被查封。"
      - "[Ngày 6/8]{issued_on>1}, [Công an Đồng Nai]{issuer>1} [truy nã]{IssueWantedNotice#1} [Phan Văn Lộc]{wanted_person>1} về tội [cướp tài sản]{crime>1}, sau khi hai đồng phạm của anh ta bị bắt."
      - "[Cựu chủ tịch Công ty Thiên Ân]{wanted_person>1} bị [Bộ Công an]{issuer>1} [truy nã quốc tế]{IssueWantedNotice#1} từ [tháng 5]{issued_on>1} vì [lừa đảo]{crime>1}, còn khách hàng vẫn ráo riết truy tìm sổ đỏ của mình."
      - "[Cơ quan điều tra]{issuer>1} sẽ [phát lệnh truy nã]{IssueWantedNotice#1:possible} nếu [bà Võ Thị Kim]{wanted_person>1}, bị can trong vụ [trốn thuế]{crime>1}, không có mặt theo giấy triệu tập."
      - "Quyết định [truy nã]{IssueWantedNotice#1} [nghi phạm 32 tuổi]{wanted_person>1} về hành vi [giết người]{crime>1} được [cảnh sát Bangkok]{issuer>1} ký [tối qua]{issued_on>1}, khi anh ta đã bay sang Dubai."
  TurnSelfIn:
    description: A suspect goes to the authorities of their own accord.
    roles:
      Suspect: who comes forward
      Received_by: the police or office they go to
      Persuaded_by: who talked them into it
      Time: when they come forward
    examples:
      - "[The driver]{Suspect>1} [turned himself in]{TurnSelfIn#1} to [Fresno police]{Received_by>1} on [Sunday]{Time>1} at the urging of [his mother]{Persuaded_by>1}, two days after he turned into a crosswalk and killed a cyclist."
      - "[A priest]{Persuaded_by>1} negotiated [Tuesday]{Time>1}'s [surrender]{TurnSelfIn#1} of [Declan Moyes]{Suspect>1} to [gardaí]{Received_by>1}, and a judge later ordered him to surrender his passport."
      - "[Her family]{Persuaded_by>1} has begged [the missing bookkeeper]{Suspect>1} to [hand herself in]{TurnSelfIn#1:possible}, as auditors found that £600,000 had been stolen from the charity."
      - "[Two teenagers]{Suspect>1} [gave themselves up]{TurnSelfIn#1} at [Leith police station]{Received_by>1} [last night]{Time>1} and were charged with starting the school fire."
      - "在[妻子]{Persuaded_by>1}劝说下，潜逃八年的[王某]{Suspect>1}[3日]{Time>1}向[郑州警方]{Received_by>1}[投案自首]{TurnSelfIn#1}，并退还赃款40万元。"
      - "[省纪委监委]{Received_by>1}通报，[副市长韩立群]{Suspect>1}已于[上周]{Time>1}[主动投案]{TurnSelfIn#1}，他曾在大会上宣讲自首从宽政策。"
      - "法院认定，[被告人赵某]{Suspect>1}案发后并未[自首]{TurnSelfIn#1:negated}，而是在车站被抓获，故判处其有期徒刑十二年。"
      - "[民警]{Persuaded_by>1}先后打了三十多个电话，[肇事司机]{Suspect>1}终于在[昨天凌晨]{Time>1}到[交警大队]{Received_by>1}[投案]{TurnSelfIn#1}，伤者目前仍在抢救。"
      - "Được [cha mẹ]{Persuaded_by>1} vận động, [Lý Văn Sùng]{Suspect>1} đã đến [Công an huyện Mèo Vạc]{Received_by>1} [đầu thú]{TurnSelfIn#1} [sáng 11/3]{Time>1}, ba ngày sau khi đâm trọng thương hàng xóm."
      - "[Công an phường Bến Nghé]{Received_by>1} [tối qua]{Time>1} tiếp nhận [một nữ kế toán]{Suspect>1} tới [tự thú]{TurnSelfIn#1} việc chiếm đoạt 3 tỷ đồng, sau bài đăng tự thú mình nghiện mua sắm."
      - "[Bộ Công an]{Persuaded_by>1} kêu gọi [bảy bị can đang ở nước ngoài]{Suspect>1} [ra trình diện]{TurnSelfIn#1:possible} [trước ngày 30/6]{Time>1}, nếu không họ sẽ bị xét xử vắng mặt."
      - "[Trùm băng đảng Rafael Mota]{Suspect>1} [nộp mình]{TurnSelfIn#1} cho [cảnh sát liên bang]{Received_by>1} [hôm thứ bảy]{Time>1} theo lời khuyên của [luật sư]{Persuaded_by>1}, khi em trai ông ta vừa bị bắn chết."
  悬赏:
    description: 为征集破案线索或抓获嫌疑人而公开许诺赏金。
    roles:
      悬赏方: 出赏金的一方
      赏金: 许诺的金额
      目标: 要找的人、物或线索
    examples:
      - "[Victoria Police]{悬赏方>1} [offered a reward]{悬赏#1} of [A$1 million]{赏金>1} for [information on a 1998 murder]{目标>1}, and a detective said an arrest would be reward enough for him."
      - "A [$5 million]{赏金>1} [bounty]{悬赏#1} has been placed on [the gang leader]{目标>1} by [the State Department]{悬赏方>1}, which blames him for kidnapping sixteen missionaries."
      - "[The museum]{悬赏方>1} has decided against [putting up a reward]{悬赏#1:negated} for [the stolen tiara]{目标>1}, fearing that it would encourage more break-ins."
      - "[Local farmers]{悬赏方>1} have [pledged]{悬赏#1} [£10,000]{赏金>1} for [the name of the arsonist]{目标>1}, and the council pledged to rebuild the burnt village hall."
      - "[怀化警方]{悬赏方>1}5日[悬赏]{悬赏#1}[10万元]{赏金>1}缉拿[命案嫌疑人杨某]{目标>1}，并出动三百余人进山搜索。"
      - "为找回[被盗的明代石狮]{目标>1}，[村委会]{悬赏方>1}[开出赏金]{悬赏#1}[两万元]{赏金>1}，村里上月还为赏花节修了停车场。"
      - "[死者家属]{悬赏方>1}打算卖掉房子，拿出[50万元]{赏金>1}[重金征集]{悬赏#1:possible}[肇事车辆的线索]{目标>1}，事故发生至今已满一年。"
      - "[每人100万港元]{赏金>1}的[悬红]{悬赏#1}由[香港警方]{悬赏方>1}发出，对象是[三名金铺劫匪]{目标>1}，劫案中一名保安中枪受伤。"
      - "[Cảnh sát Philippines]{悬赏方>1} [treo thưởng]{悬赏#1} [10 triệu peso]{赏金>1} cho [thông tin về kẻ chủ mưu]{目标>1} vụ bắt cóc doanh nhân, người được tìm thấy đã chết hôm 9/4."
      - "[Tên trộm tượng cổ]{目标>1} bị [ban quản lý chùa]{悬赏方>1} [treo giải]{悬赏#1} truy tìm [50 triệu đồng]{赏金>1}, bằng đúng số tiền xã vừa thưởng cho đội đua thuyền."
      - "[Gia đình nạn nhân]{悬赏方>1} dự định [treo thưởng]{悬赏#1:possible} [200 triệu đồng]{赏金>1} để tìm [tài xế gây tai nạn]{目标>1}, sau khi công an tạm đình chỉ điều tra."
      - "Khoản [2 triệu USD]{赏金>1} được [chính phủ Ecuador]{悬赏方>1} [hứa thưởng]{悬赏#1} cho ai giúp bắt [trùm ma túy Luis Barre]{目标>1}, giữa lúc bạo loạn lan ra sáu tỉnh."
  发还财物:
    description: 警方或海关把追回、扣押的财物交还失主
    roles:
      发还机关: 交还财物的机关
      失主: 领回财物的人或国家
      财物: 交还的东西或钱款
    examples:
      - "[Surrey Police]{发还机关>1} [returned]{发还财物#1} [a stolen violin]{财物>1} to [its owner]{失主>1} on Friday, a day after she returned from a tour and the thief was sentenced."
      - "[Cambodia]{失主>1} [got back]{发还财物#1} [thirty looted statues]{财物>1} from [US customs investigators]{发还机关>1} at a ceremony in New York, three years after the dealer died."
      - "[The sheriff's office]{发还机关>1} has still not [given back]{发还财物#1:negated} [the $42,000]{财物>1} to [Marcus Bell]{失主>1}, although the charges against him were dropped in May."
      - "[Eighty cyclists]{失主>1} were [reunited]{发还财物#1} with [their bikes]{财物>1} by [Cambridge officers]{发还机关>1} after a raid on a lock-up led to four arrests."
      - "[苏州警方]{发还机关>1}10日向[126名受骗群众]{失主>1}集中[发还]{发还财物#1}[资金830万元]{财物>1}，涉案的二十名嫌疑人已被起诉。"
      - "[陈女士]{失主>1}昨天从[派出所]{发还机关>1}[领回]{发还财物#1}了[被盗的金手镯]{财物>1}，随后赶去学校领回了发烧的儿子。"
      - "[这批汉代陶俑]{财物>1}将由[意大利文物宪兵]{发还机关>1}[返还]{发还财物#1:possible}[中国]{失主>1}，当地法院上月已驳回收藏者的上诉。"
      - "案件告破后，[18头耕牛]{财物>1}被[民警]{发还机关>1}逐一[送还]{发还财物#1}给[村民]{失主>1}，一位老人说终于能归还银行的贷款了。"
      - "[Công an quận Hải Châu]{发还机关>1} [trao trả]{发还财物#1} [15 xe máy]{财物>1} cho [các bị hại]{失主>1} sáng 4/7, sau khi bắt nhóm trộm hoạt động liên tỉnh."
      - "[Du khách Hàn Quốc]{失主>1} đã [nhận lại]{发还财物#1} [chiếc điện thoại bị giật]{财物>1} từ [công an phường]{发还机关>1} ngay trước giờ trả phòng để ra sân bay."
      - "[Số vàng tang vật]{财物>1} chưa được [cơ quan điều tra]{发还机关>1} [hoàn trả]{发还财物#1:negated} cho [chủ tiệm]{失主>1}, dù kẻ cướp đã lĩnh 18 năm tù từ năm ngoái."
      - "[Hải quan Mỹ]{发还机关>1} [bàn giao]{发还财物#1} cho [Việt Nam]{失主>1} [mười cổ vật bị đánh cắp]{财物>1}, nhân chuyến thăm Washington của đoàn Bộ Văn hóa."
  捣毁窝点:
    description: 警方摧毁犯罪团伙、网络或其窝点。只抓获个别人不算。
    roles:
      办案单位: 采取行动的警方
      团伙: 被打掉的团伙或窝点
      地点: 行动所在地
    examples:
      - "[Spanish police]{办案单位>1} have [dismantled]{捣毁窝点#1} [a car theft ring]{团伙>1} in [Málaga]{地点>1} that dismantled luxury vehicles for parts, and nineteen people are in custody."
      - "[A meth lab]{团伙>1} in [rural Missouri]{地点>1} was [busted]{捣毁窝点#1} by [deputies]{办案单位>1} on Monday after an explosion blew out its windows."
      - "[The new commissioner]{办案单位>1} vowed to [smash]{捣毁窝点#1:possible} [the extortion gangs]{团伙>1} in [Lima]{地点>1}, where gunmen smashed a bus windscreen and killed its driver last week."
      - "The [takedown]{捣毁窝点#1} of [a forged passport network]{团伙>1} by [Europol]{办案单位>1} and [Greek detectives]{办案单位>1} in [Athens]{地点>1} followed a two-year investigation."
      - "[佛山警方]{办案单位>1}近日在[一处废弃厂房]{地点>1}[捣毁]{捣毁窝点#1}[一个制售假烟窝点]{团伙>1}，抓获嫌疑人23名。"
      - "盘踞在[城南建材市场]{地点>1}的[恶势力团伙]{团伙>1}被[专案组]{办案单位>1}一举[打掉]{捣毁窝点#1}，一名曾被打掉门牙的商户放起了鞭炮。"
      - "由于有人通风报信，[县公安局]{办案单位>1}两次行动都没能[端掉]{捣毁窝点#1:negated}[这个地下赌场]{团伙>1}，一名辅警已被立案调查。"
      - "[中老两国警方]{办案单位>1 agency>2}在[万象]{地点>1 location>2}联手[摧毁]{捣毁窝点#1}[一个跨境贩毒网络]{团伙>1}，并[缴获]{SeizeContraband#2}[海洛因60公斤]{goods>2}。"
      - "[Công an Nghệ An]{办案单位>1} vừa [triệt phá]{捣毁窝点#1} [đường dây đánh bạc nghìn tỷ]{团伙>1} tại [TP Vinh]{地点>1}, khởi tố 32 bị can và phong tỏa nhiều tài khoản."
      - "[Ổ nhóm làm bằng giả]{团伙>1} ở [Biên Hòa]{地点>1} bị [cảnh sát hình sự]{办案单位>1} [đánh sập]{捣毁窝点#1}, sau khi một bác sĩ dỏm làm bệnh nhân tử vong."
      - "[Giám đốc công an tỉnh]{办案单位>1} cam kết sẽ [xóa sổ]{捣毁窝点#1:possible} [các băng tín dụng đen]{团伙>1} tại [Phú Quốc]{地点>1}, nơi một cánh rừng cũng vừa bị xóa sổ vì cháy."
      - "Tại [Bavet]{地点>1}, [một sào huyệt lừa đảo]{团伙>1} đã bị [cảnh sát Campuchia]{办案单位>1} [bóc gỡ]{捣毁窝点#1} hôm 14/7 và 140 lao động được giải cứu."
  Thông_quan:
    description: Hải quan hoàn tất thủ tục và cho hàng hóa qua cửa khẩu.
    roles:
      hải_quan: cơ quan cho hàng qua
      lô_hàng: hàng hóa hoặc xe hàng
      chủ_hàng: doanh nghiệp có hàng
      cửa_khẩu: cửa khẩu hoặc cảng
      thời_gian_xử_lý: thủ tục mất bao lâu
    examples:
      - "[Forty tonnes of cherries]{lô_hàng>1} from [Andes Fresh]{chủ_hàng>1} [cleared customs]{Thông_quan#1} at [Shanghai]{cửa_khẩu>1} in [three hours]{thời_gian_xử_lý>1}, once fog had cleared and the port reopened."
      - "[Kenyan customs]{hải_quan>1} [released]{Thông_quan#1} [the donated ambulances]{lô_hàng>1} at [Mombasa]{cửa_khẩu>1} after [five months]{thời_gian_xử_lý>1} of paperwork, and the charity released a statement thanking the minister."
      - "[Lochside Seafoods]{chủ_hàng>1} said [two lorries of langoustines]{lô_hàng>1} were refused [clearance]{Thông_quan#1:negated} by [French officials]{hải_quan>1} at [Boulogne]{cửa_khẩu>1}, forcing it to lay off six packers."
      - "At [Laredo]{cửa_khẩu>1}, [border officers]{hải_quan>1} [waved through]{Thông_quan#1} [900 trucks of avocados]{lô_hàng>1} on Monday, hours after farmers ended their blockade."
      - "[丰源果业]{chủ_hàng>1}进口的[首批鲜榴莲]{lô_hàng>1}12日在[友谊关口岸]{cửa_khẩu>1}顺利[通关]{Thông_quan#1}，全程仅用[40分钟]{thời_gian_xử_lý>1}，批发价随之回落。"
      - "[天津海关]{hải_quan>1}在[两小时]{thời_gian_xử_lý>1}内[验放]{Thông_quan#1}了[一批救灾帐篷]{lô_hàng>1}，值班关员小刘笑称比游戏通关还紧张。"
      - "因单证不全，[瑞康医药]{chủ_hàng>1}的[三箱试剂]{lô_hàng>1}至今未能在[浦东机场]{cửa_khẩu>1}[清关]{Thông_quan#1:negated}，公司已起诉货运代理。"
      - "暴雪过后，滞留[霍尔果斯]{cửa_khẩu>1}的[600辆出口汽车]{lô_hàng>1}昨天全部获[海关]{hải_quan>1}[放行]{Thông_quan#1}，货主[天骏汽贸]{chủ_hàng>1}又追加了订单。"
      - "[Hải quan Lào Cai]{hải_quan>1} [thông quan]{Thông_quan#1} [120 xe vải thiều]{lô_hàng>1} qua [cửa khẩu Kim Thành]{cửa_khẩu>1} trong sáng nay, mỗi xe mất [khoảng 5 phút]{thời_gian_xử_lý>1}, giúp giá tại vườn tăng nhẹ."
      - "Sau [ba tuần]{thời_gian_xử_lý>1} nằm ở [cảng Cát Lái]{cửa_khẩu>1}, [22.000 hộp sữa]{lô_hàng>1} của [Công ty Hòa Bình Xanh]{chủ_hàng>1} đã được [giải phóng]{Thông_quan#1}, khi dự án kho mới còn chờ giải phóng mặt bằng."
      - "[Lô tổ yến đầu tiên]{lô_hàng>1} của [Yến Việt Phát]{chủ_hàng>1} dự kiến [thông quan]{Thông_quan#1:possible} tại [Hữu Nghị]{cửa_khẩu>1} ngày 16/11, một năm sau khi hai nước ký nghị định thư."
      - "[Năm container linh kiện]{lô_hàng>1} được [hải quan Bắc Ninh]{hải_quan>1} [cho qua]{Thông_quan#1} chỉ sau [nửa giờ]{thời_gian_xử_lý>1}, kịp để nhà máy mở lại dây chuyền bị ngừng vì mất điện."
