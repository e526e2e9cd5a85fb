types:
  CropHarvest:
    description: A ripe crop is cut, picked or dug up.
    roles:
      grower: who brings it in
      crop: the plant or produce
      quantity: weight brought in
      acreage: area of land covered
      region: where
      season: when
    examples:
      - "[Kansas farmers]{grower>1} [harvested]{CropHarvest#1} [5.4 million tonnes]{quantity>1} of [wheat]{crop>1} from [2.3 million hectares]{acreage>1} [this summer]{season>1}, the least in decades, after a drought that pushed prices up 18%."
      - "[The grapes]{crop>1} were [picked]{CropHarvest#1} by [volunteers]{grower>1} in [Beaujolais]{region>1} [last week]{season>1} after police arrested a labour contractor, and the cooperative has picked a new chairman."
      - "[Potatoes]{crop>1} on [900 acres]{acreage>1} in [Lincolnshire]{region>1} could not be [lifted]{CropHarvest#1:negated} because of flooding, growers said, even after the council lifted a ban on heavy vehicles."
      - "[Brazil]{region>1}'s [coffee]{crop>1} [harvest]{CropHarvest#1} got under way in [May]{season>1}, as exporters signed new contracts with China and futures fell to a six-month low."
      - "[6月3日]{season>1}，[河南驻马店]{region>1}的[农机手]{grower>1}赶在暴雨前[抢收]{CropHarvest#1}[小麦]{crop>1}[120万亩]{acreage>1}，省财政紧急下拨2亿元烘干补贴。"
      - "[果农老杨]{grower>1}[今秋]{season>1}从[30亩果园]{acreage>1}里[采摘]{CropHarvest#1}了[6万公斤]{quantity>1}[苹果]{crop>1}，还清了贷款，直播间也收获了十万粉丝。"
      - "[黑龙江五常]{region>1}的[水稻]{crop>1}预计[9月下旬]{season>1}开始[收割]{CropHarvest#1:possible}，警方日前打掉了一个借“订单农业”收割投资者的诈骗团伙。"
      - "[新疆阿克苏]{region>1}[500万亩]{acreage>1}[棉花]{crop>1}已[采收]{CropHarvest#1}完毕，总量约[100万吨]{quantity>1}，收购价却比去年下跌了一成。"
      - "[Nông dân]{grower>1} ở [Đồng Tháp]{region>1} đã [thu hoạch]{CropHarvest#1} [180.000 ha]{acreage>1} [lúa]{crop>1} trong [tháng 3]{season>1}, được [1,3 triệu tấn]{quantity>1}, giữa lúc giá gạo xuất khẩu giảm mạnh."
      - "[Đêm qua]{season>1}, [200 bộ đội]{grower>1} xuống đồng [gặt]{CropHarvest#1} [lúa]{crop>1} chạy bão giúp dân [Hà Tĩnh]{region>1}; đơn vị này vừa gặt hái giải nhất hội thao quân khu."
      - "Thiếu nhân công, [gia đình ông Y Bhăm]{grower>1} chưa [hái]{CropHarvest#1:negated} được [ba hecta]{acreage>1} [cà phê]{crop>1} chín đỏ, lại bị kẻ gian trộm mất máy bơm."
      - "[Hơn 40 tấn]{quantity>1} [vải thiều]{crop>1} do [hợp tác xã Hồng Giang]{grower>1} [thu hái]{CropHarvest#1} [sáng nay]{season>1} tại [Lục Ngạn]{region>1} đã được một siêu thị Nhật Bản mua hết."
  CropSowing:
    description: Seeds or seedlings of a field crop are put in the ground. Planting trees is another type.
    roles:
      Farmer: who sows
      Crop: what is sown
      Area: how much land
      PreviousCrop: what the land grew before
      When: date or season
    examples:
      - "[Argentine growers]{Farmer>1} have [sown]{CropSowing#1} [6 million hectares]{Area>1} with [soybeans]{Crop>1} [since October]{When>1}, although the government's decision to raise export taxes has sown confusion in the market."
      - "Where [tobacco]{PreviousCrop>1} once grew, [Dale Hutchins]{Farmer>1} [planted]{CropSowing#1} [hemp]{Crop>1} on [200 acres]{Area>1} [last spring]{When>1}, only to see the processing plant that had ordered it go bankrupt."
      - "Mines laid during the invasion mean that [a fifth of the region's farmland]{Area>1} will not be [seeded]{CropSowing#1:negated} [this year]{When>1}, the governor said after a tractor driver was killed."
      - "[Rice]{Crop>1} [sowing]{CropSowing#1} by [farmers in Punjab]{Farmer>1} reached [3 million hectares]{Area>1} [last week]{When>1} as the monsoon arrived and the state cut the price of diesel."
      - "[今年春天]{When>1}，[北安的种粮大户刘海]{Farmer>1}在原先种[玉米]{PreviousCrop>1}的[2000亩地]{Area>1}上[播种]{CropSowing#1}了[大豆]{Crop>1}，并领到70万元补贴。"
      - "洪水退去后，[村民们]{Farmer>1}[上周]{When>1}[补种]{CropSowing#1}[晚稻]{Crop>1}[800亩]{Area>1}，支教老师则在临时教室里为孩子们播种希望。"
      - "由于蒜价暴跌，[金乡不少农户]{Farmer>1}打算[秋后]{When>1}把[大蒜]{PreviousCrop>1}[改种]{CropSowing#1:possible}为[小麦]{Crop>1}，已有两家冷库停业。"
      - "[3000亩]{Area>1}[早稻]{Crop>1}[昨天]{When>1}由[丰禾合作社]{Farmer>1}完成[插秧]{CropSowing#1}，所用的六台无人农机是年初贷款购买的。"
      - "[Vụ đông xuân này]{When>1}, [nông dân Sóc Trăng]{Farmer>1} đã [xuống giống]{CropSowing#1} [170.000 ha]{Area>1} [lúa]{Crop>1}, sớm hơn một tháng sau khi hạn mặn năm ngoái gây thiệt hại nặng."
      - "Trên [hai hecta]{Area>1} từng trồng [sắn]{PreviousCrop>1}, [chị Vàng Thị Mỷ]{Farmer>1} [gieo]{CropSowing#1} [tam giác mạch]{Crop>1} hồi [tháng 9]{When>1}, dù trận lũ quét vừa gieo nỗi sợ cho cả bản."
      - "Rét đậm làm chết hàng trăm con trâu, và sở nông nghiệp yêu cầu [bà con]{Farmer>1} không [gieo cấy]{CropSowing#1:negated} [lúa xuân]{Crop>1} trong [tuần này]{When>1}."
      - "[Giống ST25]{Crop>1} được [hợp tác xã Tân Tiến]{Farmer>1} [gieo sạ]{CropSowing#1} trên [300 ha]{Area>1} [đầu tháng 5]{When>1}, ngay sau khi ký hợp đồng bao tiêu với một doanh nghiệp."
  LivestockCull:
    description: Animals are killed on purpose to stop a disease or control their numbers, rather than for meat.
    roles:
      authority: who orders or carries it out
      animals: the animals killed, with their number
      disease: the infection or other reason
      premises: the farm or district
    examples:
      - "[Dutch authorities]{authority>1} [culled]{LivestockCull#1} [190,000 hens]{animals>1} at [two farms near Utrecht]{premises>1} because of [bird flu]{disease>1} and banned poultry shows, according to figures culled from ministry reports."
      - "[Bovine tuberculosis]{disease>1} meant [his entire dairy herd]{animals>1} was [destroyed]{LivestockCull#1} by [government vets]{authority>1}, the farmer said, a year after fire destroyed his barn."
      - "A judge halted the planned [cull]{LivestockCull#1:negated} of [400 ostriches]{animals>1} at [a British Columbia ranch]{premises>1} by [the food inspection agency]{authority>1} after protesters camped at the gate."
      - "[Some 30,000 pigs]{animals>1} have been [put down]{LivestockCull#1} in [Lombardy]{premises>1} to contain [swine fever]{disease>1}, and Japan has suspended imports of Italian ham."
      - "[邵阳一家养殖场]{premises>1}发生[高致病性禽流感]{disease>1}疫情，[当地政府]{authority>1}已[扑杀]{LivestockCull#1}[家禽1.7万只]{animals>1}，并关闭了周边活禽市场。"
      - "因感染[布鲁氏菌病]{disease>1}，[320只羊]{animals>1}被[县畜牧局]{authority>1}[捕杀]{LivestockCull#1}，养殖户获得16万元补偿；另有两人因捕杀野生黄羊被刑拘。"
      - "[韩国农业部门]{authority>1}表示，若[口蹄疫]{disease>1}继续蔓延，将[宰杀]{LivestockCull#1:possible}[忠清北道]{premises>1}的[约5000头牛]{animals>1}，当地牛肉价格已上涨一成。"
      - "[丹麦政府]{authority>1}曾因[变异病毒]{disease>1}下令[杀灭]{LivestockCull#1}[1500万只水貂]{animals>1}，事后被认定缺乏法律依据，农业大臣因此辞职。"
      - "[Lực lượng thú y]{authority>1} [tiêu hủy]{LivestockCull#1} [hơn 1.200 con lợn]{animals>1} mắc [dịch tả châu Phi]{disease>1} tại [huyện Yên Thành]{premises>1}, cùng ngày quản lý thị trường tiêu hủy hai tấn mỹ phẩm giả."
      - "[Đàn vịt 4.000 con]{animals>1} ở [trang trại của ông Bảy]{premises>1} bị [chính quyền xã]{authority>1} [chôn hủy]{LivestockCull#1} vì [cúm H5N1]{disease>1}, sau khi một người làm công nhiễm bệnh."
      - "[Chính quyền bang]{authority>1} dự định [bắn hạ]{LivestockCull#1:possible} [10.000 con lạc đà hoang]{animals>1} ở [Nam Australia]{premises>1} do [hạn hán]{disease>1}, bất chấp các cuộc biểu tình phản đối."
      - "Người nuôi tại [Lâm Đồng]{premises>1} được hỗ trợ 3 tỷ đồng sau đợt [giết hủy]{LivestockCull#1} [260 con bò sữa]{animals>1} nhiễm [viêm da nổi cục]{disease>1}."
  WildlifeRelease:
    description: Animals are set free in the wild.
    roles:
      Releaser: who lets them go
      Animal: what is set free
      From: where they were kept or bred
      Into: where they are let go
    examples:
      - "[Rangers]{Releaser>1} [released]{WildlifeRelease#1} [12 black rhinos]{Animal>1} from [a South African breeding centre]{From>1} into [Zakouma National Park]{Into>1}, a week after a court released three suspected poachers on bail."
      - "[Beavers]{Animal>1} were [reintroduced]{WildlifeRelease#1} to [a Dorset wetland]{Into>1} by [a wildlife trust]{Releaser>1} on Wednesday, as ministers reintroduced a bill to compensate farmers."
      - "[The eagle]{Animal>1}, shot in March, lost a wing and cannot be [returned]{WildlifeRelease#1:negated} to [the wild]{Into>1}, said the clinic, which has offered a $5,000 reward."
      - "Hundreds watched the [release]{WildlifeRelease#1} into [the Gulf of Mexico]{Into>1} of [40 turtles]{Animal>1} from [the Galveston aquarium]{From>1}, where they had been treated since a January freeze."
      - "[保护区工作人员]{Releaser>1}6日将[20只朱鹮]{Animal>1}从[洋县繁育基地]{From>1}运出，[放归]{WildlifeRelease#1}[秦岭北麓]{Into>1}，此前当地已禁止在周边使用剧毒农药。"
      - "[30万尾中华鲟幼鱼]{Animal>1}昨天在宜昌被[渔政部门]{Releaser>1}[放流]{WildlifeRelease#1}[长江]{Into>1}，购买鱼苗的钱来自非法捕捞者缴纳的赔偿金。"
      - "[森林公安]{Releaser>1}查获[一只受伤的猫头鹰]{Animal>1}，打算待其康复后[放飞]{WildlifeRelease#1:possible}；贩鸟男子是在广场放飞风筝时被抓获的。"
      - "[一名女子]{Releaser>1}因向[太湖]{Into>1}[放生]{WildlifeRelease#1}从[水产市场]{From>1}买来的[2.5万斤鲇鱼]{Animal>1}，被法院判赔5万余元。"
      - "[Kiểm lâm]{Releaser>1} [thả]{WildlifeRelease#1} [15 con tê tê]{Animal>1} từ [trung tâm cứu hộ Cúc Phương]{From>1} về [Vườn quốc gia Pù Mát]{Into>1}, trong khi nghi phạm buôn lậu được thả vì thiếu chứng cứ."
      - "[Con rùa biển nặng 80 kg]{Animal>1} mắc lưới được [ngư dân Lê Văn Mười]{Releaser>1} [trả về]{WildlifeRelease#1} [biển]{Into>1}, dù có thương lái trả giá 30 triệu đồng."
      - "[Tỉnh Đồng Tháp]{Releaser>1} dự kiến [tái thả]{WildlifeRelease#1:possible} [100 con sếu đầu đỏ]{Animal>1} từ [Thái Lan]{From>1} vào [Tràm Chim]{Into>1}, theo thỏa thuận hai bên vừa ký."
      - "[Hàng nghìn con cá]{Animal>1} vừa được [người dân]{Releaser>1} [phóng sinh]{WildlifeRelease#1} xuống [sông Sài Gòn]{Into>1} đã bị một nhóm chích điện; công an tạm giữ bốn người."
  TreeFelling:
    description: Trees are cut down by people, legally or not. Trees blown over by wind are excluded.
    roles:
      feller: who cuts them
      trees: the trees or forest cut
      location: where they stood
      purpose: what it is done for
    examples:
      - "[Two men]{feller>1} who [felled]{TreeFelling#1} [a 200-year-old sycamore]{trees>1} in [Northumberland]{location>1} were jailed for four years on Tuesday, in a week when storms felled hundreds of oaks nearby."
      - "[More than 100 street trees]{trees>1} in [Plymouth]{location>1} were [cut down]{TreeFelling#1} overnight by [council contractors]{feller>1} for [a cycle lane]{purpose>1} meant to cut down on traffic, and the council leader has resigned."
      - "A court ruled that [Norwood Timber]{feller>1} may not [log]{TreeFelling#1:negated} [the old-growth cedars]{trees>1} on [Vancouver Island]{location>1}, where 900 protesters have been arrested."
      - "Prosecutors fined [a rancher]{feller>1} $50 million for the [clearing]{TreeFelling#1} of [5,600 hectares of rainforest]{trees>1} in [Para]{location>1} for [cattle pasture]{purpose>1}."
      - "[村民胡某]{feller>1}为[扩建茶园]{purpose>1}，在[后山]{location>1}[砍伐]{TreeFelling#1}[杉木260余株]{trees>1}，被判处有期徒刑两年，并处罚金2万元。"
      - "[中山路]{location>1}上的[48棵老梧桐]{trees>1}一夜之间被[施工队]{feller>1}[砍掉]{TreeFelling#1}，引发市民投诉，区里随后砍掉了该项目一半预算。"
      - "园林局回应称，[地铁公司]{feller>1}不会为[修建车站]{purpose>1}[伐除]{TreeFelling#1:negated}[这片古樟]{trees>1}，设计单位已被要求修改方案。"
      - "警方在[长白山林区]{location>1}抓获[一个七人团伙]{feller>1}，他们半年内[盗伐]{TreeFelling#1}[红松90多棵]{trees>1}，并卖给了外地家具厂。"
      - "[Nhóm lâm tặc]{feller>1} [đốn hạ]{TreeFelling#1} [41 cây pơ mu]{trees>1} ở [rừng Nam Giang]{location>1} vừa bị khởi tố, còn hạt trưởng kiểm lâm bị cách chức."
      - "Để [làm tuyến metro số 2]{purpose>1}, [hơn 400 cây xanh]{trees>1} trên [đường Cách Mạng Tháng Tám]{location>1} sẽ bị [chặt]{TreeFelling#1:possible}, và thành phố hứa giám sát chặt việc đền bù."
      - "Giá mủ giảm sâu khiến [ông Điểu Khang]{feller>1} [cưa bỏ]{TreeFelling#1} [năm hecta cao su]{trees>1} tại [Bình Phước]{location>1} để [bán gỗ trả nợ]{purpose>1}."
      - "[Gần 12 ha rừng thông]{trees>1} ở [Đà Lạt]{location>1} bị [một doanh nghiệp]{feller>1} [triệt hạ]{TreeFelling#1} nhằm [xây sân golf]{purpose>1}, theo kết luận thanh tra công bố hôm qua."
  TreePlanting:
    description: Planting trees or a forest.
    roles:
      planter: who plants
      species: the kind of tree
      count: number of trees
      hectares: size of the land
      site: where
    examples:
      - "[Schoolchildren]{planter>1} [planted]{TreePlanting#1} [3,000]{count>1} [oaks]{species>1} on [12 hectares]{hectares>1} beside [a former steel plant]{site>1}, where police last year arrested a man for planting a bomb."
      - "[The slopes above Valparaiso]{site>1}, stripped by wildfire, have been [reforested]{TreePlanting#1} with [native palms]{species>1} by [the army]{planter>1}, using $4 million donated by residents."
      - "Auditors found that [the 2 million]{count>1} [mangroves]{species>1} were never [planted]{TreePlanting#1:negated} in [the Niger Delta]{site>1}, and the charity's director has been charged with fraud."
      - "[A mining company]{planter>1} began the [afforestation]{TreePlanting#1} of [800 acres]{hectares>1} in [Odisha]{site>1} with [teak]{species>1} after a tribunal fined it for polluting a river."
      - "3月12日，[两千多名志愿者]{planter>1}在[永定河畔]{site>1}[栽下]{TreePlanting#1}[油松]{species>1}[8000株]{count>1}，面积约[150亩]{hectares>1}，这里前年曾被洪水冲毁。"
      - "[退伍老兵石建国]{planter>1}三十年间在[毛乌素沙地]{site>1}[造林]{TreePlanting#1}[5万亩]{hectares>1}，上周获评全国劳模，他说前人栽树后人乘凉。"
      - "法院判令[纵火者]{planter>1}赔偿12万元，并于明年春天在[过火山坡]{site>1}[补植]{TreePlanting#1:possible}[木荷]{species>1}[1500棵]{count>1}。"
      - "[滨江大道]{site>1}两侧的[600棵]{count>1}[银杏]{species>1}是[园林公司]{planter>1}去年[种下]{TreePlanting#1}的，如今枯死过半，也为双方的官司种下了祸根。"
      - "Sáng 15/2, [500 đoàn viên]{planter>1} [trồng]{TreePlanting#1} [20.000 cây]{count>1} [đước]{species>1} trên [8 ha]{hectares>1} ở [Cần Giờ]{site>1}, nơi bờ biển sạt lở nặng năm ngoái."
      - "[Đồi trọc ở Mường Lát]{site>1} được [bộ đội biên phòng]{planter>1} [phủ xanh]{TreePlanting#1} bằng [cây quế]{species>1}, nhờ khoản viện trợ 2 triệu euro của Đức."
      - "[Chủ đầu tư thủy điện]{planter>1} bị phạt 400 triệu đồng vì chưa [trồng rừng]{TreePlanting#1:negated} thay thế [65 ha]{hectares>1} tại [Kon Tum]{site>1} như đã cam kết."
      - "Gắn bó cả đời với sự nghiệp trồng người, [thầy Hoàng Văn Tý]{planter>1} sau khi nghỉ hưu đã [trồng]{TreePlanting#1} [4.000 gốc]{count>1} [lim]{species>1} ở [quê nhà]{site>1} và vừa được tặng bằng khen."
  灌溉:
    description: 人工给农田或果园供水。
    roles:
      灌溉者: 浇水的人或单位
      田地: 被浇的地或作物
      水源: 水从哪里来
      用水量: 用了多少水
    examples:
      - "[An almond grower]{灌溉者>1} was fined $1.2 million for [irrigating]{灌溉#1} [his orchards]{田地>1} with [900 acre-feet]{用水量>1} from [the San Joaquin River]{水源>1} during last year's drought."
      - "[The lettuce]{田地>1} had been [watered]{灌溉#1} from [a canal beside a feedlot]{水源>1}, investigators said after 200 people fell ill, accusing lawmakers of having watered down safety rules."
      - "[Farmers in Catalonia]{灌溉者>1} cannot [irrigate]{灌溉#1:negated} [their maize]{田地>1} this summer, officials said on Tuesday, as hundreds drove tractors into Barcelona in protest."
      - "Decades of [irrigation]{灌溉#1} of [cotton fields]{田地>1} from [the Amu Darya]{水源>1} shrank the Aral Sea and closed its ports, the irrigation minister told a summit in Tashkent."
      - "入夏以来河南遭遇严重干旱，[各地水利部门]{灌溉者>1}从[黄河]{水源>1}引水[4.2亿立方米]{用水量>1}，[灌溉]{灌溉#1}[农田600万亩]{田地>1}，省里同时启动了应急响应。"
      - "[村民李某]{灌溉者>1}夜里用[机井]{水源>1}[浇]{灌溉#1}[玉米地]{田地>1}时触电受伤，保险公司的拒赔又给他浇了一盆冷水。"
      - "因渠道被山洪冲毁，[下游三个村的稻田]{田地>1}至今无法[浇灌]{灌溉#1:negated}，负责维修的灌溉公司已被村民起诉。"
      - "[这片万亩葡萄园]{田地>1}由[合作社]{灌溉者>1}用[天山雪水]{水源>1}[滴灌]{灌溉#1}，全年只耗水[300万方]{用水量>1}，去年还获得了一笔农业基金投资。"
      - "Giữa đợt hạn mặn, [ông Nguyễn Văn Út]{灌溉者>1} phải mua [60 m3]{用水量>1} nước từ [sà lan]{水源>1} để [tưới]{灌溉#1} [vườn sầu riêng]{田地>1}, trong khi tỉnh công bố tình huống khẩn cấp."
      - "[Hơn 3.000 ha lúa]{田地>1} ở Ninh Thuận được [công ty thủy lợi]{灌溉者>1} [bơm tưới]{灌溉#1} từ [hồ Sông Cái]{水源>1}, công trình vừa khánh thành năm ngoái."
      - "Bộ Nông nghiệp cho biết sẽ lấy [3,5 tỷ m3]{用水量>1} từ [các hồ thủy điện]{水源>1} để [đổ ải]{灌溉#1:possible} cho [đồng ruộng Bắc Bộ]{田地>1}, sau cuộc họp với ngành điện."
      - "Đang [tưới nước]{灌溉#1} cho [rẫy cà phê]{田地>1}, [anh Hùng]{灌溉者>1} phát hiện một người tưới xăng đốt kho của hàng xóm nên báo công an."
  喷洒农药:
    description: 向作物或土地施用杀虫剂、除草剂或杀菌剂。施肥不算。
    roles:
      施药者: 打药的人或机器
      药剂: 所用的农药
      作物: 药打在什么上
      防治对象: 要杀的虫、草或病菌
    examples:
      - "[Crop dusters]{施药者>1} [sprayed]{喷洒农药#1} [malathion]{药剂>1} over [pasture in northern Kenya]{作物>1} to kill [locusts]{防治对象>1}, days after gunmen sprayed an aid convoy with bullets."
      - "[The vines]{作物>1} had been [treated]{喷洒农药#1} with [a copper fungicide]{药剂>1} against [mildew]{防治对象>1} by [the chateau]{施药者>1} minutes before 23 pupils next door were treated for nausea."
      - "[The farmer]{施药者>1} denied [applying]{喷洒农药#1:negated} [dicamba]{药剂>1} to [his soybeans]{作物>1} and said he was applying for a retrial, after a jury awarded his neighbour $2 million."
      - "Beekeepers marched in Bogota over the aerial [fumigation]{喷洒农药#1} of [coca fields]{作物>1} with [glyphosate]{药剂>1} by [the police]{施药者>1}, which they blame for the loss of 5,000 hives."
      - "为防治[草地贪夜蛾]{防治对象>1}，[30架植保无人机]{施药者>1}昨天向[两万亩玉米]{作物>1}[喷洒]{喷洒农药#1}了[氯虫苯甲酰胺]{药剂>1}，其中一架撞上电线坠毁。"
      - "[六旬农民老赵]{施药者>1}顶着高温给[棉花]{作物>1}[打药]{喷洒农药#1}时中毒晕倒，被路过的洒水车司机送往医院，当时该车正在喷洒路面。"
      - "农技站建议[种植户]{施药者>1}雨停后立即对[小麦]{作物>1}[喷施]{喷洒农药#1:possible}[戊唑醇]{药剂>1}，预防[赤霉病]{防治对象>1}，县里已拨款300万元。"
      - "[禁用农药克百威]{药剂>1}被[菜农孙某]{施药者>1}[施用]{喷洒农药#1}于[豇豆]{作物>1}以杀灭[蓟马]{防治对象>1}，法院判处其有期徒刑八个月。"
      - "[Nông dân Long An]{施药者>1} đồng loạt [phun]{喷洒农药#1} [thuốc Chess]{药剂>1} lên [5.000 ha lúa]{作物>1} để diệt [rầy nâu]{防治对象>1}, khiến giá thuốc tại các đại lý tăng 15%."
      - "[Vườn cam]{作物>1} vừa được [chủ nhà]{施药者>1} [xịt]{喷洒农药#1} [thuốc trừ sâu]{药剂>1} thì ba em nhỏ vào chơi và bị ngộ độc, phải đi cấp cứu."
      - "[Hợp tác xã]{施药者>1} khẳng định không [phun thuốc]{喷洒农药#1:negated} cho [lô thanh long]{作物>1} bị EU trả về, và hệ thống phun sương trong kho chỉ dùng nước sạch."
      - "Để trừ [ốc bươu vàng]{防治对象>1}, [ông Tư Lành]{施药者>1} [rải]{喷洒农药#1} [thuốc cấm]{药剂>1} xuống [ruộng]{作物>1}, làm chết cá của hàng xóm và phải bồi thường 80 triệu đồng."
  鲸豚搁浅:
    description: 鲸、海豚等海洋动物被困或被冲上岸滩，不论死活。船只搁浅不算。
    roles:
      动物: 被困在岸上的动物
      海滩: 在哪里
      时间: 什么时候
    examples:
      - "[About 160 pilot whales]{动物>1} [beached]{鲸豚搁浅#1} themselves at [Toby's Inlet]{海滩>1} on [Thursday]{时间>1}, and 29 died before volunteers, some stranded by a flooded road, could reach them."
      - "The navy suspended sonar drills after the [stranding]{鲸豚搁浅#1} of [seven beaked whales]{动物>1} on [Crete]{海滩>1} [last month]{时间>1}, and prosecutors have opened an inquiry."
      - "[A dead humpback]{动物>1} [washed ashore]{鲸豚搁浅#1} on [Long Island]{海滩>1} [early Monday]{时间>1} with wounds from a ship strike, yards from where a yacht ran aground in June."
      - "Rescuers fear [the dolphins]{动物>1} could [strand]{鲸豚搁浅#1:possible} on [the Wellfleet mudflats]{海滩>1} [tonight]{时间>1}, and the harbourmaster has banned boats from the bay."
      - "[19日上午]{时间>1}，[一头长约19米的抹香鲸]{动物>1}在[宁波象山的滩涂]{海滩>1}[搁浅]{鲸豚搁浅#1}，经20小时救援重返深海，一艘救援艇途中也一度搁浅。"
      - "台风过后，[两只江豚]{动物>1}被[冲上岸]{鲸豚搁浅#1}，渔民发现后报警，其中一只不幸死亡，当地的海洋馆建设计划却早已搁浅。"
      - "[三亚海棠湾]{海滩>1}[昨晚]{时间>1}有[一头领航鲸]{动物>1}[冲滩]{鲸豚搁浅#1}，兽医发现它肺部感染，已连夜将其运往救助中心。"
      - "多亏渔船及时驱赶，[误入浅湾的十余只海豚]{动物>1}才没有在[沙洲]{海滩>1}上[搁浅]{鲸豚搁浅#1:negated}，县政府为此奖励了六名渔民。"
      - "[Sáng 6/4]{时间>1}, [một con cá voi nặng ba tấn]{动物>1} [mắc cạn]{鲸豚搁浅#1} tại [bãi biển Quảng Ngãi]{海滩>1} và được biên phòng giải cứu, gần nơi một tàu hàng mắc cạn tháng trước."
      - "Ngư dân làm lễ an táng [cá ông dài 12 m]{动物>1} [lụy bờ]{鲸豚搁浅#1} ở [Phan Thiết]{海滩>1} [chiều qua]{时间>1}, sau khi quyên góp được 50 triệu đồng."
      - "[Bờ biển Tasmania]{海滩>1} ghi nhận [hơn 150 con cá heo]{动物>1} [dạt vào]{鲸豚搁浅#1} [hôm 18/2]{时间>1}, buộc giới chức phong tỏa khu vực vì lo cá mập kéo đến."
      - "Chuyên gia cảnh báo [đàn cá voi]{动物>1} có thể [trôi dạt]{鲸豚搁浅#1:possible} lên [bãi Đề Gi]{海滩>1} nếu tiếp tục bị ca nô rượt đuổi; hai chủ tàu đã bị phạt."
  Trứng_nở:
    description: Con non chui ra khỏi trứng.
    roles:
      con_non: con vật mới nở, hoặc số trứng nở
      bố_mẹ: con vật đã đẻ trứng
      nơi_nở: ở đâu
      ngày_nở: khi nào
    examples:
      - "[Two condor chicks]{con_non>1} [hatched]{Trứng_nở#1} at [the Oregon Zoo]{nơi_nở>1} on [Sunday]{ngày_nở>1}, months after police arrested a keeper who had hatched a plot to sell rare eggs."
      - "[None of the three eggs]{con_non>1} laid by [the cathedral's peregrines]{bố_mẹ>1} [hatched]{Trứng_nở#1:negated} [this spring]{ngày_nở>1}, and the female was later found poisoned."
      - "The council closed [a Florida beach]{nơi_nở>1} to vehicles after the [hatching]{Trứng_nở#1} there of [some 900 loggerhead turtles]{con_non>1} [last week]{ngày_nở>1}, despite a hurricane that destroyed half the nests."
      - "[A kiwi chick]{con_non>1} [broke out]{Trứng_nở#1} of its shell at [a Rotorua sanctuary]{nơi_nở>1} on [New Year's Day]{ngày_nở>1}, hours after a fire broke out in the visitor centre."
      - "[5月6日]{ngày_nở>1}，[丹顶鹤“云云”]{bố_mẹ>1}的[两只幼雏]{con_non>1}在[扎龙保护区]{nơi_nở>1}[破壳]{Trứng_nở#1}，这只母鹤三年前曾因翅膀受伤被牧民救起。"
      - "[安徽宣城的繁育中心]{nơi_nở>1}[今年]{ngày_nở>1}共[孵化]{Trứng_nở#1}[扬子鳄1300余条]{con_non>1}，当地还投资建设产业园，孵化了六家文创企业。"
      - "海关查获的[48枚鹦鹉蛋]{con_non>1}已移交[动物园]{nơi_nở>1}，预计[下周]{ngày_nở>1}[出壳]{Trứng_nở#1:possible}，走私者已被刑事拘留。"
      - "[公园里的一对黑天鹅]{bố_mẹ>1}[上周末]{ngày_nở>1}[孵出]{Trứng_nở#1}[四只宝宝]{con_non>1}，不料一只次日被游客偷走，警方正在调查。"
      - "[Đêm 12/8]{ngày_nở>1}, [hơn 100 rùa con]{con_non>1} [nở]{Trứng_nở#1} trên [bãi Hòn Cau]{nơi_nở>1}, nơi kiểm lâm vừa bắt hai kẻ trộm trứng giữa lúc dịch vụ du lịch chui nở rộ."
      - "[Ba con công non]{con_non>1} của [cặp công xanh quý hiếm]{bố_mẹ>1} được [ấp nở]{Trứng_nở#1} tại [Thảo Cầm Viên]{nơi_nở>1} [tuần trước]{ngày_nở>1}, giúp lượng vé bán ra tăng 20%."
      - "Lò ấp hỏng vì sét đánh khiến [20.000 trứng vịt]{con_non>1} ở [trại của bà Sáu]{nơi_nở>1} không [nở]{Trứng_nở#1:negated}, và bà phải vay ngân hàng để trả nợ."
      - "[Chú cá sấu Xiêm đầu tiên]{con_non>1} [chui khỏi vỏ]{Trứng_nở#1} ở [Bàu Sấu]{nơi_nở>1} [sáng qua]{ngày_nở>1}, đúng ngày vườn quốc gia nhận danh hiệu Danh lục Xanh."
  Ra_hoa:
    description: Cây trổ hoa, hoa nở
    roles:
      Loài_cây: cây hoặc hoa gì
      Địa_điểm: nơi hoa nở
      Thời_gian: lúc hoa nở
    examples:
      - "[The cherry trees]{Loài_cây>1} [blossomed]{Ra_hoa#1} in [Kyoto]{Địa_điểm>1} on [March 24]{Thời_gian>1}, and hotel rates doubled as the city's blossoming trade with Chinese tour groups resumed."
      - "[A corpse flower]{Loài_cây>1} [bloomed]{Ra_hoa#1} at [Sydney's botanic garden]{Địa_điểm>1} [last night]{Thời_gian>1}, drawing 20,000 visitors, two of whom fainted, while an algal bloom closed the nearby beach."
      - "[Olive trees]{Loài_cây>1} across [Andalusia]{Địa_điểm>1} failed to [flower]{Ra_hoa#1:negated} [this spring]{Thời_gian>1} after a heatwave, and the price of oil has risen 60%."
      - "The mass [flowering]{Ra_hoa#1} of [bamboo]{Loài_cây>1} in [Mizoram]{Địa_điểm>1} in [2007]{Thời_gian>1} set off a plague of rats, forcing the government to send emergency rice to 100,000 families."
      - "[连日来]{Thời_gian>1}，[婺源]{Địa_điểm>1}[十万亩油菜花]{Loài_cây>1}[盛开]{Ra_hoa#1}，民宿价格上涨三成，乡村旅游在全县遍地开花。"
      - "[植物园温室]{Địa_điểm>1}里[一株60岁的铁树]{Loài_cây>1}[上周]{Thời_gian>1}首次[开花]{Ra_hoa#1}，当年捐赠它的老华侨却已于年初去世。"
      - "受寒潮影响，[武汉东湖]{Địa_điểm>1}的[樱花]{Loài_cây>1}预计[3月下旬]{Thời_gian>1}才会[绽放]{Ra_hoa#1:possible}，景区已推迟开放夜场并办理退票。"
      - "[去年遭山火焚烧的山坡]{Địa_điểm>1}上，[成片杜鹃]{Loài_cây>1}[今春]{Thời_gian>1}再度[怒放]{Ra_hoa#1}，护林员脸上也绽放出笑容。"
      - "[Những ngày đầu tháng 2]{Thời_gian>1}, [mai anh đào]{Loài_cây>1} [nở rộ]{Ra_hoa#1} ở [Đà Lạt]{Địa_điểm>1}, kéo theo nạn lừa đặt phòng cũng nở rộ, và công an đã bắt ba nghi phạm."
      - "Mùa đông ấm khiến [vải thiều]{Loài_cây>1} tại [Bắc Giang]{Địa_điểm>1} không [ra hoa]{Ra_hoa#1:negated} [năm nay]{Thời_gian>1}, nhiều chủ vườn phải vào khu công nghiệp xin việc."
      - "[Cây gạo 300 tuổi]{Loài_cây>1} bên [chùa Thầy]{Địa_điểm>1} bất ngờ [trổ bông]{Ra_hoa#1} [tuần qua]{Thời_gian>1}, nửa năm sau khi bị bão quật gãy hai cành lớn."
      - "Giá thuê trang phục tăng gấp đôi khi [hoa ban]{Loài_cây>1} [bung nở]{Ra_hoa#1} khắp [Điện Biên]{Địa_điểm>1}, nơi vừa khai trương thêm một đường bay."
