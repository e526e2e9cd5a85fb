types:
  PowerOutage:
    description: Electricity supply is lost or cut.
    roles:
      customers: the homes, people or businesses without power
      area: where the lights go out
      cause: what brings it about
      duration: how long it lasts
    examples:
      - "[About 210,000 homes]{customers>1} in [eastern Quebec]{area>1} [lost power]{PowerOutage#1} for [nine hours]{duration>1} in [an ice storm]{cause>1} that killed two people, a week after the province's ruling party lost power."
      - "[A substation fire]{cause>1} caused a [blackout]{PowerOutage#1} across [central Lagos]{area>1} on Sunday, and police arrested 14 people for looting despite a news blackout on the unrest."
      - "[Households]{customers>1} in [Cape Town]{area>1} could face [load-shedding]{PowerOutage#1:possible} of [up to six hours]{duration>1} a day if coal miners go ahead with their strike, the utility warned."
      - "[Three hospitals]{customers>1 customers>2} [went dark]{PowerOutage#1} when [a digger]{cause>1} severed a cable in [Bristol]{area>1}, and surgeons cancelled 40 operations before [engineers]{restorer>2} [reconnected]{PowerRestored#2} them at [dusk]{restored_at>2}."
      - "受[台风]{cause>1}影响，[湛江市]{area>1}[约38万户居民]{customers>1}[停电]{PowerOutage#1}[近20小时]{duration>1}，沿海两万多人连夜转移。"
      - "[一起货车撞杆事故]{cause>1}导致[城南工业园]{area>1}的[17家企业]{customers>1}[断电]{PowerOutage#1}，司机受轻伤，市场上带断电保护功能的插座随之热销。"
      - "成都供电部门辟谣称，尽管高温持续、用电负荷创下新高，[主城区]{area>1}并未对[居民用户]{customers>1}[拉闸限电]{PowerOutage#1:negated}。"
      - "持续[三天]{duration>1}的[供电中断]{PowerOutage#1}由[山体滑坡]{cause>1}引起，波及[怒江州两个乡]{area>1}的[4000多名村民]{customers>1}，救援队已送去发电机。"
      - "[Giông lốc]{cause>1} chiều qua làm [hơn 12.000 hộ dân]{customers>1} ở [huyện Củ Chi]{area>1} [mất điện]{PowerOutage#1} suốt [bảy giờ]{duration>1}, một người bị thương, nhiều người khác mất điện thoại và giấy tờ khi nhà tốc mái."
      - "[Hàng chục nhà máy]{customers>1} tại [Bắc Giang]{area>1} bị [cắt điện]{PowerOutage#1} [hai ngày liền]{duration>1} do [hạn hán]{cause>1}, buộc doanh nghiệp cho công nhân nghỉ và thuê máy phát."
      - "[Toàn bộ đảo Phú Quốc]{area>1} [cúp điện]{PowerOutage#1} vì [sự cố cáp ngầm]{cause>1}, khiến nhiều du khách trả phòng sớm và công an phải mở cuộc điều tra."
      - "Vụ [sập lưới]{PowerOutage#1} kéo dài [gần 30 giờ]{duration>1} ở [Cuba]{area>1} ảnh hưởng tới [10 triệu người]{customers>1} và châm ngòi cho các cuộc biểu tình nhỏ tại Havana."
  PowerRestored:
    description: Electricity comes back for those who had been without it.
    roles:
      restorer: the utility or crews doing the work
      customers: who has electricity again
      still_without: those who are still waiting
      restored_at: when supply returns
    examples:
      - "[Gulf Coast Electric]{restorer>1} [restored]{PowerRestored#1} service to [140,000 customers]{customers>1} on [Wednesday]{restored_at>1}, leaving [22,000]{still_without>1} to wait, while troops restored order in towns looted after the hurricane."
      - "With [six farms]{still_without>1} yet to be reached, [the rest of the valley]{customers>1} was [reconnected]{PowerRestored#1} [last night]{restored_at>1} by [linemen flown in from Ireland]{restorer>1}."
      - "[Residents of the tower block]{customers>1} will not [get power back]{PowerRestored#1:negated} [this week]{restored_at>1}, the council said, because investigators are still examining the basement where the fire began."
      - "The lights [came back on]{PowerRestored#1} for [two million people]{customers>1} at [4 am]{restored_at>1}, and by breakfast the energy minister had sacked the head of the grid."
      - "经[300余名抢修人员]{restorer>1}连夜作业，[震区5.2万户居民]{customers>1}于[今晨6时]{restored_at>1}[恢复供电]{PowerRestored#1}，仅剩[800户]{still_without>1}仍在等待，国道也已恢复通行。"
      - "洪水退去后，[涿州供电公司]{restorer>1}[8日]{restored_at>1}为[41个小区]{customers>1}[复电]{PowerRestored#1}，另有[9个小区]{still_without>1}因配电房被淹还需时日。"
      - "[山上的三个村]{customers>1}预计[明天傍晚]{restored_at>1}才能[来电]{PowerRestored#1:possible}，县里接到村民来电求助后，已派车运去棉被和蜡烛。"
      - "[昨晚9时许]{restored_at>1}，[菜市场的200多家商户]{customers>1}重新[通电]{PowerRestored#1}，引发火灾的那家烧烤店则被责令停业。"
      - "[Điện lực Quảng Ninh]{restorer>1} đã [cấp điện trở lại]{PowerRestored#1} cho [310.000 khách hàng]{customers>1} vào [tối 12/9]{restored_at>1}, còn [khoảng 45.000 hộ]{still_without>1} vẫn phải chờ do bão quật đổ hàng trăm cột."
      - "[Sáng nay]{restored_at>1}, [người dân đảo Lý Sơn]{customers>1} đã [có điện lại]{PowerRestored#1}, và chuyến tàu đầu tiên chở gạo cứu trợ cũng vừa cập bến."
      - "Trừ [hai bản vùng cao]{still_without>1}, [toàn bộ các xã bị lũ]{customers>1} đã được [công nhân ngành điện]{restorer>1} [khôi phục]{PowerRestored#1} nguồn điện từ [trưa qua]{restored_at>1}, trong khi bộ đội tiếp tục tìm người mất tích."
      - "Sau khi dập tắt đám cháy trạm biến áp, [đội sửa chữa]{restorer>1} [đóng điện lại]{PowerRestored#1} cho [Bệnh viện Đa khoa tỉnh]{customers>1} lúc [2h sáng]{restored_at>1} và đưa một thợ bị bỏng đi cấp cứu."
  WellDrilling:
    description: A well or borehole is sunk for oil, gas, heat or minerals.
    roles:
      Operator: the company that drills
      Well: the well or wells
      Depth: how far down it goes
      Location: the field, basin or region
      Rig: the rig or ship used
    examples:
      - "[Corrib Petroleum]{Operator>1} [spudded]{WellDrilling#1} [the Puffin-2 well]{Well>1} in [the Barents Sea]{Location>1} on Sunday using [the Polar Crest rig]{Rig>1}, hours after the crew finished a fire drill and police removed six protesters."
      - "[Two geothermal boreholes]{Well>1} have been [sunk]{WellDrilling#1} to [5,200 metres]{Depth>1} near [Redruth]{Location>1} by [Kernow Heat]{Operator>1}, which raised £30 million last year despite a series of small tremors."
      - "A judge's ruling means that [Tamarack Oil]{Operator>1} will not [drill]{WellDrilling#1:negated} [its eleven planned wells]{Well>1} on [Alaska's North Slope]{Location>1}, and the company has laid off 200 contractors."
      - "[Drilling]{WellDrilling#1} of [a [3,000-metre]{Depth>1} hole]{Well>1} in [the Orange Basin]{Location>1} by [the Sea Marten]{Rig>1} continued on Friday while an injured deckhand was flown to Walvis Bay."
      - "[西陆油气公司]{Operator>1}部署在[塔里木盆地]{Location>1}的[深塔3井]{Well>1}已[钻]{WellDrilling#1}至[9100米]{Depth>1}，施工期间现场两度遭遇沙尘暴，还有骆驼钻进了营地。"
      - "[“海鲲七号”平台]{Rig>1}抵达[珠江口盆地]{Location>1}一周后，[首口探井]{Well>1}于18日[开钻]{WellDrilling#1}，作业方[南溟能源]{Operator>1}同日与船厂签订了维修合同。"
      - "[川岳能源]{Operator>1}计划明年在[宜宾]{Location>1}[钻探]{WellDrilling#1:possible}[24口页岩气井]{Well>1}，平均井深[4500米]{Depth>1}，为此已向银行借款18亿元。"
      - "[这口地热井]{Well>1}深[2800米]{Depth>1}，是[冀中热力]{Operator>1}去年用[一台国产电动钻机]{Rig>1}在[雄县]{Location>1}[打]{WellDrilling#1}的，附近的燃煤锅炉房随后关闭。"
      - "[Dầu khí Biển Đông Xanh]{Operator>1} đã [khoan]{WellDrilling#1} [giếng Cá Kiếm-3X]{Well>1} tới độ sâu [4.200 m]{Depth>1} tại [bể Nam Côn Sơn]{Location>1} bằng [giàn Hải Long 5]{Rig>1}, trước khi phải sơ tán công nhân tránh bão."
      - "[Giàn Tam Sơn 2]{Rig>1} [mở lỗ]{WellDrilling#1} [giếng thăm dò đầu tiên]{Well>1} ở [lô 09-4]{Location>1} sáng qua, hai tháng sau khi [nhà thầu Corrib]{Operator>1} ký hợp đồng chia sản phẩm."
      - "Tại [Lai Châu]{Location>1}, [60 lỗ]{Well>1} sâu [trung bình 150 m]{Depth>1} đã được [Khoáng sản Bắc Lâm]{Operator>1} [khoan thăm dò]{WellDrilling#1}, dù một máy khoan của công ty bị trộm hồi tháng 5."
      - "Công an Aceh bắt [bốn người]{Operator>1} tự ý [đào]{WellDrilling#1} [một giếng dầu]{Well>1} sâu [200 m]{Depth>1} trong [vườn cọ]{Location>1}, sau khi giếng bốc cháy làm ba người chết."
  DepositDiscovery:
    description: Oil, gas or ore is found in the ground.
    roles:
      finder: who makes the find
      resource: the fuel or mineral
      size: estimated reserves in tonnes, barrels or cubic metres
      grade: how rich the ore is
      site: where it lies
    examples:
      - "[Corrib Petroleum]{finder>1} has [struck]{DepositDiscovery#1} [oil]{resource>1} off [Suriname]{site>1}, an estimated [400 million barrels]{size>1}, sending its shares up 18% on the day it struck a pay deal with rig workers."
      - "The [discovery]{DepositDiscovery#1} of [1.1 million tonnes]{size>1} of [lithium]{resource>1} grading [1.4%]{grade>1} near [Kaustinen]{site>1} by [a two-man prospecting firm]{finder>1} has doubled local land prices."
      - "[Tamarack Oil]{finder>1} [found]{DepositDiscovery#1:negated} no [gas]{resource>1} in [the Porcupine Basin]{site>1} and will close its Cork office, a month after a jury found its former treasurer guilty of theft."
      - "[Gold]{resource>1} running at [nine grams a tonne]{grade>1} was [uncovered]{DepositDiscovery#1} beneath [a sheep station in Victoria]{site>1} by [Redgate Mining]{finder>1}, which has since bought the property."
      - "[省地质局第三大队]{finder>1}在[胶东半岛]{site>1}[探获]{DepositDiscovery#1}[金矿]{resource>1}，资源量[约52吨]{size>1}，平均品位[每吨4.3克]{grade>1}，该队因此获得省政府嘉奖。"
      - "储量[超过1000亿立方米]{size>1}的[天然气]{resource>1}在[琼东南盆地]{site>1}被[南溟能源]{finder>1}[发现]{DepositDiscovery#1}，同一周，审计人员发现该公司一名经理涉嫌贪污。"
      - "专家在昆明举行的会议上表示，[滇西地区]{site>1}有望[找到]{DepositDiscovery#1:possible}[百万吨级]{size>1}的[铜矿]{resource>1}，省里已追加勘查经费3亿元。"
      - "自[西陆油气公司]{finder>1}在[庆阳]{site>1}[探明]{DepositDiscovery#1}[2亿吨]{size>1}[页岩油]{resource>1}以来，当地新开了40多家旅馆，房租上涨近一倍。"
      - "[Liên đoàn Địa chất Tây Bắc]{finder>1} vừa [phát hiện]{DepositDiscovery#1} [khoảng 30 tấn]{size>1} [vàng]{resource>1} tại [Bắc Kạn]{site>1}, hàm lượng [5 gram mỗi tấn quặng]{grade>1}, và tỉnh đã điều công an tới canh giữ."
      - "[Dầu thô]{resource>1} với trữ lượng [170 triệu thùng]{size>1} được [liên doanh Hải Long]{finder>1} [tìm thấy]{DepositDiscovery#1} ở [bể Cửu Long]{site>1}, ít lâu sau khi tổng giám đốc mới nhậm chức."
      - "Giá cổ phiếu [Redgate Mining]{finder>1} tăng gấp ba từ khi hãng [dò trúng]{DepositDiscovery#1} [một vỉa đồng]{resource>1} hàm lượng [2,8%]{grade>1} dưới [sa mạc Atacama]{site>1}."
      - "Thủ tướng Thụy Điển đã tới thăm [Kiruna]{site>1}, nơi [công ty Norrmalm Berg]{finder>1} [khám phá]{DepositDiscovery#1} ra [hơn một triệu tấn]{size>1} [đất hiếm]{resource>1} hồi đầu năm."
  GasFlaring:
    description: Unwanted gas is burned off on purpose at a well or plant. An accidental fire does not count.
    roles:
      operator: who burns the gas
      facility: the field or plant
      volume: how much gas is burned
      share: the percentage of output burned
    examples:
      - "[Tamarack Oil]{operator>1} [flared]{GasFlaring#1} [90 million cubic metres]{volume>1} of gas at [its Bakken wells]{facility>1} last year, [12%]{share>1} of production, and tempers flared when ranchers met executives on Monday."
      - "Residents have sued over five nights of [flaring]{GasFlaring#1} by [Forth Chemicals]{operator>1} at [the Fife ethylene plant]{facility>1}, which began when a compressor broke down."
      - "No gas has been [burned off]{GasFlaring#1:negated} at [the Puffin platform]{facility>1} since a pipeline opened in March, [Corrib Petroleum]{operator>1} told the inquiry."
      - "[Nearly half]{share>1} of the gas from [the Zubair field]{facility>1}, or [about 300 million cubic feet a day]{volume>1}, is being [torched]{GasFlaring#1} even as Iraq buys fuel from Iran."
      - "因外输管道被洪水冲毁，[西陆油气公司]{operator>1}在[轮南处理站]{facility>1}[放空燃烧]{GasFlaring#1}了[260万立方米天然气]{volume>1}，被环保部门罚款80万元。"
      - "[鲁源石化]{operator>1}解释说，昨夜[乙烯厂]{facility>1}上空的火光是在[点火炬]{GasFlaring#1}处理废气，并非火灾，与市里当天的火炬传递活动也无关。"
      - "若新的液化装置不能按期投产，[该油田]{facility>1}明年将不得不[烧掉]{GasFlaring#1:possible}[三成]{share>1}伴生气，约合[4亿立方米]{volume>1}，当地议员已提出加税法案。"
      - "卫星图像显示，管道停运后，[每天约400万立方米天然气]{volume>1}在[波罗的海沿岸一座压气站]{facility>1}被[北方燃气公司]{operator>1}[燃除]{GasFlaring#1}，欧洲气价同期上涨两成。"
      - "[Lọc dầu Nghi Hải]{operator>1} đã [đốt bỏ]{GasFlaring#1} [khoảng 500 tấn khí]{volume>1} tại [phân xưởng cracking]{facility>1} sau khi sét đánh hỏng máy nén, làm nhiều hộ dân tưởng cháy và gọi cứu hỏa."
      - "[Gần 20%]{share>1} lượng khí đồng hành ở [mỏ Cá Kiếm]{facility>1} đang bị [liên doanh Hải Long]{operator>1} [đốt]{GasFlaring#1} ngoài khơi, trong khi dự án đường ống đã đốt hết vốn và giám đốc bị cách chức."
      - "Nigeria phạt [ba công ty dầu]{operator>1} 40 triệu USD vì hành vi [đốt đuốc]{GasFlaring#1} [1,1 tỷ m3 khí]{volume>1} tại [các giếng ở châu thổ Niger]{facility>1} trong năm ngoái."
      - "Trong lúc công nhân đình công, [nhà máy khí Karratha]{facility>1} phải [xả đốt]{GasFlaring#1} [8%]{share>1} sản lượng, tương đương [3 triệu m3 mỗi ngày]{volume>1}, theo báo cáo gửi chính quyền bang."
  OreSmelting:
    description: Ore or scrap is turned into metal.
    roles:
      processor: the firm or plant doing the work
      input: the raw material that goes in
      output: the metal that comes out
    examples:
      - "[Kabwe Metals]{processor>1} [smelted]{OreSmelting#1} [600,000 tonnes of concentrate]{input>1} into [170,000 tonnes of copper]{output>1} last year, despite a three-week strike and an acid leak."
      - "[The gold bars]{output>1} seized at Zurich airport had been [refined]{OreSmelting#1} from [Sudanese ore]{input>1} by [a Dubai workshop]{processor>1}, said prosecutors, who have since refined their charges."
      - "[Redgate Mining]{processor>1} plans to [process]{OreSmelting#1:possible} [its own bauxite]{input>1} into [aluminium]{output>1} in Kalimantan now that Indonesia has banned exports of the raw ore."
      - "[Rails from the closed branch line]{input>1} were [melted down]{OreSmelting#1} at [the Rotherham works]{processor>1}, yielding [4,000 tonnes of steel]{output>1} that a shipyard has already bought."
      - "[赣南金岭公司]{processor>1}去年用[12万吨钨精矿]{input>1}[冶炼]{OreSmelting#1}出[6万吨钨]{output>1}，并收购了一家冶炼设备制造商。"
      - "警方查获的[30公斤黄金]{output>1}是[一个地下作坊]{processor>1}从[废旧电路板]{input>1}中[提炼]{OreSmelting#1}的，5名嫌疑人已被刑拘，办案经验随后被提炼成工作指引。"
      - "由于电价上涨，[云岭铝业]{processor>1}本月没有把[库存的氧化铝]{input>1}[炼成]{OreSmelting#1:negated}[铝锭]{output>1}，而是直接卖给了贸易商。"
      - "[报废的两艘货轮]{input>1}在[泰禹钢铁]{processor>1}[回炉]{OreSmelting#1}，变成[1.8万吨钢坯]{output>1}，其中一艘曾在舟山海域触礁。"
      - "[Nhà máy Tằng Loỏng 2]{processor>1} đã [luyện]{OreSmelting#1} [90.000 tấn tinh quặng]{input>1} thành [20.000 tấn đồng]{output>1} trong năm qua, và vừa tuyển thêm 120 thợ để huấn luyện cho ca đêm."
      - "[Hơn 300 tấn chì]{output>1} được [các hộ trong làng]{processor>1} [nấu]{OreSmelting#1} từ [ắc quy cũ]{input>1}, khiến nguồn nước ô nhiễm và hàng chục trẻ em nhiễm độc."
      - "Từ [quặng nhập của Lào]{input>1}, [Thiếc Quỳ Châu]{processor>1} [tinh luyện]{OreSmelting#1} được [800 tấn thiếc thỏi]{output>1} và đã bán toàn bộ cho một khách hàng Nhật Bản."
      - "Vụ nổ xảy ra khi [Thép Nam Phong]{processor>1} đang [nung chảy]{OreSmelting#1} [40 tấn sắt phế liệu]{input>1} để lấy [phôi thép]{output>1}, làm ba công nhân bị bỏng."
  并网发电:
    description: 新的电站或机组接入电网，开始向电网供电。
    roles:
      电站: 接入电网的电站或机组
      业主: 电站属于哪家企业
      装机容量: 功率大小，如多少千瓦
      年发电量: 一年能发多少度电
      时间: 并网的日期
    examples:
      - "[Solway Wind]{业主>1} [connected]{并网发电#1} [its Galloway farm]{电站>1}, rated at [480 megawatts]{装机容量>1}, to the grid on [Tuesday]{时间>1}, two years after a fraud connected to the project sent a councillor to prison."
      - "[The third reactor at Olkiluoto]{电站>1}, good for [12 terawatt-hours a year]{年发电量>1}, was [synchronised]{并网发电#1} with the network in [March]{时间>1}, and wholesale prices have since fallen by half."
      - "[A [200 MW]{装机容量>1} solar park near Upington]{电站>1} owned by [Karoo Sun]{业主>1} has still not been [hooked up]{并网发电#1:negated}, because thieves stole eight kilometres of cable."
      - "[Monday]{时间>1}'s [grid connection]{并网发电#1} of [the Tana River dam]{电站>1} adds [140 megawatts]{装机容量>1}, said its owner, [Rift Hydro]{业主>1}, which is being sued by displaced herders."
      - "[6月28日]{时间>1}，[川岳能源]{业主>1}投资的[甘孜光伏电站]{电站>1}[并网]{并网发电#1}，装机[100万千瓦]{装机容量>1}，年发电[20亿千瓦时]{年发电量>1}，当地随即关停了一座小火电厂。"
      - "每年可发电[9亿度]{年发电量>1}的[阳江海上风电场]{电站>1}[昨日]{时间>1}[接入电网]{并网发电#1}，业主[南溟能源]{业主>1}还签下一笔并网设备采购合同。"
      - "[黔岭水电]{业主>1}的[2号机组]{电站>1}容量为[35万千瓦]{装机容量>1}，预计[年底]{时间>1}[上网发电]{并网发电#1:possible}，该机组的厂房去年曾被泥石流损毁。"
      - "[村里的屋顶光伏]{电站>1}[上个月]{时间>1}[入网]{并网发电#1}后，[村合作社]{业主>1}拿到首笔电费1.2万元，还给30位老人办了手机入网。"
      - "[Ngày 15/10]{时间>1}, [Nhà máy điện gió Hướng Phùng 4]{电站>1} công suất [48 MW]{装机容量>1} của [Điện lực Trường Sơn]{业主>1} đã [hòa lưới]{并网发电#1}, sau khi hai bên ký hợp đồng mua bán điện."
      - "Với sản lượng [4,5 tỷ kWh mỗi năm]{年发电量>1}, [tổ máy số 1 Nhiệt điện Sông Hậu Mới]{电站>1} [hòa đồng bộ]{并网发电#1} vào hệ thống [đêm qua]{时间>1}, giữa đợt nắng nóng gay gắt ở miền Nam."
      - "[Tập đoàn Thiên Lộc]{业主>1} [đấu nối]{并网发电#1} [trang trại điện mặt trời [100 MW]{装机容量>1} ở Ninh Thuận]{电站>1} vào lưới quốc gia [cuối năm 2020]{时间>1}, và nay đang bị thanh tra về giá bán."
      - "[Nhà máy điện rác Sóc Sơn 2]{电站>1}, quy mô [30 MW]{装机容量>1}, bắt đầu [phát điện lên lưới]{并网发电#1} [tuần trước]{时间>1}, cho phép thành phố đóng cửa một bãi chôn lấp."
  矿山复垦:
    description: 把废弃矿区修复成农田、林地或公园
    roles:
      实施方: 谁来修复
      原址: 被修复的矿坑或矿区
      新用途: 修复后变成什么
      面积: 修复的土地有多大
      费用: 花了多少钱
    examples:
      - "[Redgate Mining]{实施方>1} has [reclaimed]{矿山复垦#1} [900 acres]{面积>1} of [its Kentucky strip mine]{原址>1} as [elk pasture]{新用途>1} for [$14 million]{费用>1}, and is suing to reclaim part of that from its insurer."
      - "[A nature reserve]{新用途>1} opened on Saturday at [the old Frickley colliery]{原址>1}, whose [£6 million]{费用>1} [rehabilitation]{矿山复垦#1} by [the county council]{实施方>1} took eight years."
      - "[The uranium pit]{原址>1} was never [restored]{矿山复垦#1:negated} by [its owner]{实施方>1}, which went bankrupt in 1998, and this spring's floods washed its waste into the river."
      - "[Volunteers]{实施方>1} have [replanted]{矿山复垦#1} [40 hectares]{面积>1} of [tin workings on Bangka]{原址>1} as [mangrove forest]{新用途>1} since police drove out the illegal dredgers."
      - "[淮北矿源集团]{实施方>1}投入[2.3亿元]{费用>1}，将[采煤塌陷区]{原址>1}[复垦]{矿山复垦#1}为[高标准农田]{新用途>1}，面积达[6800亩]{面积>1}，并向村民支付了补偿款。"
      - "如今的[湿地公园]{新用途>1}由[一座废弃采石场]{原址>1}[修复]{矿山复垦#1}而成，[镇政府]{实施方>1}还修复了被洪水冲坏的进山公路。"
      - "法院判决[非法采矿的两名被告]{实施方>1}在一年内对[45亩]{面积>1}[稀土矿点]{原址>1}进行[复绿]{矿山复垦#1:possible}，并各处罚金20万元。"
      - "耗资[9000万元]{费用>1}的[生态治理]{矿山复垦#1}让[大冶的老铁矿坑]{原址>1}变成了[120公顷]{面积>1}的[槐树林]{新用途>1}，该项目上月获得省级奖励。"
      - "[Than Đông Triều Xanh]{实施方>1} đã chi [85 tỷ đồng]{费用>1} [hoàn thổ]{矿山复垦#1} [120 ha]{面积>1} [bãi thải mỏ]{原址>1} thành [rừng keo]{新用途>1}, sau vụ sạt lở vùi lấp sáu căn nhà năm 2015."
      - "[Mỏ đá cũ ở Dĩ An]{原址>1}, nơi từng có ba học sinh đuối nước, được [thành phố]{实施方>1} [cải tạo]{矿山复垦#1} thành [công viên sinh thái]{新用途>1} rộng [25 ha]{面积>1}."
      - "[Vườn cà phê]{新用途>1} này mọc trên [khai trường bauxite]{原址>1} mà [Nhôm Cao Nguyên]{实施方>1} [phục hồi]{矿山复垦#1} từ năm 2019, và năm nay bán được giá nhờ thị trường phục hồi."
      - "Sau khi bị phạt 700 triệu đồng, [Khoáng sản Bắc Lâm]{实施方>1} mới [phủ xanh]{矿山复垦#1} [18 ha]{面积>1} [moong khai thác titan]{原址>1}, với kinh phí [4 tỷ đồng]{费用>1}."
  开闸泄洪:
    description: 水库或水电站打开闸门向下游放水。
    roles:
      水库: 放水的水库或大坝
      下泄流量: 每秒放出多少水
      入库流量: 每秒流进多少水
      闸门数: 打开了几孔闸门
      时间: 何时放水
    examples:
      - "[Kariba Dam]{水库>1} [released]{开闸泄洪#1} [3,000 cubic metres a second]{下泄流量>1} through [four gates]{闸门数>1} on [Friday]{时间>1}, hours after officials released a list of villages to be evacuated."
      - "With [120,000 cubic feet a second]{入库流量>1} pouring in after the storm, [Lake Oroville]{水库>1} began [spilling]{开闸泄洪#1} [35,000]{下泄流量>1} at [dawn]{时间>1}, and the sheriff closed two bridges."
      - "[The Akosombo reservoir]{水库>1} may have to [open its floodgates]{开闸泄洪#1:possible} [next week]{时间>1}, said engineers, who met chiefs from the lower Volta on Monday."
      - "Farmers are suing over [last August]{时间>1}'s [discharge]{开闸泄洪#1} from [all five sluices]{闸门数>1} of [the Idukki dam]{水库>1}, which they say drowned 300 cattle."
      - "受连日暴雨影响，[新安江水库]{水库>1}[8日9时]{时间>1}开启[7孔闸门]{闸门数>1}[泄洪]{开闸泄洪#1}，流量为[每秒5700立方米]{下泄流量>1}，下游两万余人已经转移。"
      - "上游来水达到[每秒1.2万立方米]{入库流量>1}，[五强溪水电站]{水库>1}[昨晚]{时间>1}以[每秒8000立方米]{下泄流量>1}[开闸]{开闸泄洪#1}，同一天该省新能源项目审批也重新开闸。"
      - "水利部门表示，[岳城水库]{水库>1}[事发当晚]{时间>1}并未[放水]{开闸泄洪#1:negated}，村庄被淹是山洪所致，一名在防汛检查中放水的干部已被免职。"
      - "[今天上午]{时间>1}，黄河水从[小浪底水库]{水库>1}的[三个排沙洞]{闸门数>1}奔涌[下泄]{开闸泄洪#1}，一名靠近拍照的游客落水后被救起。"
      - "[Thủy điện Hòa Bình]{水库>1} mở [hai cửa đáy]{闸门数>1} [xả lũ]{开闸泄洪#1} lúc [22h hôm qua]{时间>1} với lưu lượng [3.400 m3/s]{下泄流量>1}, khi bão gây mưa lớn khắp Tây Bắc."
      - "Nước về tới [5.600 m3/s]{入库流量>1} buộc [hồ Thác Bà]{水库>1} [xả tràn]{开闸泄洪#1} [3.000 m3/s]{下泄流量>1} vào [sáng 10/9]{时间>1}, và hơn 3.000 hộ dân hạ du phải sơ tán."
      - "Đợt [xả nước]{开闸泄洪#1} [rạng sáng 15/11]{时间>1} của [hồ Sông Ba Hạ]{水库>1} làm chết 40 tấn cá lồng, trong khi một nhà máy đường gần đó bị phạt vì xả nước thải."
      - "[Chiều nay]{时间>1}, [hồ Trị An]{水库>1} đã [mở cửa xả]{开闸泄洪#1} ở [cả ba khoang]{闸门数>1}, sau khi lưu lượng đổ về tăng lên [1.900 m3/s]{入库流量>1} và một đoạn bờ sông bị sạt lở."
  Cấp_phép_khai_thác:
    description: Nhà chức trách cho phép một doanh nghiệp khai thác mỏ hoặc lô dầu khí.
    roles:
      cơ_quan_cấp: ai cấp phép
      đơn_vị_được_cấp: doanh nghiệp có giấy phép
      mỏ: mỏ hoặc khu vực được khai thác
      thời_hạn: giấy phép kéo dài bao lâu
      sản_lượng_cho_phép: mức khai thác tối đa
    examples:
      - "[Greenland's government]{cơ_quan_cấp>1} [granted]{Cấp_phép_khai_thác#1} [Norrmalm Berg]{đơn_vị_được_cấp>1} a [30-year]{thời_hạn>1} licence for [the Amitsoq graphite deposit]{mỏ>1} on Monday, the day a court granted bail to three protesters."
      - "[Hollin Aggregates]{đơn_vị_được_cấp>1} was [licensed]{Cấp_phép_khai_thác#1} by [the county]{cơ_quan_cấp>1} to take [250,000 tonnes a year]{sản_lượng_cho_phép>1} from [a quarry near Buxton]{mỏ>1}, and has hired 35 drivers."
      - "[Peru's mines ministry]{cơ_quan_cấp>1} refused to [authorise]{Cấp_phép_khai_thác#1:negated} digging at [the Río Blanco site]{mỏ>1} by [Yukon Copper]{đơn_vị_được_cấp>1} after clashes left two farmers dead."
      - "Police are investigating the [award]{Cấp_phép_khai_thác#1} of [two offshore blocks]{mỏ>1} to [Sable Energy]{đơn_vị_được_cấp>1} for [25 years]{thời_hạn>1} by [the former oil minister]{cơ_quan_cấp>1}, who fled to Portugal in May."
      - "[省自然资源厅]{cơ_quan_cấp>1}向[赣南金岭公司]{đơn_vị_được_cấp>1}[颁发]{Cấp_phép_khai_thác#1}了[大余钨矿]{mỏ>1}的采矿许可证，有效期[20年]{thời_hạn>1}，同日还为十名地质队员颁发了奖章。"
      - "[西陆油气公司]{đơn_vị_được_cấp>1}[获准]{Cấp_phép_khai_thác#1}开采[准噶尔盆地东部区块]{mỏ>1}，年产上限为[80万吨]{sản_lượng_cho_phép>1}，其股价当天上涨7%。"
      - "两国元首会晤后，[几内亚政府]{cơ_quan_cấp>1}有望把[博凯一处铝土矿]{mỏ>1}为期[25年]{thời_hạn>1}的开采权[授予]{Cấp_phép_khai_thác#1:possible}[云岭铝业]{đơn_vị_được_cấp>1}。"
      - "[这座煤矿]{mỏ>1}经[自治区能源局]{cơ_quan_cấp>1}[核准]{Cấp_phép_khai_thác#1}的开采规模为[每年90万吨]{sản_lượng_cho_phép>1}，持证的[新井源煤业]{đơn_vị_được_cấp>1}却长期超产，直至发生坍塌事故。"
      - "[UBND tỉnh An Giang]{cơ_quan_cấp>1} [cấp phép]{Cấp_phép_khai_thác#1} cho [Công ty Tân Hàm Luông]{đơn_vị_được_cấp>1} khai thác [mỏ cát trên sông Hậu]{mỏ>1} trong [năm năm]{thời_hạn>1}, tối đa [300.000 m3 mỗi năm]{sản_lượng_cho_phép>1}, dù bờ sông vừa sạt lở."
      - "[Mỏ đất hiếm Nậm Xe]{mỏ>1} đã được [bộ]{cơ_quan_cấp>1} [giao]{Cấp_phép_khai_thác#1} cho [Khoáng sản Bắc Lâm]{đơn_vị_được_cấp>1} khai thác [30 năm]{thời_hạn>1}, và công ty đang giao nhà thầu mua sắm thiết bị."
      - "Cựu giám đốc sở bị truy tố vì nhận 2 tỷ đồng trước khi [tỉnh]{cơ_quan_cấp>1} [cấp]{Cấp_phép_khai_thác#1} giấy phép [mỏ đá Núi Voi]{mỏ>1} cho [doanh nghiệp Phúc Sơn Hà]{đơn_vị_được_cấp>1}."
      - "Được [Chính phủ Lào]{cơ_quan_cấp>1} [chấp thuận]{Cấp_phép_khai_thác#1} cho lấy [một triệu tấn mỗi năm]{sản_lượng_cho_phép>1} từ [mỏ muối kali ở Khammouane]{mỏ>1}, [Hóa chất Việt Trì Mới]{đơn_vị_được_cấp>1} đã đưa 200 kỹ sư sang."
  Tước_giấy_phép_mỏ:
    description: Giấy phép khai thác bị thu hồi.
    roles:
      cơ_quan: ai ra quyết định
      doanh_nghiệp: bên mất giấy phép
      mỏ: mỏ nào
      lý_do: vi phạm dẫn đến quyết định
    examples:
      - "[Ghana's minerals commission]{cơ_quan>1} [revoked]{Tước_giấy_phép_mỏ#1} [Ardent Gold]{doanh_nghiệp>1}'s lease on [the Prestea North mine]{mỏ>1} over [unpaid royalties]{lý_do>1}, and immigration officers revoked its manager's visa and deported him."
      - "[Yukon Copper]{doanh_nghiệp>1} was [stripped]{Tước_giấy_phép_mỏ#1} of its concession at [Cerro Quema]{mỏ>1} by [Panama's government]{cơ_quan>1} after six weeks of protests, and has laid off 4,000 workers."
      - "[Hollin Aggregates]{doanh_nghiệp>1} could [lose]{Tước_giấy_phép_mỏ#1:possible} its permit for [the Dove Holes pit]{mỏ>1} for [blasting at night]{lý_do>1}, an inspector told a public meeting on Tuesday."
      - "The [cancellation]{Tước_giấy_phép_mỏ#1} by [Niger's junta]{cơ_quan>1} of the licence for [the Madaouela uranium deposit]{mỏ>1}, blamed on [years of inactivity]{lý_do>1}, knocked 30% off shares in [Sable Energy]{doanh_nghiệp>1}."
      - "因[越界开采]{lý_do>1}，[新井源煤业]{doanh_nghiệp>1}[二号井]{mỏ>1}的采矿许可证被[省自然资源厅]{cơ_quan>1}[吊销]{Tước_giấy_phép_mỏ#1}，一名醉驾的运煤司机也被吊销了驾照。"
      - "[津巴布韦矿业部]{cơ_quan>1}以[长期闲置]{lý_do>1}为由[收回]{Tước_giấy_phép_mỏ#1}了[瑞丰矿业]{doanh_nghiệp>1}对[一处锂矿]{mỏ>1}的开采权，该公司已提起诉讼。"
      - "尾矿库泄漏后，[县政府]{cơ_quan>1}只罚了款，并没有[注销]{Tước_giấy_phép_mỏ#1:negated}[金盆钼业]{doanh_nghiệp>1}的采矿证，下游村民为此多次上访。"
      - "[秦岭北麓12座采石场]{mỏ>1}的开采许可因[破坏植被]{lý_do>1}被[西安市]{cơ_quan>1}[撤销]{Tước_giấy_phép_mỏ#1}，三名官员同时被撤销职务。"
      - "[UBND tỉnh Bình Thuận]{cơ_quan>1} [thu hồi]{Tước_giấy_phép_mỏ#1} giấy phép [mỏ titan Suối Nhum]{mỏ>1} của [Công ty Cát Vàng Nam]{doanh_nghiệp>1} vì [để vỡ hồ chứa bùn]{lý_do>1}, đồng thời thu hồi 12 tỷ đồng tiền thuế."
      - "Do [khai thác vượt công suất]{lý_do>1}, [Công ty Tân Hàm Luông]{doanh_nghiệp>1} bị [tước]{Tước_giấy_phép_mỏ#1} giấy phép tại [mỏ cát Mỹ Hiệp]{mỏ>1}, còn giám đốc bị bắt tạm giam."
      - "Giá nickel tăng 3% sau khi [Indonesia]{cơ_quan>1} [rút]{Tước_giấy_phép_mỏ#1} giấy phép của [bốn công ty]{doanh_nghiệp>1} ở [các mỏ thuộc Raja Ampat]{mỏ>1} do [vi phạm quy định môi trường]{lý_do>1}."
      - "Quyền khai thác [mỏ đá Hang Dơi]{mỏ>1} của [doanh nghiệp Phúc Sơn Hà]{doanh_nghiệp>1} đã bị [tỉnh]{cơ_quan>1} [chấm dứt]{Tước_giấy_phép_mỏ#1}, ba tháng sau vụ tai nạn khiến hai thợ đá tử vong."
