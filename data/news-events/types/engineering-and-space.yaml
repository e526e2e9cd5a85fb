types:
  Spacecraft.Docking:
    description: A spacecraft joins up with a station or with another craft in orbit.
    roles:
      craft: the vehicle that approaches
      target: the station or craft that it joins
      port: the hatch or port used
      method: how the approach is steered
      time: when it happens
    examples:
      - "Two days after lifting off with 2.6 tonnes of supplies, [the Petrel CX-14 freighter]{craft>1} [docked]{Spacecraft.Docking#1} at [the aft port]{port>1} of [Meridian Station]{target>1} at [04:17 GMT]{time>1} under [lidar guidance]{method>1}."
      - "A stuck thruster valve meant [Tern-2]{craft>1} could not [link up]{Spacecraft.Docking#1:negated} with [the ageing relay satellite]{target>1} on [Sunday]{time>1}, and its operator's shares fell 11%."
      - "[5月9日凌晨]{time>1}，[云舟六号货运飞船]{craft>1}采用[自主快速模式]{method>1}与[瑶光空间站]{target>1}[后向端口]{port>1}完成[交会对接]{Spacecraft.Docking#1}，乘组随后开始转运物资。"
      - "从月面起飞的[上升器]{craft>1}有望于[周六]{time>1}同[轨道器]{target>1}[对接]{Spacecraft.Docking#1:possible}，总设计师在发布会上介绍了样品封装情况。"
      - "Sau khi radar gặp trục trặc, [tàu Orlan-7]{craft>1} đã [ghép nối]{Spacecraft.Docking#1} với [trạm Meridian]{target>1} bằng [điều khiển thủ công]{method>1} lúc [21h40]{time>1}."
      - "Cú [cập bến]{Spacecraft.Docking#1} của [khoang chở hàng Hikari-3]{craft>1} vào [cổng số 2]{port>1} [hôm 6/8]{time>1} giúp nhà sản xuất giành thêm hợp đồng 400 triệu USD."
  Spacewalk:
    description: Astronauts go outside their craft to work in open space.
    roles:
      astronaut: who goes outside
      duration: how long they stay out
      purpose: the job they go out to do
      suit: the spacesuit worn
      date: the day of the outing
    examples:
      - "[Ilse Varga]{astronaut>1} and [Tom Okoro]{astronaut>1}, who arrived in March, spent [six hours]{duration>1} on a [spacewalk]{Spacewalk#1} on [Thursday]{date>1} to [replace an ammonia pump]{purpose>1}."
      - "Wearing [the new XE-4 suit]{suit>1}, [the commander]{astronaut>1} may perform an [extravehicular activity]{Spacewalk#1:possible} on [12 June]{date>1} to [free a jammed antenna]{purpose>1} before [the Petrel freighter]{craft>2} [docks]{Spacecraft.Docking#2:possible}."
      - "[航天员陆承远]{astronaut>1}[17日]{date>1}身着[第三代“凌霄”舱外服]{suit>1}进行了[约7.5小时]{duration>1}的[出舱活动]{Spacewalk#1}，以[安装碎片防护板]{purpose>1}，地面团队同步调整了机械臂姿态。"
      - "由于气闸舱漏水，[两名宇航员]{astronaut>1}[周一]{date>1}未能进行[太空行走]{Spacewalk#1:negated}，航天局已成立调查组。"
      - "[Ngày 3/4]{date>1}, [nữ phi hành gia Ana Roel]{astronaut>1} [đi bộ ngoài không gian]{Spacewalk#1} suốt [5 giờ]{duration>1} để [thay pin mặt trời]{purpose>1}, rồi gọi điện về cho gia đình."
      - "Trong [bộ đồ Sokar-M]{suit>1}, [hai kỹ sư]{astronaut>1} đã [ra ngoài trạm]{Spacewalk#1} nhằm [thu hồi khay mẫu vật liệu]{purpose>1}, trong khi đồng đội dỡ hàng tiếp tế."
  Static-Fire:
    description: A rocket engine or stage is ignited on the ground, while held down, to see how it performs.
    roles:
      Tester: the firm or agency running the test
      Engine: the engine or stage ignited
      Burn-Time: how long it burns
      Thrust: the force reached
      Propellant: what it burns
      Site: the stand or place used
    examples:
      - "[Halden Orbital]{Tester>1}, which raised $90 million in January, [test-fired]{Static-Fire#1} [its HR-9 Block 2 staged-combustion engine]{Engine>1} for [210 seconds]{Burn-Time>1} at [Stand B in Kiruna]{Site>1}, reaching [940 kN]{Thrust>1} on [methane and liquid oxygen]{Propellant>1}."
      - "A grass fire broke out near [Pad 3]{Site>1} minutes after a [nine-second]{Burn-Time>1} [hot fire test]{Static-Fire#1} of [the Corvus booster]{Engine>1}."
      - "[星垣动力]{Tester>1}在[铜川试验基地]{Site>1}完成[“玄鸟-12”发动机]{Engine>1}[400秒]{Burn-Time>1}[长程热试车]{Static-Fire#1}，使用[液氧煤油]{Propellant>1}，推力达[120吨]{Thrust>1}，公司同时启动了B轮融资。"
      - "贮箱运抵后，[天枢航天]{Tester>1}计划下月在[海阳]{Site>1}对[一子级]{Engine>1}进行[静态点火]{Static-Fire#1:possible}。"
      - "[Nhóm kỹ sư Sao Khuê]{Tester>1} vừa [đốt thử]{Static-Fire#1} [động cơ SK-05]{Engine>1} dùng [nhiên liệu rắn]{Propellant>1} trong [18 giây]{Burn-Time>1} tại [Hòa Lạc]{Site>1} và nộp báo cáo cho hội đồng."
      - "Lần [thử nghiệm đốt tĩnh]{Static-Fire#1} [tầng đẩy Corvus]{Engine>1} đạt [3.200 kN]{Thrust>1}, song [hãng Halden]{Tester>1} vẫn lùi ngày phóng sang quý sau."
  reentry:
    description: An object comes down from space into the atmosphere, either under control or by decay of its orbit.
    roles:
      object: what comes down
      area: over where
      speed: how fast
      when: the time
    examples:
      - "[The 2.3-tonne Aeolis-1 radar satellite]{object>1}, switched off in 2019, [re-entered the atmosphere]{reentry#1} over [the South Pacific]{area>1} on [Wednesday night]{when>1}."
      - "Spain closed part of its airspace, warning that [a spent upper stage]{object>1} could [fall back to Earth]{reentry#1:possible} over [Catalonia]{area>1} at [27,000 km/h]{speed>1}."
      - "与服务舱分离后，[返回器]{object>1}于[25日13时41分]{when>1}以[每秒10.9公里]{speed>1}的速度在[大西洋上空]{area>1}[再入大气层]{reentry#1}，搜救直升机随即起飞。"
      - "[云舟五号]{object>1}[昨日]{when>1}[受控再入]{reentry#1}，此前它曾释放一颗立方星。"
      - "Người dân quay được vệt sáng khi [tầng hai tên lửa Corvus]{object>1} [lao vào khí quyển]{reentry#1} trên [vùng trời Tây Úc]{area>1} [tối 9/7]{when>1}."
      - "Trái với tin đồn, [vệ tinh Lạc Việt-1]{object>1} chưa [rơi trở lại Trái Đất]{reentry#1:negated} và vẫn gửi ảnh về trạm."
  Tunnel.Breakthrough:
    description: The digging of a tunnel reaches the far end or meets the heading from the other side, so that it is open all the way.
    roles:
      tunnel: the bore that is now open
      builder: the contractor digging it
      machine: the machine or technique used
      length: how long the bore is
      place: where the diggers come through
      time: when they do
    examples:
      - "[The 9.8-metre slurry TBM Matilda]{machine>1} [broke through]{Tunnel.Breakthrough#1} at [Harbour Street shaft]{place>1} on [14 May]{time>1}, finishing [the eastbound bore]{tunnel>1} of [4.2 km]{length>1} that flooded twice last year."
      - "[Rennick-Soler JV]{builder>1} has hired 80 more miners and hopes to [hole through]{Tunnel.Breakthrough#1:possible} [the Skarv headrace tunnel]{tunnel>1} by [October]{time>1} using [drill and blast]{machine>1}."
      - "[11月2日]{time>1}，由[川岳隧道局]{builder>1}承建、全长[13.6公里]{length>1}的[青崖山隧道]{tunnel>1}[全线贯通]{Tunnel.Breakthrough#1}，施工期间曾发生17次突泥涌水。"
      - "[“江澜号”盾构机]{machine>1}在[南岸接收井]{place>1}[破壁而出]{Tunnel.Breakthrough#1}，[过江通道左线]{tunnel>1}下一步将转入铺轨。"
      - "[Sáng 20/4]{time>1}, [nhà thầu Trường Lũy]{builder>1} [thông hầm]{Tunnel.Breakthrough#1} [Núi Đá Bạc]{tunnel>1} dài [2,2 km]{length>1} bằng [công nghệ NATM]{machine>1} và thưởng nóng cho công nhân."
      - "Vì địa chất yếu gây sạt lở, [ống hầm phía tây]{tunnel>1} tại [Phú Yên]{place>1} vẫn chưa được [đào thông]{Tunnel.Breakthrough#1:negated}."
  MaidenFlight:
    description: A new model of aircraft flies for the first time.
    roles:
      aircraft: the model or prototype
      maker: who built it
      pilot: who is at the controls
      airfield: where it takes off
      duration: the time spent aloft
      date: when it flies
    examples:
      - "[Avenor]{maker>1}'s [AV-220neo prototype]{aircraft>1} made its [maiden flight]{MaidenFlight#1} from [Prestwick]{airfield>1} on [3 March]{date>1}, with [Ruth Calloway]{pilot>1} cycling the gear twice during [94 minutes]{duration>1} aloft."
      - "Although airlines have ordered 140 of them, [the hydrogen-powered Lark H2]{aircraft>1} has yet to [take to the air]{MaidenFlight#1:negated}."
      - "[腾岚航空工业]{maker>1}研制的[TL-600大型货运无人机]{aircraft>1}[8日]{date>1}在[自贡凤鸣机场]{airfield>1}成功[首飞]{MaidenFlight#1}，历时[26分钟]{duration>1}，现场签下30架订单。"
      - "完成高速滑行后，[“海鹄”水陆两栖飞机]{aircraft>1}或于[年底]{date>1}由[试飞员韩拓]{pilot>1}驾驶[首次升空]{MaidenFlight#1:possible}。"
      - "[Mẫu máy bay huấn luyện HV-30]{aircraft>1} của [Cánh Việt]{maker>1} có [chuyến bay đầu tiên]{MaidenFlight#1} kéo dài [35 phút]{duration>1} tại [sân bay Chu Lai]{airfield>1}, hai năm sau khi ra mắt."
      - "Cổ phiếu [Avenor]{maker>1} tăng 6% khi [taxi bay E-4]{aircraft>1} [cất cánh lần đầu]{MaidenFlight#1} [hôm qua]{date>1} dưới sự điều khiển của [phi công Lê Đình Vũ]{pilot>1}."
  桥梁合龙:
    description: 从两端分别施工的桥梁在中间连接成整体。
    roles:
      桥梁: 被连接起来的桥或桥跨
      施工方: 负责建造的单位
      跨度: 主跨的长度
      工法: 使用的方法或设备
      时间: 连接完成的时间
    examples:
      - "Using [two strand-jack gantries]{工法>1}, [Brandt Civil]{施工方>1} [closed the final gap]{桥梁合龙#1} in [the Orwell Sound crossing]{桥梁>1} on [Saturday]{时间>1} while ferries were diverted."
      - "[Deck closure]{桥梁合龙#1:possible} on [the Tamar Gorge viaduct]{桥梁>1}, with its [410-metre]{跨度>1} main span, is expected in [July]{时间>1} now that the welders' strike has ended."
      - "[9月28日]{时间>1}，主跨[680米]{跨度>1}的[乌岭河特大桥]{桥梁>1}顺利[合龙]{桥梁合龙#1}，同一标段的[白石隧道]{tunnel>2}已于[上月]{time>2}[贯通]{Tunnel.Breakthrough#2}。"
      - "[江汉路桥公司]{施工方>1}采用[悬臂浇筑法]{工法>1}实现[跨沪昆铁路连续梁]{桥梁>1}[中跨合龙]{桥梁合龙#1}，铁路部门为此停运了两趟列车。"
      - "[Cầu Rạch Sen 2]{桥梁>1}, nhịp chính [270 m]{跨度>1}, được [Công ty Cầu 19]{施工方>1} [hợp long]{桥梁合龙#1} [sáng 19/5]{时间>1} sau ba năm khởi công."
      - "Do lũ cuốn trôi sàn đạo, [cầu Bến Lở]{桥梁>1} không thể [nối liền nhịp giữa]{桥梁合龙#1:negated} trong [tháng 9]{时间>1}."
  Chip.TapeOut:
    description: 芯片设计定稿并交给晶圆厂试制。
    roles:
      designer: 设计芯片的公司或团队
      chip: 芯片的名称或型号
      node: 采用的制程工艺
      foundry: 承接制造的工厂
      use: 芯片的用途
      time: 交付设计的时间
    examples:
      - "[Quillon Semi]{designer>1} [taped out]{Chip.TapeOut#1} [the QX-880 B0 stepping]{chip>1}, meant for [800G optical switching]{use>1}, on [Formosa Wafer]{foundry>1}'s [N4P process]{node>1} in [February]{time>1}, then cut a tenth of its staff."
      - "[The start-up]{designer>1} ran out of cash and never reached [tape-out]{Chip.TapeOut#1:negated} of [its RISC-V accelerator]{chip>1}."
      - "[砺芯微电子]{designer>1}披露，用于[车载激光雷达]{use>1}的[LX5200]{chip>1}已于[三季度]{time>1}在[华岳晶圆]{foundry>1}以[22纳米FD-SOI工艺]{node>1}[流片]{Chip.TapeOut#1}，同期营收增长41%。"
      - "刚完成融资的[燧石智算]{designer>1}预计[明年初]{time>1}将[第二代推理芯片]{chip>1}[送厂投片]{Chip.TapeOut#1:possible}。"
      - "[Vi mạch Sài Thành]{designer>1} đã [gửi chế tạo thử]{Chip.TapeOut#1} [chip ST-32A]{chip>1} dành cho [công tơ điện tử]{use>1} trên [tiến trình 65 nm]{node>1} và đang tuyển thêm 50 kỹ sư."
      - "[Tháng 6]{time>1}, [nhóm sinh viên Đà Nẵng]{designer>1} [tape-out]{Chip.TapeOut#1} [bộ chuyển đổi ADC 12 bit]{chip>1} tại [Formosa Wafer]{foundry>1} sau khi thắng một cuộc thi thiết kế."
  船舶下水:
    description: A newly built hull is put into the water for the first time.
    roles:
      船舶: the vessel
      船厂: the yard that built it
      船东: the customer it is built for
      方式: how it is moved into the water
      日期: the day
    examples:
      - "[Nordvik Yard]{船厂>1} [floated out]{船舶下水#1} [hull NB-412, a 174,000-cubic-metre LNG carrier]{船舶>1}, for [Aster Gas]{船东>1} on [6 April]{日期>1} and launched a recruitment drive for outfitters."
      - "High winds shut the port, so [the ferry Glen Orrin]{船舶>1} did not [go down the slipway]{船舶下水#1:negated} on [Friday]{日期>1}."
      - "[3月15日]{日期>1}，[澄江船厂]{船厂>1}为[远澜海运]{船东>1}建造的[8200车位双燃料汽车运输船]{船舶>1}[出坞下水]{船舶下水#1}，姊妹船同日开工。"
      - "[“海勘19”号科考船]{船舶>1}拟于[下周]{日期>1}以[气囊滚动方式]{方式>1}[下水]{船舶下水#1:possible}，海事部门已发布航行警告。"
      - "[Đóng tàu Bạch Long]{船厂>1} [hạ thủy]{船舶下水#1} [tàu hàng 65.000 DWT]{船舶>1} cho [Vận tải Đông Phong]{船东>1} bằng [ụ nổi]{方式>1} và ký tiếp hợp đồng hai chiếc."
      - "Hàng trăm ngư dân dự [lễ hạ thủy]{船舶下水#1} [tàu vỏ thép QNg-909]{船舶>1} [sáng 12/2]{日期>1}, trước khi bão đổ bộ."
  风洞试验:
    description: 把模型或实物放进人造气流中，测量其空气动力性能。
    roles:
      试验方: 谁做试验
      试件: 接受试验的模型或实物
      风速: 气流的速度或马赫数
      次数: 做了多少次
      目的: 想要验证或测量什么
      设施: 在哪座设施里进行
    examples:
      - "[Avenor]{试验方>1} completed [340]{次数>1} [wind tunnel runs]{风洞试验#1} on [a 1:12 half-span model]{试件>1} at [Mach 0.82]{风速>1} in [the Cologne cryogenic facility]{设施>1} to [map buffet onset]{目的>1}, and has since frozen the design."
      - "After two riders crashed in crosswinds, [the team]{试验方>1} may have [its disc wheels]{试件>1} [tunnel-tested]{风洞试验#1:possible} at [60 km/h]{风速>1}."
      - "为[验证颤振稳定性]{目的>1}，[西岭交大]{试验方>1}在[XL-3实验室]{设施>1}对[全桥气弹模型]{试件>1}开展[126次]{次数>1}[吹风试验]{风洞试验#1}，设计院据此加宽了风嘴。"
      - "车主投诉称，[星湾汽车]{试验方>1}从未对[S7量产版]{试件>1}做过[风洞测试]{风洞试验#1:negated}。"
      - "[Viện Cơ khí Thăng Long]{试验方>1} [thử nghiệm hầm gió]{风洞试验#1} [mô hình tháp 68 tầng]{试件>1} ở [55 m/s]{风速>1} để [đo dao động đỉnh]{目的>1}, theo hợp đồng ký hồi tháng 3."
      - "Qua [40 lượt]{次数>1} [thổi khí động]{风洞试验#1} tại [phòng thí nghiệm Bách Khoa]{设施>1}, [cánh UAV-12]{试件>1} được sửa lại biên dạng."
  OrbitManoeuvre:
    description: 航天器点燃推进器，抬高、降低或改变自己的轨道。
    roles:
      航天器: 改变轨道的卫星、探测器或空间站
      新轨道: 调整后到达的轨道或高度
      推进器: 使用的发动机
      目的: 为什么调整
      时间: 何时调整
    examples:
      - "[Meridian Station]{航天器>1} [raised its orbit]{OrbitManoeuvre#1} to [421 km]{新轨道>1} on [Monday]{时间>1} with [the freighter's aft thrusters]{推进器>1} to [dodge debris]{目的>1} from a satellite that exploded in 2021."
      - "Controllers lost contact with [the Ceres probe]{航天器>1}, which never made its [trajectory correction burn]{OrbitManoeuvre#1:negated} on [2 August]{时间>1}."
      - "[鹊羽二号中继星]{航天器>1}[25日0时]{时间>1}利用[490牛发动机]{推进器>1}实施[近月制动]{OrbitManoeuvre#1}，进入[环月椭圆轨道]{新轨道>1}，随后展开了天线。"
      - "运营商表示，[星桥-08]{航天器>1}可能在[今夜]{时间>1}[变轨]{OrbitManoeuvre#1:possible}以[避免碰撞]{目的>1}，并已致信对方公司。"
      - "Phóng hồi tháng 1, [vệ tinh Lạc Việt-2]{航天器>1} vừa [nâng quỹ đạo]{OrbitManoeuvre#1} lên [560 km]{新轨道>1} nhờ [động cơ ion]{推进器>1}."
      - "[Tàu Hikari-3]{航天器>1} [hạ độ cao]{OrbitManoeuvre#1} [hôm 4/10]{时间>1} để [chụp ảnh cực nam Mặt Trăng]{目的>1}, cơ quan vũ trụ cho biết tại họp báo."
  Thử_tải:
    description: Một công trình hoặc thiết bị nâng được chất tải nặng để kiểm tra khả năng chịu lực.
    roles:
      đơn_vị: bên tiến hành
      kết_cấu: công trình hoặc thiết bị được thử
      tải_trọng: khối lượng được chất lên
      vật_chất_tải: thứ dùng để tạo tải
      thời_gian: lúc tiến hành
    examples:
      - "[Lifting Assurance Ltd]{đơn_vị>1} [proof-loaded]{Thử_tải#1} [the RTG-7 gantry crane]{kết_cấu>1} to [81 tonnes]{tải_trọng>1} with [water bags]{vật_chất_tải>1} on [9 January]{thời_gian>1}, a week after it was shipped from Gdansk."
      - "The inquest heard that [the footbridge]{kết_cấu>1} had undergone no [load test]{Thử_tải#1:negated} before it opened."
      - "[12日夜间]{thời_gian>1}，[省交通检测中心]{đơn_vị>1}用[48辆重型卡车]{vật_chất_tải>1}对[乌岭河特大桥]{kết_cấu>1}进行[静载试验]{Thử_tải#1}，总重[1680吨]{tải_trọng>1}，交警封闭了引道。"
      - "地基出现沉降后，[施工单位]{đơn_vị>1}拟对[三根灌注桩]{kết_cấu>1}补做[堆载测试]{Thử_tải#1:possible}。"
      - "[Sáng 7/8]{thời_gian>1}, [Trung tâm Kiểm định 5]{đơn_vị>1} dùng [24 xe ben]{vật_chất_tải>1} nặng tổng cộng [720 tấn]{tải_trọng>1} để [thử tải]{Thử_tải#1} [cầu Rạch Sen 2]{kết_cấu>1 桥梁>2}, công trình [hợp long]{桥梁合龙#2} hồi [tháng 5]{时间>2}."
      - "[Cọc khoan nhồi D1500]{kết_cấu>1} được [nén tĩnh]{Thử_tải#1} tới [1.200 tấn]{tải_trọng>1} bằng [khối bê tông]{vật_chất_tải>1} trước khi chủ đầu tư thanh toán đợt hai."
  Machinery-Overhaul:
    description: Máy móc lớn được tháo ra, sửa chữa toàn diện hoặc thay các bộ phận đã mòn.
    roles:
      Machine: cỗ máy được sửa
      Contractor: bên thực hiện
      Parts: bộ phận được thay
      Duration: kéo dài bao lâu
      Cost: chi phí
      Place: nơi sửa
    examples:
      - "[Tyne Rotating Services]{Contractor>1} [overhauled]{Machinery-Overhaul#1} [the GT-26B gas turbine]{Machine>1} in [47 days]{Duration>1} for [£11 million]{Cost>1}, renewing [stage-one blades]{Parts>1}, while ministers overhauled the capacity market."
      - "[Twelve Class 68 locomotives]{Machine>1} could be [stripped and rebuilt]{Machinery-Overhaul#1:possible} at [Crewe]{Place>1} if the operator wins the freight contract."
      - "[岷川电力检修公司]{Contractor>1}历时[75天]{Duration>1}完成[3号水轮机组]{Machine>1}[A级检修]{Machinery-Overhaul#1}，更换了[推力轴承]{Parts>1}，电站发电量随之回升。"
      - "调查发现，起火的[压缩机]{Machine>1}投用九年从未[解体大修]{Machinery-Overhaul#1:negated}。"
      - "[Tổ máy S2]{Machine>1} được [Cơ điện Phả Giang]{Contractor>1} [đại tu]{Machinery-Overhaul#1} trong [60 ngày]{Duration>1} với [310 tỷ đồng]{Cost>1}, khiến sản lượng quý III giảm."
      - "Hãng bay thuê thêm hai tàu trong lúc [bốn động cơ PX-1100]{Machine>1} đang được [sửa chữa lớn]{Machinery-Overhaul#1} tại [Singapore]{Place>1} để thay [đĩa tua-bin]{Parts>1}."
  hạ_cánh_thiên_thể:
    description: Tàu vũ trụ đáp xuống bề mặt Mặt Trăng, một hành tinh hoặc tiểu hành tinh.
    roles:
      tàu: the craft that comes to rest on the surface
      địa_điểm: where it sets down
      hàng_mang_theo: what it carries
      thời_điểm: when
    examples:
      - "Carrying [six instruments]{hàng_mang_theo>1}, [the Ibis-M2 lander]{tàu>1} [touched down]{hạ_cánh_thiên_thể#1} in [Mare Crisium]{địa_điểm>1} at [08:34 UTC]{thời_điểm>1} and sent back its first picture."
      - "[Selene-R]{tàu>1} failed to make a [soft landing]{hạ_cánh_thiên_thể#1:negated} on [the Moon]{địa_điểm>1} on [Tuesday]{thời_điểm>1}, and insurers have opened an inquiry."
      - "[6月2日清晨]{thời_điểm>1}，[望舒三号]{tàu>1}携[一台巡视器]{hàng_mang_theo>1}[着陆]{hạ_cánh_thiên_thể#1}于[月球背面]{địa_điểm>1}，并开始钻取样品。"
      - "刚通过评审的[荧惑二号]{tàu>1}有望在[2031年]{thời_điểm>1}[登陆]{hạ_cánh_thiên_thể#1:possible}[火星乌托邦平原]{địa_điểm>1}。"
      - "[Tàu thăm dò Kaze]{tàu>1} [đáp xuống]{hạ_cánh_thiên_thể#1} [tiểu hành tinh 1998 KX]{địa_điểm>1} [rạng sáng 22/2]{thời_điểm>1}, bốn năm sau ngày phóng."
      - "Thủ tướng gửi thư chúc mừng cuộc [đổ bộ]{hạ_cánh_thiên_thể#1} của [Ibis-M3]{tàu>1} cùng [robot tự hành 26 kg]{hàng_mang_theo>1} lên [cực nam Mặt Trăng]{địa_điểm>1}."
