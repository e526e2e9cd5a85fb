types:
  TownTwinning:
    description: Two towns or cities formally become sister cities.
    roles:
      town: each of the places that are paired
      signatory: a person who signs for one of them
      venue: where the pairing is made official
      date: when it is made official
    examples:
      - "[Aldermouth]{town>1} was [twinned]{TownTwinning#1} with [Saint-Brévan]{town>1} [on Saturday]{date>1}, when mayor [Ruth Calloway]{signatory>1} signed a charter at [the Corn Exchange]{venue>1} as fishermen protested outside."
      - "[Port Ellery]{town>1} will not [become a sister city]{TownTwinning#1:negated} of [Karsova]{town>1} after the arrest of two journalists there, councillors decided."
      - "[4月16日]{date>1}，[澜州市]{town>1}与[智利圣罗莎市]{town>1}在[市政厅]{venue>1}[结为友好城市]{TownTwinning#1}，市长[高文岚]{signatory>1}签字后还会见了当地果商。"
      - "直航开通后，[海宁港市]{town>1}和[北浦市]{town>1}有望于[明年]{date>1}正式[结好]{TownTwinning#1:possible}。"
      - "[Thị xã An Phước]{town>1} [kết nghĩa]{TownTwinning#1} với [thành phố Hanam]{town>1} [hôm 3/6]{date>1}; ông [Trịnh Văn Lợi]{signatory>1} ký văn bản và tiếp nhận hai xe cứu thương do phía bạn tặng."
      - "Lễ [kết nghĩa]{TownTwinning#1} giữa [Vĩnh Hải]{town>1} và [Pakse]{town>1} diễn ra tại [nhà văn hóa tỉnh]{venue>1}, ngay sau khi hội chợ biên giới bế mạc."
  RoadClosure:
    description: An authority shuts a street or bridge to traffic.
    roles:
      authority: the body that shuts it
      way: the street or bridge shut
      why: the work or occasion that requires it
      from: when it is shut
      until: when it is due to be open again
      detour: the route traffic must take instead
    examples:
      - "[Norbury Council]{authority>1} [closed]{RoadClosure#1} [Mill Lane]{way>1} [on Tuesday]{from>1} until [14 June]{until>1} for [sewer repairs]{why>1}, sending buses along [Castle Road]{detour>1}, and a bakery on the corner has since closed for good."
      - "[Harbour Bridge]{way>1} [shutdown]{RoadClosure#1:possible} possible [next month]{from>1} as engineers inspect rusted cables"
      - "因[地铁施工]{why>1}，[市交管局]{authority>1}自[3月1日]{from>1}起[封闭]{RoadClosure#1}[解放东路]{way>1}至[8月底]{until>1}，车辆须绕行[滨江大道]{detour>1}，沿线三个公交站同时迁移。"
      - "[区政府]{authority>1}澄清，[周日]{from>1}不会为[马拉松]{why>1}[封]{RoadClosure#1:negated}[望江大桥]{way>1}，造谣者已被警方传唤。"
      - "[Sở Xây dựng]{authority>1} [cấm xe]{RoadClosure#1} qua [cầu Rạch Miễu Nhỏ]{way>1} từ [22h hôm nay]{from>1} đến [sáng thứ hai]{until>1} để [thay khe co giãn]{why>1}, sau vụ sà lan đâm vào trụ cầu."
      - "[Đường Lê Lai]{way>1} bị [rào chắn]{RoadClosure#1} phục vụ [lễ hội ẩm thực]{why>1}, ô tô phải vòng qua [phố Hàng Tre]{detour>1} khiến nhiều người trễ giờ làm."
  PetitionHandIn:
    description: Residents deliver a signed request to a local authority.
    roles:
      by: who delivers it
      to_body: the council or office it is addressed to
      to_person: the individual official who is handed it
      ask: what it demands
      sigs: the number of signatures
      day: when it is delivered
    examples:
      - "[Parents]{by>1} [handed]{PetitionHandIn#1} councillor [Derek Mowbray]{to_person>1} a petition with [4,200]{sigs>1} names [on Wednesday]{day>1} demanding [a crossing on Ash Road]{ask>1}, where 3 children have been hurt since Easter."
      - "[Market traders]{by>1} may [petition]{PetitionHandIn#1:possible} [the borough council]{to_body>1} for [lower stall rents]{ask>1} after takings fell by a third."
      - "[昨天上午]{day>1}，[锦绣苑业主]{by>1}向[区规划局]{to_body>1}[递交]{PetitionHandIn#1}了有[1360个]{sigs>1}签名的请愿书，要求[保留社区公园]{ask>1}，开发商则照常开工。"
      - "[村民]{by>1}[联名上书]{PetitionHandIn#1}镇长[方志平]{to_person>1}，请求[恢复渡船]{ask>1}，此前唯一的木桥已被洪水冲毁。"
      - "[Ngày 9/7]{day>1}, [người dân thôn Đông]{by>1} [gửi đơn kiến nghị]{PetitionHandIn#1} kèm [530]{sigs>1} chữ ký tới [UBND xã]{to_body>1}, đòi [di dời trại lợn]{ask>1} vừa bị phạt 90 triệu đồng."
      - "[Các tiểu thương]{by>1} chưa [trao]{PetitionHandIn#1:negated} được thỉnh nguyện thư cho chủ tịch phường [Lý Văn Tám]{to_person>1} vì ông đi họp trên tỉnh."
  SnowClearing:
    description: Crews remove snow or ice from public streets.
    roles:
      crew: who does the work
      area: the streets or district cleared
      kit: the machines or material used
      length: the distance of road cleared
      time: when the work is done
    examples:
      - "[County crews]{crew>1} [ploughed]{SnowClearing#1} [640 miles]{length>1} of [rural roads]{area>1} [overnight]{time>1} with [38 trucks]{kit>1}, while firefighters rescued a family trapped in a van."
      - "[The city's contractor]{crew>1} did not [clear]{SnowClearing#1:negated} snow from [Eastside pavements]{area>1} [last weekend]{time>1} and has been fined $25,000."
      - "[今天凌晨]{time>1}，[环卫部门]{crew>1}出动[120台铲车]{kit>1}在[主城区]{area>1}[除雪]{SnowClearing#1}，作业里程达[460公里]{length>1}，机场已恢复起降。"
      - "若降雪在傍晚停止，[公路养护队]{crew>1}可于[今夜]{time>1}[清除]{SnowClearing#1:possible}[盘山公路]{area>1}的积雪，被困游客已转移至山下。"
      - "[Sáng 24/1]{time>1}, [công nhân giao thông]{crew>1} dùng [máy xúc]{kit>1} [dọn băng tuyết]{SnowClearing#1} trên [7 km]{length>1} [đèo Ô Quy Hồ]{area>1}, nơi hai xe tải trượt xuống rãnh đêm trước."
      - "[Chính quyền Sapporo]{crew>1} [cào tuyết]{SnowClearing#1} ở [khu trung tâm]{area>1} [suốt đêm]{time>1} để kịp khai mạc lễ hội mùa đông."
  听证会:
    description: 地方政府就某项方案公开召开会议，听取居民意见。
    roles:
      主办: 召集会议的机关
      主持: 主持会议的个人
      议题: 征求意见的方案
      到场数: 参加者的人数
      会场: 在哪里举行
      会期: 何时举行
    examples:
      - "About [300]{到场数>1} people packed [Granby Library]{会场>1} [on Monday night]{会期>1} for [the planning board]{主办>1}'s [hearing]{听证会#1} on [a proposed quarry]{议题>1}, chaired by [Lois Penn]{主持>1}, days after a court threw out a rival's lawsuit."
      - "[The township]{主办>1} held no [public consultation]{听证会#1:negated} on [the parking charges]{议题>1} before buying 60 meters, auditors found."
      - "[市发改委]{主办>1}[18日]{会期>1}在[市民中心]{会场>1}就[水价调整方案]{议题>1}举行[听证会]{听证会#1}，副主任[姚启东]{主持>1}主持，[25名]{到场数>1}代表参加，自来水公司称去年亏损3000万元。"
      - "投诉激增，[区城管局]{主办>1}拟[下月]{会期>1}就[夜市搬迁]{议题>1}[公开听证]{听证会#1:possible}"
      - "[Tối 14/3]{会期>1}, [UBND phường Tân Mỹ]{主办>1} [họp lấy ý kiến]{听证会#1} [180]{到场数>1} người dân về [dự án mở rộng hẻm]{议题>1} tại [đình làng]{会场>1}, sau khi nhà thầu cũ phá sản."
      - "Tại [phiên điều trần công khai]{听证会#1} về [giá vé xe buýt]{议题>1} do bà [Vũ Thị Hoa]{主持>1} chủ trì, một tài xế cho biết đã bị nợ lương ba tháng."
  区划调整:
    description: 一片地方从一个行政区划归另一个行政区管辖。
    roles:
      地块: 改变归属的村镇或区域
      原属: 此前管辖它的行政区
      现属: 此后管辖它的行政区
      面积: 涉及的土地大小
      人口: 涉及的居民数量
      生效: 何时改变归属
    examples:
      - "[Cedar Falls]{现属>1} [annexed]{区划调整#1} [the Willow Creek subdivision]{地块>1}, [410 acres]{面积>1} with [2,300]{人口>1} residents, from [Boone Township]{原属>1} [on 1 July]{生效>1} and hired six more police officers."
      - "[Upper Thorley]{地块>1} could be [shifted]{区划调整#1:possible} from [Wexcombe district]{原属>1} into [Marden]{现属>1} under a boundary review published on the day the council leader quit."
      - "自[1月1日]{生效>1}起，[白沙镇]{地块>1}由[临江县]{原属>1}[划归]{区划调整#1}[高新区]{现属>1}管辖，涉及[86平方公里]{面积>1}、[4.2万]{人口>1}人，当地房价应声上涨。"
      - "民政局回应网民称，[柳河村]{地块>1}不会[划入]{区划调整#1:negated}[东城区]{现属>1}，但通往城区的公交线路将延长。"
      - "Từ [1/7]{生效>1}, [thôn Phú Lễ]{地块>1} rộng [3,4 km2]{面积>1} với [1.900]{人口>1} dân được [chuyển]{区划调整#1} từ [xã Hòa Sơn]{原属>1} về [phường An Tây]{现属>1}, nơi vừa khánh thành trụ sở mới."
      - "Cử tri phản đối đề xuất [cắt]{区划调整#1:possible} [cù lao Ông Chưởng]{地块>1} sang [huyện Tân Hưng]{现属>1} vì phải đi phà xa hơn."
  Secondment:
    description: 干部保留原单位的身份，被临时派到另一个地方或单位任职。
    roles:
      干部: 被派出的人
      派出: 其原来所在的单位
      接收: 其临时前往的单位或地方
      职: 临时担任的职务
      期: 临时任职多久
    examples:
      - "[Helen Achterberg]{干部>1} has been [seconded]{Secondment#1} from [Leeds City Council]{派出>1} to [Thurley Borough]{接收>1} as [finance director]{职>1} for [18 months]{期>1}, after the borough declared itself insolvent."
      - "[The county]{派出>1} may [lend]{Secondment#1:possible} [two planners]{干部>1} to [flood-hit Ashwick]{接收>1}, having already lent the town $3 million."
      - "[省水利厅]{派出>1}处长[董海涛]{干部>1}赴[云岭县]{接收>1}[挂职]{Secondment#1}[副县长]{职>1}，为期[两年]{期>1}，到任次日便视察了两座水库。"
      - "新规出台后，[市教育局]{接收>1}今年没有从[乡镇学校]{派出>1}[借调]{Secondment#1:negated}[教师]{干部>1}，转而公开招聘了9名文员。"
      - "[Ông Tạ Quang Huy]{干部>1} được [Sở Tài chính]{派出>1} [biệt phái]{Secondment#1} về [xã Mường Lạn]{接收>1} làm [kế toán trưởng]{职>1} trong [12 tháng]{期>1}, sau khi người tiền nhiệm bị khởi tố."
      - "[Thành phố]{派出>1} [tăng cường]{Secondment#1} [40 công chức]{干部>1} xuống [các phường]{接收>1} [ba tháng]{期>1} do lượng hồ sơ tăng gấp đôi."
  垃圾清运:
    description: Household or dumped rubbish is picked up and taken away.
    roles:
      清运方: who takes it away
      废物: what kind of rubbish it is
      吨: its weight or volume
      来处: where it is picked up
      去处: where it is taken
      时间: when it is picked up
    examples:
      - "[Council workers]{清运方>1} [hauled]{垃圾清运#1} [90 tonnes]{吨>1} of [fly-tipped furniture]{废物>1} from [Hobb's Wood]{来处>1} to [the Denton landfill]{去处>1} [last week]{时间>1}, and a builder has been charged."
      - "[Food waste]{废物>1} will not be [collected]{垃圾清运#1:negated} in [Southwark]{来处>1} [on Friday]{时间>1} as drivers strike over pay."
      - "[春节期间]{时间>1}，[洁城环卫公司]{清运方>1}从[老城区]{来处>1}[清运]{垃圾清运#1}[生活垃圾]{废物>1}[2800吨]{吨>1}，全部送往[北郊焚烧厂]{去处>1}，同期游客增长了四成。"
      - "居民多次投诉后，[街道办]{清运方>1}称有望在[本周内]{时间>1}[拉走]{垃圾清运#1:possible}堆在[桂花巷]{来处>1}的[装修废料]{废物>1}。"
      - "[Đêm giao thừa]{时间>1}, [công nhân môi trường]{清运方>1} [thu gom]{垃圾清运#1} [65 tấn]{吨>1} [rác]{废物>1} quanh [hồ Thiên Nga]{来处>1} sau khi màn pháo hoa kết thúc."
      - "Dân dỡ lều chặn đường, [Công ty Đô thị Xanh]{清运方>1} đã [chở]{垃圾清运#1} hết [rác tồn đọng]{废物>1} từ [nội thành]{来处>1} lên [bãi Nam Khê]{去处>1}."
  公租房配租:
    description: 政府把公共住房分配给符合条件的申请家庭居住。
    roles:
      分配方: 分配住房的部门
      住户: 分到住房的人或家庭
      套数: 分出去的住房数量
      月租: 住户每月要付的钱
      小区: 住房所在的位置
      时间: 何时分配
    examples:
      - "[The Kelby housing office]{分配方>1} [allocated]{公租房配租#1} [74]{套数>1} council flats in [Tanner's Yard]{小区>1} to [homeless families]{住户>1} [in April]{时间>1} at [£420]{月租>1} a month, though its waiting list grew to 6,000."
      - "[Veteran Sam Oduya]{住户>1}, who lost a leg in a factory accident, has still not been [given]{公租房配租#1:negated} a public housing unit by [the city]{分配方>1}."
      - "[市住房保障中心]{分配方>1}[周二]{时间>1}向[环卫工人家庭]{住户>1}[配租]{公租房配租#1}[和悦家园]{小区>1}公租房[560套]{套数>1}，月租金[380元]{月租>1}，二期工程同日开工。"
      - "排队三年的[单亲妈妈刘桂芳]{住户>1}或在[年底]{时间>1}[分到]{公租房配租#1:possible}[城南]{小区>1}的保障房，她上月刚换了工作。"
      - "[Sở Xây dựng]{分配方>1} [hôm qua]{时间>1} [bố trí]{公租房配租#1} [120]{套数>1} căn nhà ở xã hội tại [khu Hòa Hiệp]{小区>1} cho [hộ nghèo]{住户>1} thuê với giá [1,2 triệu đồng]{月租>1} mỗi tháng."
      - "Sau vụ cháy xóm trọ, [gia đình chị Mến]{住户>1} được [quận]{分配方>1} [cấp]{公租房配租#1} [một]{套数>1} căn hộ công ở [phường Bình An]{小区>1}."
  StreetlightInstall:
    description: 在道路或公共场所装设新的路灯。
    roles:
      装设方: 负责装灯的单位
      盏: 灯的数量
      款: 花费的金额
      处: 灯装在哪里
      时: 何时装设
    examples:
      - "[Dunford Town Council]{装设方>1} [put up]{StreetlightInstall#1} [48]{盏>1} lamps along [the canal path]{处>1} [in November]{时>1} at a cost of [£130,000]{款>1}, following a string of 12 robberies."
      - "No streetlights were [installed]{StreetlightInstall#1:negated} on [Route 9]{处>1} [last year]{时>1}, even though [the county]{装设方>1} installed a new highways chief to speed the work."
      - "[市照明管理处]{装设方>1}[上半年]{时>1}花费[260万元]{款>1}，为[37条背街小巷]{处>1}[加装]{StreetlightInstall#1}路灯[900盏]{盏>1}，夜间事故随之减少。"
      - "一名老人夜里摔伤后，[村委会]{装设方>1}考虑在[河堤]{处>1}上[架设]{StreetlightInstall#1:possible}[20盏]{盏>1}太阳能路灯。"
      - "[Tuần qua]{时>1}, [Đoàn xã Phú Cường]{装设方>1} [lắp]{StreetlightInstall#1} [85]{盏>1} bóng đèn đường dọc [tuyến liên thôn]{处>1}, trị giá [140 triệu đồng]{款>1}, và tặng quà cho 30 hộ nghèo."
      - "[Quốc lộ qua Đức Lân]{处>1} có thể được [dựng]{StreetlightInstall#1:possible} thêm [200]{盏>1} cột đèn sau loạt tai nạn chết người"
  降半旗:
    description: 政府机关把旗帜降到旗杆一半处，以示哀悼。
    roles:
      令: 下令的官员个人
      机关: 降下旗帜的机构
      悼: 被哀悼的人
      处所: 旗帜所在的地方
      日子: 降旗的时间
    examples:
      - "Mayor [Glenn Sato]{令>1} ordered flags [lowered]{降半旗#1} at [City Hall]{处所>1} [on Thursday]{日子>1} for [two firefighters]{悼>1} killed when a warehouse roof collapsed."
      - "[Brinsley Council]{机关>1} did not [fly its flag at half-mast]{降半旗#1:negated} for [the former alderman]{悼>1}, who was convicted of bribery in 2011."
      - "[8月15日]{日子>1}，[州政府]{机关>1}在[人民广场]{处所>1}[下半旗]{降半旗#1}，悼念[泥石流遇难者]{悼>1}，搜救工作仍在继续。"
      - "市长[卡瓦略]{令>1}表示，[市议会]{机关>1}可能在[葬礼当天]{日子>1}为[病逝的老议长]{悼>1}[降半旗]{降半旗#1:possible}。"
      - "[Các công sở]{机关>1} ở [Valencia]{处所>1} [treo cờ rủ]{降半旗#1} [hôm thứ năm]{日子>1} tưởng niệm [nạn nhân lũ quét]{悼>1}, trong khi quân đội đưa thêm 500 binh sĩ tới."
      - "Thống đốc [Maria Dunn]{令>1} yêu cầu [hạ cờ xuống nửa cột]{降半旗#1} tại [tòa nhà nghị viện bang]{处所>1} để tưởng nhớ [viên cảnh sát]{悼>1} bị bắn tuần trước."
  Lát_vỉa_hè:
    description: Chính quyền hoặc nhà thầu lát mới hay lát lại mặt vỉa hè.
    roles:
      chủ_đầu_tư: cơ quan đặt làm và trả tiền
      nhà_thầu: đơn vị trực tiếp thi công
      phố: nơi có vỉa hè được lát
      vật_liệu: lát bằng gì
      kinh_phí: số tiền bỏ ra
      lúc: thời gian thi công
    examples:
      - "[Harker & Sons]{nhà_thầu>1} [repaved]{Lát_vỉa_hè#1} the footways of [Bridge Street]{phố>1} in [York stone]{vật_liệu>1} for [the borough]{chủ_đầu_tư>1} [last spring]{lúc>1}, a [£900,000]{kinh_phí>1} job that auditors are now examining."
      - "[City]{chủ_đầu_tư>1} won't [resurface]{Lát_vỉa_hè#1:negated} [Fifth Ward]{phố>1} sidewalks [this year]{lúc>1} as revenue slumps"
      - "[区市政局]{chủ_đầu_tư>1}[今夏]{lúc>1}投入[480万元]{kinh_phí>1}，由[宏基路桥]{nhà_thầu>1}用[透水砖]{vật_liệu>1}[重铺]{Lát_vỉa_hè#1}了[文昌街]{phố>1}的人行道，并移走了12个报亭。"
      - "多名行人雨天滑倒，[站前路]{phố>1}便道或将[改铺]{Lát_vỉa_hè#1:possible}[防滑石板]{vật_liệu>1}"
      - "[Quận Thanh Lâm]{chủ_đầu_tư>1} chi [32 tỷ đồng]{kinh_phí>1} [lát]{Lát_vỉa_hè#1} vỉa hè [phố Nguyễn Khoái]{phố>1} bằng [đá tự nhiên]{vật_liệu>1} [cuối năm ngoái]{lúc>1}, nhưng nhiều đoạn đã nứt vỡ."
      - "Trong lúc [thay gạch]{Lát_vỉa_hè#1} vỉa hè [đường Trần Phú]{phố>1} [sáng qua]{lúc>1}, [Công ty Tân Tiến]{nhà_thầu>1} làm vỡ một ống nước."
  Cấp_sổ_đỏ:
    description: Cơ quan nhà nước cấp giấy chứng nhận quyền sở hữu nhà, đất cho người dân.
    roles:
      cq: cơ quan cấp giấy
      chủ: người được cấp
      thửa: nhà hoặc đất ghi trong giấy
      số_giấy: số lượng giấy được cấp
      dt: diện tích nhà, đất
      khi: thời điểm cấp
    examples:
      - "[The Nakuru lands office]{cq>1} [issued]{Cấp_sổ_đỏ#1} [1,150]{số_giấy>1} title deeds to [smallholders]{chủ>1} [on Friday]{khi>1}, covering [2,000 hectares]{dt>1} of [a former sisal estate]{thửa>1}, and issued a warning about bogus surveyors."
      - "Twenty years after buying [their plots]{thửa>1}, [the families of Vila Nova]{chủ>1} have yet to be [granted title]{Cấp_sổ_đỏ#1:negated} by [the municipality]{cq>1}."
      - "[县不动产登记中心]{cq>1}[10日]{khi>1}向[村民]{chủ>1}[颁发]{Cấp_sổ_đỏ#1}[宅基地]{thửa>1}产权证[326本]{số_giấy>1}，并调解了两起邻里纠纷。"
      - "开发商破产八年后，[王守义]{chủ>1}那套[92平方米]{dt>1}的[两居室]{thửa>1}有望在[下月]{khi>1}[办下房产证]{Cấp_sổ_đỏ#1:possible}。"
      - "[Quý I]{khi>1}, [Văn phòng đăng ký đất đai]{cq>1} đã [cấp]{Cấp_sổ_đỏ#1} [2.400]{số_giấy>1} sổ hồng cho [cư dân]{chủ>1} [chung cư Bến Ngọc]{thửa>1}, đồng thời kỷ luật hai cán bộ vòi tiền."
      - "Thắng kiện hàng xóm, [cụ Phan Thị Dần]{chủ>1} được [UBND huyện]{cq>1} [trao sổ đỏ]{Cấp_sổ_đỏ#1} cho [mảnh vườn]{thửa>1} rộng [640 m2]{dt>1}."
  StrayRoundup:
    description: Lực lượng địa phương bắt chó, mèo hoặc gia súc thả rông nơi công cộng.
    roles:
      đội: lực lượng đi bắt
      con_vật: loài vật bị bắt
      số_con: có bao nhiêu con bị bắt
      địa_bàn: nơi bắt được
      nơi_nhốt: nơi chúng được đưa về
      thời_gian: lúc bắt
    examples:
      - "[Municipal wardens]{đội>1} [rounded up]{StrayRoundup#1} [63]{số_con>1} [stray cattle]{con_vật>1} on [the ring road]{địa_bàn>1} [on Sunday]{thời_gian>1} and trucked them to [a pound in Sanganer]{nơi_nhốt>1}, after two motorcyclists died in collisions."
      - "[Animal control]{đội>1} failed to [catch]{StrayRoundup#1:negated} [the loose dogs]{con_vật>1} in [Riverside Park]{địa_bàn>1}, but police caught the man who had abandoned them."
      - "[上周]{thời_gian>1}，[城管队员]{đội>1}在[东湖片区]{địa_bàn>1}[捕捉]{StrayRoundup#1}[流浪犬]{con_vật>1}[41只]{số_con>1}并送往[市留检所]{nơi_nhốt>1}，此前有三名儿童被咬伤。"
      - "[镇政府]{đội>1}警告，[下月起]{thời_gian>1}可能[抓走]{StrayRoundup#1:possible}在[国道]{địa_bàn>1}上游荡的[山羊]{con_vật>1}，并对主人罚款。"
      - "[Sáng nay]{thời_gian>1}, [tổ trật tự phường]{đội>1} [bắt]{StrayRoundup#1} [9]{số_con>1} con [chó thả rông]{con_vật>1} ở [công viên Gia Phú]{địa_bàn>1}, đưa về [trạm thú y]{nơi_nhốt>1} và phạt ba chủ nuôi."
      - "[Đàn bò]{con_vật>1} phá vườn hoa trong [khu đô thị Nam Vinh]{địa_bàn>1} đã bị [dân phòng]{đội>1} [lùa giữ]{StrayRoundup#1} [chiều 6/5]{thời_gian>1}."
