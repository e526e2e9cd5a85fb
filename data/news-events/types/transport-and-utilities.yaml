types:
  FlightDiversion:
    description: An aircraft lands at, or heads for, an airport other than the one planned.
    roles:
      flight: the plane or flight
      origin: where it took off
      planned_destination: where it should have landed
      actual_destination: where it goes instead
      reason: why
    examples:
      - "[A Northway Air jet]{flight>1} from [Boston]{origin>1} to [Rome]{planned_destination>1} was [diverted]{FlightDiversion#1} to [Shannon]{actual_destination>1} because of [smoke in the cabin]{reason>1}, and two crew members were taken to hospital."
      - "[Manchester]{actual_destination>1} handled [14 flights]{flight>1} [rerouted]{FlightDiversion#1} from [Dublin]{planned_destination>1} by [high winds]{reason>1} on Sunday, as the airport's former treasurer was charged with diverting funds."
      - "The captain decided against a [diversion]{FlightDiversion#1:negated} of [the Sydney-bound plane]{flight>1} to [Darwin]{actual_destination>1} after passengers restrained a man who had punched a steward."
      - "[A bomb threat]{reason>1} forced [Flight 212]{flight>1}, which had left [Delhi]{origin>1} for [Chicago]{planned_destination>1}, to [divert]{FlightDiversion#1} to [Iqaluit]{actual_destination>1}, where police searched it and found nothing."
      - "因[一名旅客突发心脏病]{reason>1}，由[乌鲁木齐]{origin>1}飞往[杭州]{planned_destination>1}的[云翔航空6218航班]{flight>1}紧急[备降]{FlightDiversion#1}[兰州]{actual_destination>1}，患者经抢救已脱险。"
      - "[雷暴]{reason>1}昨晚袭击广东，[23架原定降落深圳的客机]{flight>1}[改降]{FlightDiversion#1}[厦门]{actual_destination>1}，数百名旅客与地勤发生争执，机场的备降保障预案受到质疑。"
      - "航空公司提醒，若[火山灰]{reason>1}继续扩散，飞往[巴厘岛]{planned_destination>1}的[航班]{flight>1}可能[转飞]{FlightDiversion#1:possible}[泗水]{actual_destination>1}，当地已疏散上万名居民。"
      - "从[成都]{origin>1}起飞的[一架货机]{flight>1}因[跑道被无人机侵入]{reason>1}未能落地[郑州]{planned_destination>1}，[改飞]{FlightDiversion#1}[武汉]{actual_destination>1}，操控者次日被警方抓获。"
      - "Do [sương mù dày]{reason>1}, [chuyến bay SV214]{flight>1} từ [TP HCM]{origin>1} đi [Vinh]{planned_destination>1} phải [chuyển hướng]{FlightDiversion#1} đến [Nội Bài]{actual_destination>1}, và hãng đã bồi thường mỗi khách 300.000 đồng."
      - "[Đà Nẵng]{actual_destination>1} đón [một máy bay Hàn Quốc]{flight>1} [đổi hướng]{FlightDiversion#1} trên đường tới [Singapore]{planned_destination>1} vì [có khách chuyển dạ]{reason>1}; bé gái chào đời ngay trên xe cấp cứu."
      - "Bão bất ngờ chuyển hướng vào Khánh Hòa, gây [gió giật mạnh]{reason>1} khiến [sáu chuyến bay]{flight>1} đến [Cam Ranh]{planned_destination>1} phải [hạ cánh dự bị]{FlightDiversion#1} ở [Tân Sơn Nhất]{actual_destination>1}."
      - "Một hành khách bị phạt 20.000 USD vì [hành vi gây rối]{reason>1} buộc [chiếc Boeing 787]{flight>1} khởi hành từ [London]{origin>1} [đổi đường bay]{FlightDiversion#1} sang [Baku]{actual_destination>1} thay vì tới [Bangkok]{planned_destination>1}."
  TripCancellation:
    description: Scheduled flights, trains, buses or sailings are called off. Not concerts, meetings or contracts.
    roles:
      Operator: the carrier
      Services: the trips that will not run
      Cause: why they are called off
      Passengers: travellers affected
      Day: when the trips were due
    examples:
      - "[Skyline Airways]{Operator>1} [cancelled]{TripCancellation#1} [340 flights]{Services>1} on [Friday]{Day>1} because of [a pilots' strike]{Cause>1}, stranding [50,000 passengers]{Passengers>1}, and has also cancelled an order for ten jets."
      - "[All ferries to Mull]{Services>1} were [called off]{TripCancellation#1} by [Hebrides Line]{Operator>1} [yesterday]{Day>1} as [gales]{Cause>1} tore the roof from a school and flooded the harbour road."
      - "[A shortage of drivers]{Cause>1} could force [Pennine Rail]{Operator>1} to [scrap]{TripCancellation#1:possible} [one in five trains]{Services>1} [over Christmas]{Day>1}, its chief told lawmakers a week after fares rose 6%."
      - "[Some 2,000 holidaymakers]{Passengers>1} are suing [Azure Cruises]{Operator>1} over the [cancellation]{TripCancellation#1} of [a Caribbean sailing]{Services>1} after [an engine room fire]{Cause>1}."
      - "受[暴雪]{Cause>1}影响，[北方铁路公司]{Operator>1}[14日]{Day>1}[停运]{TripCancellation#1}[旅客列车86趟]{Services>1}，涉及[旅客约5万人]{Passengers>1}，多条高速公路同时封闭。"
      - "[今天]{Day>1}往返舟山的[42班客船]{Services>1}因[大雾]{Cause>1}全部[停航]{TripCancellation#1}，原定在岛上举行的马拉松也被取消，主办方已开始退款。"
      - "[海燕航空]{Operator>1}表示，尽管当地发生地震，[明天]{Day>1}飞往大阪的[航班]{Services>1}不会[取消]{TripCancellation#1:negated}，旅客可免费改签。"
      - "[山体滑坡]{Cause>1}冲毁路基后，[川西客运]{Operator>1}[停开]{TripCancellation#1}了[六条线路的班车]{Services>1}，[300多名游客]{Passengers>1}被安置在县体育馆。"
      - "Do [bão số 3]{Cause>1}, [Sao Việt Airlines]{Operator>1} [hủy]{TripCancellation#1} [68 chuyến bay]{Services>1} trong [ngày 7/9]{Day>1}, ảnh hưởng [hơn 11.000 hành khách]{Passengers>1}, còn các tỉnh ven biển sơ tán 50.000 dân."
      - "[Hai đôi tàu Thống Nhất]{Services>1} bị [ngành đường sắt]{Operator>1} [bãi bỏ]{TripCancellation#1} [hôm nay]{Day>1} vì [vụ sập hầm ở Phú Yên]{Cause>1}, nơi 200 công nhân đang khắc phục."
      - "[Tàu cao tốc đi Côn Đảo]{Services>1} có thể [ngừng chạy]{TripCancellation#1:possible} [cuối tuần này]{Day>1} do [biển động]{Cause>1}, khiến nhiều du khách vội hủy phòng khách sạn."
      - "[Nhà xe Phương Bắc]{Operator>1} bị phạt 15 triệu đồng vì tự ý [bỏ]{TripCancellation#1} [chuyến xe về Thanh Hóa]{Services>1} [đêm 28 Tết]{Day>1}, để [40 công nhân]{Passengers>1} vạ vật ở bến."
  Dredging:
    description: Mud or sand is dug from the bed of a waterway to deepen or clear it.
    roles:
      contractor: who does the work
      waterway: the channel, port, river or lake
      volume: how much material is removed
      old_depth: depth before
      new_depth: depth afterwards
      cost: the price of the work
    examples:
      - "[Van Roon Marine]{contractor>1} has [dredged]{Dredging#1} [Savannah's shipping channel]{waterway>1} from [42 feet]{old_depth>1} to [47 feet]{new_depth>1} for [$970 million]{cost>1}, after a judge dismissed a lawsuit by fishermen."
      - "Farmers whose land flooded in January say [the River Parrett]{waterway>1} has not been [dredged]{Dredging#1:negated} for 20 years, while ministers accuse them of dredging up old grievances."
      - "[Some 2 million cubic metres of silt]{volume>1} came out of [Mombasa harbour]{waterway>1} during [dredging]{Dredging#1} by [a Belgian firm]{contractor>1}, whose local manager has since been charged with bribery."
      - "Now [12 metres]{new_depth>1} deep, [the canal]{waterway>1} was [desilted]{Dredging#1} by [the port authority]{contractor>1} at a cost of [€40 million]{cost>1} after a tanker ran aground there."
      - "[华东航道工程公司]{contractor>1}历时八个月[疏浚]{Dredging#1}[闽江口航道]{waterway>1}，挖出[泥沙320万立方米]{volume>1}，水深由[9米]{old_depth>1}增至[12.5米]{new_depth>1}，首艘十万吨级货轮昨日靠港。"
      - "去年发生严重内涝后，[市水务局]{contractor>1}投入[6000万元]{cost>1}对[护城河]{waterway>1}进行[清淤]{Dredging#1}，施工中还打捞出两枚旧炮弹。"
      - "[港务集团]{contractor>1}计划把[主航道]{waterway>1}[浚深]{Dredging#1:possible}至[16米]{new_depth>1}，其前董事长因花钱疏通关系，上月已被判刑五年。"
      - "水深一度只剩[0.8米]{old_depth>1}的[南湖]{waterway>1}经[疏挖]{Dredging#1}后清走[淤泥45万方]{volume>1}，沿岸三家偷排污水的工厂也被关停。"
      - "[Công ty Hàng hải Đông Á]{contractor>1} [nạo vét]{Dredging#1} [luồng Cái Mép]{waterway>1} từ [14 m]{old_depth>1} xuống [15,5 m]{new_depth>1} với kinh phí [1.400 tỷ đồng]{cost>1}, giúp lượng hàng qua cảng tăng 20%."
      - "Sau vụ hai tàu cá bị chìm, [cửa biển Sa Huỳnh]{waterway>1} vẫn chưa được [khơi thông]{Dredging#1:negated}, dù tỉnh nhiều lần họp bàn cách khơi thông nguồn vốn."
      - "[Gần 60.000 m3 bùn]{volume>1} đã được [công ty thoát nước]{contractor>1} [vét]{Dredging#1} khỏi [kênh Nhiêu Lộc]{waterway>1}, nơi cá chết hàng loạt sau trận mưa đầu mùa."
      - "Công an khởi tố giám đốc [doanh nghiệp Phú Hưng]{contractor>1} vì lợi dụng việc [nạo vét]{Dredging#1} [sông Cổ Cò]{waterway>1}, gói thầu trị giá [85 tỷ đồng]{cost>1}, để bán cát trái phép."
  VehicleBreakdown:
    description: A vehicle stops working mid-journey.
    roles:
      vehicle: the car, train, bus or ship
      fault: the part or defect at fault
      spot: where it stops
    examples:
      - "[A commuter train]{vehicle>1} [broke down]{VehicleBreakdown#1} in [a tunnel under the Hudson]{spot>1} with [a failed compressor]{fault>1} on Monday, hours after pay talks with the engineers' union broke down."
      - "Two people were killed when a lorry hit [a minibus]{vehicle>1} that had [stalled]{VehicleBreakdown#1} on [the M1 near Sheffield]{spot>1}, where plans for a hard shoulder have stalled."
      - "[A cracked fuel line]{fault>1} caused the [breakdown]{VehicleBreakdown#1} of [the ferry Island Star]{vehicle>1} off [Nantucket]{spot>1}, said the Coast Guard, which rescued 212 passengers."
      - "The transit agency denied that [any of its new electric buses]{vehicle>1} had [conked out]{VehicleBreakdown#1:negated} during the cold snap, but confirmed it had fired its maintenance chief."
      - "昨天早高峰，[一辆公交车]{vehicle>1}因[变速箱损坏]{fault>1}在[长江大桥]{spot>1}上[抛锚]{VehicleBreakdown#1}，随后被一辆轿车追尾，两名乘客受轻伤。"
      - "[一艘载有12人的渔船]{vehicle>1}在[舟山以东海域]{spot>1}[发生故障]{VehicleBreakdown#1}，原因是[主机进水]{fault>1}，在附近抛锚避风的货轮赶来将船员救起。"
      - "交警提醒，[车辆]{vehicle>1}强行通过[积水路段]{spot>1}很可能[熄火]{VehicleBreakdown#1:possible}，昨夜的暴雨已淹没城区多处下穿隧道。"
      - "提车仅三天，[张先生的电动汽车]{vehicle>1}就因[电池缺陷]{fault>1}在[京沪高速]{spot>1}上[趴窝]{VehicleBreakdown#1}，他已起诉经销商要求退车。"
      - "[Xe container]{vehicle>1} [chết máy]{VehicleBreakdown#1} giữa [cầu Phú Mỹ]{spot>1} do [hỏng bơm dầu]{fault>1}, và tài xế bị phạt vì không đặt biển cảnh báo."
      - "[Tàu SE7]{vehicle>1} [gặp sự cố]{VehicleBreakdown#1} ở [đèo Hải Vân]{spot>1} vì [đầu máy mất áp lực]{fault>1}, nên 300 hành khách được chuyển sang ôtô về Đà Nẵng."
      - "Kế hoạch về quê của cả đoàn bị hỏng khi [chiếc xe khách]{vehicle>1} [hỏng]{VehicleBreakdown#1} trên [cao tốc Vĩnh Hảo]{spot>1} rồi bị một xe tải tông từ phía sau."
      - "Chủ hãng lo [những chiếc phà 30 năm tuổi]{vehicle>1} sẽ [trục trặc]{VehicleBreakdown#1:possible} giữa [sông Hậu]{spot>1} nên đã vay 60 tỷ đồng để mua phà mới."
  停水:
    description: 自来水供应中断
    roles:
      供水方: 停止供水的单位
      受影响用户: 没水用的人或小区
      原因: 为何中断
      时长: 中断多久
    examples:
      - "[A burst main]{原因>1} left [40,000 households]{受影响用户>1} in south London [without water]{停水#1} for [three days]{时长>1}, closed nine schools and flooded a railway station."
      - "[Detroit's water department]{供水方>1} [shut off]{停水#1} service to [3,000 homes]{受影响用户>1} over [unpaid bills]{原因>1} last month, and protesters shut off a downtown street in response."
      - "[Residents of Bogota]{受影响用户>1} face [24-hour]{时长>1} [water cuts]{停水#1:possible} if [the drought]{原因>1} continues, the mayor said after announcing cuts to the city's budget."
      - "[Taps ran dry]{停水#1} for [a week]{时长>1} at [two prisons]{受影响用户>1} after [a pump failure]{原因>1}, setting off a riot in which 11 guards were hurt."
      - "因[主管道被施工挖断]{原因>1}，[城北12个小区]{受影响用户>1}[停水]{停水#1}[18小时]{时长>1}，消防部门出动六辆水罐车送水，施工单位已被立案调查。"
      - "[清源水务公司]{供水方>1}发现[水源遭柴油污染]{原因>1}后，对[8万居民]{受影响用户>1}[暂停供水]{停水#1}，超市瓶装水价格随即翻倍。"
      - "[自来水公司]{供水方>1}澄清，本周检修期间不会对[老城区住户]{受影响用户>1}[断水]{停水#1:negated}，并已就伪造的停水公告向警方报案。"
      - "[寒潮冻裂水表]{原因>1}让[这栋楼的60户人家]{受影响用户>1}[没水用]{停水#1}长达[五天]{时长>1}，一位老人下楼提水时摔伤。"
      - "[Công ty nước sạch Sông Đáy]{供水方>1} [cắt nước]{停水#1} [250.000 hộ dân]{受影响用户>1} trong [hai ngày]{时长>1} do [nguồn nước nhiễm dầu thải]{原因>1}; ba nghi phạm đổ dầu đã bị bắt."
      - "[Vỡ đường ống]{原因>1} khiến [cư dân khu đô thị Thanh Hà]{受影响用户>1} [mất nước]{停水#1} [gần một tuần]{时长>1} giữa nắng nóng, một số trẻ phải đi khám vì tiêu chảy, mất nước."
      - "Để [bảo trì nhà máy]{原因>1}, [Cấp nước Gia Định Mới]{供水方>1} sẽ [ngưng cấp nước]{停水#1:possible} cho [khách hàng ở sáu quận]{受影响用户>1} trong [tám giờ]{时长>1}, ngay sau đợt tăng giá."
      - "Bị [ban quản lý]{供水方>1} [cúp nước]{停水#1} vì [không đóng phí dịch vụ]{原因>1}, [hàng chục gia đình]{受影响用户>1} căng băng rôn phản đối và nộp đơn ra tòa."
  Ùn_tắc_giao_thông:
    description: Xe cộ dồn ứ, không đi được hoặc nhích rất chậm trên đường.
    roles:
      tuyến_đường: nơi xe bị dồn ứ
      nguyên_nhân: điều gây ra
      chiều_dài: dòng xe dài bao nhiêu
      thời_lượng: tình trạng kéo dài bao lâu
    examples:
      - "[An overturned lorry]{nguyên_nhân>1} caused [12-mile]{chiều_dài>1} [tailbacks]{Ùn_tắc_giao_thông#1} on [the M6]{tuyến_đường>1} for [five hours]{thời_lượng>1} on Friday, spilling 20 tonnes of jam and injuring its driver."
      - "[The Brooklyn Bridge]{tuyến_đường>1} was [gridlocked]{Ùn_tắc_giao_thông#1} by [a taxi drivers' protest]{nguyên_nhân>1} as a fare bill remained gridlocked in the state senate, and police made 30 arrests."
      - "The feared [traffic jams]{Ùn_tắc_giao_thông#1:negated} on [the roads into Dover]{tuyến_đường>1} did not materialise on Saturday, after French border staff called off their strike."
      - "A woman gave birth in her car as traffic [backed up]{Ùn_tắc_giao_thông#1} for [30 kilometres]{chiều_dài>1} on [the Lagos-Ibadan expressway]{tuyến_đường>1} because of [bridge repairs]{nguyên_nhân>1}."
      - "[三车追尾事故]{nguyên_nhân>1}导致[沪昆高速金华段]{tuyến_đường>1}[拥堵]{Ùn_tắc_giao_thông#1}[近4小时]{thời_lượng>1}，车龙长达[11公里]{chiều_dài>1}，两名伤者由直升机送医。"
      - "交管部门预计，受[返程高峰]{nguyên_nhân>1}影响，[虎门大桥]{tuyến_đường>1}明天下午可能[堵车]{Ùn_tắc_giao_thông#1:possible}，已增派200名警力上路。"
      - "暴雨中下水道堵塞，[路面积水]{nguyên_nhân>1}使[南三环]{tuyến_đường>1}交通[瘫痪]{Ùn_tắc_giao_thông#1}[整整一上午]{thời_lượng>1}，市政部门负责人被约谈。"
      - "[通往景区的盘山路]{tuyến_đường>1}昨天[堵]{Ùn_tắc_giao_thông#1}了[六七公里]{chiều_dài>1}，有司机因插队大打出手，景区中午宣布停止售票。"
      - "[Vụ cháy xe tải]{nguyên_nhân>1} khiến [cao tốc Long Thành]{tuyến_đường>1} [ùn tắc]{Ùn_tắc_giao_thông#1} [hơn 7 km]{chiều_dài>1} suốt [ba giờ]{thời_lượng>1}, nhiều hành khách lỡ chuyến bay."
      - "[Quốc lộ 1 qua Tiền Giang]{tuyến_đường>1} [kẹt xe]{Ùn_tắc_giao_thông#1} [từ trưa đến tối]{thời_lượng>1} do [người dân đổ về quê]{nguyên_nhân>1}, trong khi dự án cầu mới vẫn kẹt vốn."
      - "Nhờ hầm chui vừa khánh thành, [ngã tư Sở]{tuyến_đường>1} sáng nay không còn [tắc đường]{Ùn_tắc_giao_thông#1:negated}, dù mưa lớn làm đổ nhiều cây xanh."
      - "Xe chở nông sản [ùn ứ]{Ùn_tắc_giao_thông#1} [gần 10 km]{chiều_dài>1} trên [đường lên cửa khẩu Hữu Nghị]{tuyến_đường>1} vì [sạt lở]{nguyên_nhân>1}, đẩy giá sầu riêng tại vườn giảm một phần ba."
  Cẩu_kéo_xe:
    description: Xe hoặc tàu được phương tiện khác kéo, cẩu đi nơi khác, vì hỏng hoặc vì đỗ sai.
    roles:
      Bên_kéo: người hoặc phương tiện đi kéo
      Xe_bị_kéo: xe hoặc tàu bị đưa đi
      Từ: nơi bị kéo đi
      Đến: nơi được đưa tới
    examples:
      - "[City contractors]{Bên_kéo>1} [towed]{Cẩu_kéo_xe#1} [140 cars]{Xe_bị_kéo>1} from [Main Street]{Từ>1} to [a lot by the airport]{Đến>1} during the blizzard, and the mayor, with reporters in tow, promised refunds."
      - "[The burnt-out freighter]{Xe_bị_kéo>1}, on which one sailor died, was [hauled]{Cẩu_kéo_xe#1} into [Eemshaven]{Đến>1} by [two tugs]{Bên_kéo>1} as prosecutors opened an investigation."
      - "[Vehicles left on the parade route]{Xe_bị_kéo>1} will be [towed away]{Cẩu_kéo_xe#1:possible} and their owners fined $250, police said ahead of the president's visit."
      - "After [the tram]{vehicle>2} [broke down]{VehicleBreakdown#2}, [a recovery truck]{Bên_kéo>1} [dragged]{Cẩu_kéo_xe#1} [it]{Xe_bị_kéo>1} to [the depot]{Đến>1} from [Princes Street]{Từ>1}, where a cyclist had been hurt swerving around it."
      - "[交警]{Bên_kéo>1}昨天将[17辆违停轿车]{Xe_bị_kéo>1}从[医院消防通道]{Từ>1}[拖走]{Cẩu_kéo_xe#1}，一名车主因阻碍执法被拘留，这个问题已经拖了三年。"
      - "[失去动力的货轮“顺达8号”]{Xe_bị_kéo>1}被[救助船]{Bên_kéo>1}[拖带]{Cẩu_kéo_xe#1}至[烟台港]{Đến>1}，船上14名船员全部获救，其中一人骨折。"
      - "由于保险公司拒付费用，[侧翻的罐车]{Xe_bị_kéo>1}至今未被[拖离]{Cẩu_kéo_xe#1:negated}[现场]{Từ>1}，泄漏的柴油已污染附近农田。"
      - "洪水退后，[救援公司]{Bên_kéo>1}把[两百多辆泡水车]{Xe_bị_kéo>1}从[地下车库]{Từ>1}[拖到]{Cẩu_kéo_xe#1}[郊区停车场]{Đến>1}，因漫天要价被市场监管局处罚。"
      - "[Đội trật tự đô thị]{Bên_kéo>1} [cẩu]{Cẩu_kéo_xe#1} [năm ôtô đỗ trái phép]{Xe_bị_kéo>1} từ [đường Nguyễn Huệ]{Từ>1} về [trụ sở phường]{Đến>1}, đồng thời phạt mỗi tài xế 900.000 đồng."
      - "[Tàu cá cùng 12 ngư dân]{Xe_bị_kéo>1} được [tàu cảnh sát biển]{Bên_kéo>1} [lai dắt]{Cẩu_kéo_xe#1} vào [cảng Quy Nhơn]{Đến>1} an toàn, vài giờ trước khi bão đổ bộ."
      - "Vụ tai nạn làm hai người chết kéo theo tranh cãi về biển báo; đến trưa, [xe cứu hộ]{Bên_kéo>1} mới [kéo]{Cẩu_kéo_xe#1} [chiếc xe khách]{Xe_bị_kéo>1} ra khỏi [hầm Hải Vân]{Từ>1}."
      - "Ban quản lý chung cư dọa sẽ [cẩu đi]{Cẩu_kéo_xe#1:possible} [những chiếc xe bỏ hoang]{Xe_bị_kéo>1} dưới [tầng hầm]{Từ>1}, sau khi một chiếc bốc cháy tuần trước."
