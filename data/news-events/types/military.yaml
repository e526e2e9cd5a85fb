types:
  MilitaryExercise:
    description: Armed forces hold drills or war games.
    roles:
      forces: each country or unit taking part
      troop_count: how many personnel take part
      area: where the drills are held
      period: when, or for how long
    examples:
      - "[The Philippines]{forces>1} and [Australia]{forces>1} began [drills]{MilitaryExercise#1} involving [3,600 troops]{troop_count>1} in [Palawan]{area>1} on [Friday]{period>1}, days after two coastguard ships collided near a disputed shoal."
      - "[Some 20,000 soldiers]{troop_count>1} are taking part in [NATO]{forces>1}'s [war games]{MilitaryExercise#1} in [northern Norway]{area>1} [this week]{period>1}, and police urged drivers to exercise caution after a tank slid off a road."
      - "[Morocco]{forces>1} called off [next month]{period>1}'s [manoeuvres]{MilitaryExercise#1:negated} near [Agadir]{area>1} so that its engineers could keep searching villages flattened by the earthquake."
      - "A corporal was injured during a [two-day]{period>1} live-fire [exercise]{MilitaryExercise#1} by [the 4th Armoured Brigade]{forces>1} on [Salisbury Plain]{area>1}, and military police have opened an inquiry."
      - "[中国]{forces>1}和[泰国]{forces>1}[15日]{period>1}在[湛江附近海域]{area>1}举行联合[军演]{MilitaryExercise#1}，参演官兵[1200余人]{troop_count>1}，泰方舰艇已于三天前抵港。"
      - "[上周]{period>1}，[某合成旅]{forces>1}在[戈壁腹地]{area>1}展开实兵对抗[演练]{MilitaryExercise#1}，返营途中还救出了两名被沙暴困住的牧民。"
      - "[波兰军队]{forces>1}将于[9月]{period>1}出动[3万人]{troop_count>1}在[东部边境]{area>1}举行[演习]{MilitaryExercise#1:possible}，当地学校的消防演习则因流感暴发而推迟。"
      - "[孟加拉湾]{area>1}的海上[联演]{MilitaryExercise#1}持续了[六天]{period>1}，[印度海军]{forces>1}与[新加坡海军]{forces>1}共有[约900人]{troop_count>1}参加，其间一架直升机因故障迫降。"
      - "[Hơn 5.000 binh sĩ]{troop_count>1} của [Indonesia]{forces>1} và [Mỹ]{forces>1} [tập trận]{MilitaryExercise#1} tại [Đông Java]{area>1} từ [ngày 26/8]{period>1}, không lâu sau khi hai nước ký thỏa thuận quốc phòng mới."
      - "[Sáng 12/10]{period>1}, [Sư đoàn 316]{forces>1} [diễn tập]{MilitaryExercise#1} bắn đạn thật ở [Yên Bái]{area>1}, một tháng sau khi đơn vị giúp dân khắc phục hậu quả lũ quét."
      - "[Biển Baltic]{area>1} là nơi [hải quân Đức]{forces>1} [thao dượt]{MilitaryExercise#1} chống ngầm suốt [hai tuần qua]{period>1} với [800 thủy thủ]{troop_count>1}, sau vụ một tuyến cáp quang bị cắt đứt."
      - "[Hàn Quốc]{forces>1} sẽ tổ chức [diễn tập]{MilitaryExercise#1:possible} đổ bộ ở [Pohang]{area>1} vào [tuần tới]{period>1}, trùng thời điểm đội bóng thành phố đá tập trận cuối trước mùa giải."
  EnterService:
    description: A warship, aircraft or weapon is formally taken into a force's service. Ordering or building it is not enough.
    roles:
      Equipment: the ship, aircraft or weapon
      Operator: the force that will use it
      Builder: the firm or yard that made it
      Base: where it happens
    examples:
      - "[The Royal Navy]{Operator>1} [commissioned]{EnterService#1} [the frigate HMS Tamarisk]{Equipment>1}, built by [Calder Marine]{Builder>1}, at [Portsmouth]{Base>1} on Thursday, as ministers commissioned a review of its soaring cost."
      - "[Six transport helicopters]{Equipment>1} from [Aerolund]{Builder>1} have [entered service]{EnterService#1} with [the Finnish army]{Operator>1} at [Utti]{Base>1}, three years after a crash grounded the old fleet."
      - "[The submarine]{Equipment>1} will not be [inducted]{EnterService#1:negated} into [the Indian Navy]{Operator>1} this year because a fire at [Konkan Shipworks]{Builder>1}, its maker, destroyed part of the wiring."
      - "Hundreds of families travelled to [Halifax]{Base>1} for the [commissioning]{EnterService#1} of [a patrol ship]{Equipment>1}, a week after [the navy]{Operator>1,2} [retired]{RetireEquipment#2} [its last coastal minesweeper]{Equipment>2}."
      - "由[东澜船厂]{Builder>1}建造的[新型护卫舰]{Equipment>1}22日在[青岛某军港]{Base>1}正式[入列]{EnterService#1}[海军]{Operator>1}，首任舰长同日获得任命。"
      - "[巴基斯坦空军]{Operator>1}已[列装]{EnterService#1}[首批12架新型教练机]{Equipment>1}，一名服役二十年的老飞行员驾机完成了首次通场。"
      - "[韩国海军]{Operator>1}的[第三艘大型潜艇]{Equipment>1}预计明年在[镇海基地]{Base>1}[服役]{EnterService#1:possible}，承建方[海成重工]{Builder>1}股价当天上涨4%。"
      - "[两套远程防空系统]{Equipment>1}上月在[克拉约瓦]{Base>1}[交付部队]{EnterService#1}，[罗马尼亚陆军]{Operator>1}为此向制造商[诺德防务]{Builder>1}支付了9亿欧元。"
      - "[Vùng 4 Hải quân]{Operator>1} [đưa vào biên chế]{EnterService#1} [hai tàu tên lửa]{Equipment>1} do [Nhà máy Hồng Lam]{Builder>1} đóng tại [Cam Ranh]{Base>1}, đồng thời khen thưởng 15 kỹ sư."
      - "[Tiêm kích thế hệ mới]{Equipment>1} của [hãng Valtec]{Builder>1} được [không quân Ba Lan]{Operator>1} [biên chế]{EnterService#1} ở [căn cứ Lask]{Base>1}, dù bộ quốc phòng vừa cắt giảm 2.000 biên chế dân sự."
      - "[Hải quân Philippines]{Operator>1} dự kiến [đưa vào hoạt động]{EnterService#1:possible} [chiếc hộ vệ hạm thứ hai]{Equipment>1} tại [vịnh Subic]{Base>1} trong tháng 9, sau khi tàu bị hư hại nhẹ vì bão."
      - "[Tàu đổ bộ Kanaloa]{Equipment>1} chính thức [nhập biên]{EnterService#1} [Hạm đội Thái Bình Dương]{Operator>1} hôm qua ở [Trân Châu Cảng]{Base>1}, muộn hai năm do công nhân [xưởng Bayline]{Builder>1} đình công."
  RetireEquipment:
    description: A force takes a ship, aircraft or weapon out of service for good.
    roles:
      Equipment: what is taken out of service
      Operator: the force that used it
      Years_served: how long it was in use
      Successor: what replaces it
    examples:
      - "[The Dutch navy]{Operator>1} [decommissioned]{RetireEquipment#1} [the submarine Zeearend]{Equipment>1} on Monday after [33 years]{Years_served>1}, and her last commander, who retires in May, lowered the flag."
      - "[Drones]{Successor>1} have taken over from [the ageing patrol planes]{Equipment>1}, which were [withdrawn from service]{RetireEquipment#1} by [the air force]{Operator>1} following a crash that killed four."
      - "Congress has refused to let [the Air Force]{Operator>1} [retire]{RetireEquipment#1:negated} [32 older fighters]{Equipment>1}, in a budget that also raises soldiers' pay by 4.5 percent."
      - "[Greece]{Operator>1} has [phased out]{RetireEquipment#1} [its Phantom jets]{Equipment>1} in favour of [newer French aircraft]{Successor>1}, ending [five decades]{Years_served>1} of flying, and will sell two to a museum."
      - "在海上巡弋[36年]{Years_served>1}后，[海军]{Operator>1}[一艘老式驱逐舰]{Equipment>1}16日在旅顺[退役]{RetireEquipment#1}，两百多名退役老兵专程赶来送别。"
      - "[印度空军]{Operator>1}上月[淘汰]{RetireEquipment#1}了[最后两个中队的米格-21]{Equipment>1}，由[国产轻型战机]{Successor>1}接替，该型飞机曾多次坠毁。"
      - "[日本海上自卫队]{Operator>1}打算让[六艘护卫舰]{Equipment>1}在2027年前[除籍]{RetireEquipment#1:possible}，这些舰艇已使用[三十多年]{Years_served>1}，菲律宾有意购入。"
      - "随着[新型轮式战车]{Successor>1}运抵营区，陪伴[该旅]{Operator>1}[二十八载]{Years_served>1}的[老式坦克]{Equipment>1}全部[退出现役]{RetireEquipment#1}，两名考核中被淘汰的驾驶员也已转岗。"
      - "[Không quân Hàn Quốc]{Operator>1} [loại biên]{RetireEquipment#1} [toàn bộ tiêm kích F-4]{Equipment>1} sau [55 năm]{Years_served>1} vận hành và thay bằng [máy bay tàng hình]{Successor>1}, trong buổi lễ có bộ trưởng quốc phòng tới dự."
      - "[Tàu sân bay São Paulo]{Equipment>1} bị [hải quân Brazil]{Operator>1} [cho nghỉ hưu]{RetireEquipment#1} vì hỏng hóc liên miên, còn vị hạm trưởng cuối cùng cũng nghỉ hưu và mở một quán cà phê."
      - "[Lục quân Anh]{Operator>1} sẽ [ngừng sử dụng]{RetireEquipment#1:possible} [46 máy bay không người lái]{Equipment>1} mới khai thác được [10 năm]{Years_served>1}, nhằm tiết kiệm 500 triệu bảng sau khi ngân sách bị cắt."
      - "Nhường chỗ cho [trực thăng Black Hawk]{Successor>1}, [phi đội Taipan]{Equipment>1} đã bị [Australia]{Operator>1} [rút khỏi biên chế]{RetireEquipment#1} sau vụ rơi ngoài khơi Queensland làm bốn quân nhân thiệt mạng."
  Surrender:
    description: Fighters give themselves up to the enemy.
    roles:
      who_gives_up: the troops or fighters who stop fighting
      to_whom: the side that takes them
      place: where they give up
    examples:
      - "[More than 200 rebels]{who_gives_up>1} [surrendered]{Surrender#1} to [the army]{to_whom>1} in [Ituri province]{place>1} on Saturday after a week of shelling destroyed their last supply route."
      - "[Kachin fighters]{to_whom>1} accepted the [capitulation]{Surrender#1} of [an entire battalion]{who_gives_up>1} at [Bhamo]{place>1}, and the kyat surrendered its early gains when the news reached Yangon."
      - "[The garrison]{who_gives_up>1} refused to [lay down its arms]{Surrender#1:negated} in [El Fasher]{place>1}, its commander said by telephone, even as thousands of civilians fled west."
      - "Out of water and ammunition, [eleven militants]{who_gives_up>1} [gave themselves up]{Surrender#1} to [Nigerian troops]{to_whom>1} near [Lake Chad]{place>1} and freed three women they had abducted."
      - "菲律宾军方9日说，[27名武装分子]{who_gives_up>1}在[苏禄省]{place>1}向[政府军]{to_whom>1}[投降]{Surrender#1}，其头目已在上周的交火中被击毙。"
      - "[索马里国民军]{to_whom>1}围困该镇三天后，[残余守敌]{who_gives_up>1}在[一所学校内]{place>1}[缴械]{Surrender#1}，镇长说居民从未向饥饿和恐惧投降。"
      - "[哥伦比亚军方]{to_whom>1}空投传单，敦促[被包围的游击队员]{who_gives_up>1}在48小时内[放下武器]{Surrender#1:possible}，否则将恢复空袭。"
      - "展览再现了1945年[侵华日军]{who_gives_up>1}在[芷江]{place>1}向[中国军队]{to_whom>1}[乞降]{Surrender#1}的场景，开馆首日就有一位老兵捐出珍藏的日记。"
      - "[Khoảng 600 binh sĩ Myanmar]{who_gives_up>1} đã [đầu hàng]{Surrender#1} [lực lượng nổi dậy]{to_whom>1} ở [Myawaddy]{place>1}, khiến hàng nghìn dân thường vượt sông sang Thái Lan lánh nạn."
      - "Tại [Mosul]{place>1}, [quân đội Iraq]{to_whom>1} cho biết [hàng chục tay súng]{who_gives_up>1} đã [ra hàng]{Surrender#1} sau đợt không kích, và tiểu thương bắt đầu dọn hàng ra bán trở lại."
      - "[Nhóm lính cố thủ]{who_gives_up>1} trong [nhà máy thép]{place>1} tuyên bố không [hạ vũ khí]{Surrender#1:negated}, dù hơn 40 người đã bị thương và thuốc men cạn kiệt."
      - "Cựu chiến binh Lò Văn Sáng, người chưa bao giờ đầu hàng bệnh tật, vẫn nhớ buổi chiều [quân Pháp]{who_gives_up>1} [xin hàng]{Surrender#1} [bộ đội Việt Minh]{to_whom>1} ở [Điện Biên Phủ]{place>1}."
  AirspaceViolation:
    description: An aircraft, drone or missile enters a country's airspace without permission.
    roles:
      intruder: the aircraft that crosses in
      violated_area: whose airspace, or which part
      duration: how long it stayed
      time: when it happened
    examples:
      - "[Three Russian fighters]{intruder>1} [violated]{AirspaceViolation#1} [Estonian airspace]{violated_area>1} for [twelve minutes]{duration>1} on [Friday]{time>1}, Tallinn said, adding that the flight also violated a 1994 safety accord."
      - "[Romania]{violated_area>1} reported a [50-minute]{duration>1} [incursion]{AirspaceViolation#1} by [an attack drone]{intruder>1} [overnight]{time>1}, during strikes that set a grain terminal ablaze across the Danube."
      - "Minsk denied that [its helicopters]{intruder>1} had [strayed]{AirspaceViolation#1:negated} into [Poland]{violated_area>1} on [Tuesday morning]{time>1}, but Warsaw moved more troops to the border anyway."
      - "[Japan]{起飞方>2} [scrambled]{紧急升空#2} [two jets]{出动飞机>2} after [its airspace]{violated_area>1} was [breached]{AirspaceViolation#1} for [about two minutes]{duration>1} by [a surveillance plane]{intruder>1 目标>2}, and later lodged a protest."
      - "芬兰国防部说，[一架外国运输机]{intruder>1}[10日上午]{time>1}[侵犯]{AirspaceViolation#1}[芬兰领空]{violated_area>1}，停留[约3分钟]{duration>1}，边防部门已展开调查。"
      - "[首尔北部空域]{violated_area>1}[26日]{time>1}遭[五架无人机]{intruder>1}[闯入]{AirspaceViolation#1}，前后长达[五小时]{duration>1}，仁川机场一度停飞，还有旅客闯入停机坪被拘留。"
      - "委内瑞拉军方否认[其战机]{intruder>1}[周日]{time>1}曾[越境]{AirspaceViolation#1:negated}进入[哥伦比亚上空]{violated_area>1}，称当时正在搜救一艘失联渔船。"
      - "[昨天凌晨]{time>1}，[一枚巡航导弹]{intruder>1}[窜入]{AirspaceViolation#1}[波兰领空]{violated_area>1}[39秒]{duration>1}，当地居民称巨响侵犯了他们的安宁，已向省政府投诉。"
      - "[Một trinh sát cơ]{intruder>1} đã [xâm phạm]{AirspaceViolation#1} [không phận Thụy Điển]{violated_area>1} trong [gần 5 phút]{duration>1} [tối 29/4]{time>1}, đúng lúc quốc hội nước này thảo luận việc tăng ngân sách quốc phòng."
      - "[Vùng trời Litva]{violated_area>1} bị [hai khinh khí cầu]{intruder>1} [xâm nhập]{AirspaceViolation#1} [đêm qua]{time>1}, buộc sân bay Vilnius đóng cửa và khiến 4.000 hành khách mắc kẹt."
      - "Ấn Độ cảnh báo sẽ bắn hạ nếu [máy bay không người lái]{intruder>1} còn [vi phạm]{AirspaceViolation#1:possible} [không phận bang Punjab]{violated_area>1}, nơi cảnh sát vừa bắt sáu người vi phạm lệnh giới nghiêm."
      - "[Sáng 24/11]{time>1}, [chiếc cường kích]{intruder>1} [bay lạc]{AirspaceViolation#1} vào [không phận Thổ Nhĩ Kỳ]{violated_area>1} [17 giây]{duration>1} rồi trúng tên lửa, một phi công thiệt mạng."
  Desertion:
    description: Soldiers abandon their unit without leave and do not mean to return.
    roles:
      deserter: who runs away
      unit: the unit or army left behind
      fled_to: where they go
    examples:
      - "[About 1,700 men]{deserter>1} have [deserted]{Desertion#1} from [the newly formed brigade]{unit>1}, investigators said, and its commander was dismissed shortly before it reached the deserted town."
      - "[Private Colin Rudge]{deserter>1}, who [went AWOL]{Desertion#1} from [the Mercian Regiment]{unit>1} and hid in [Portugal]{fled_to>1} for six years, was jailed for ten months on Wednesday."
      - "[The sergeant]{deserter>1} denied [desertion]{Desertion#1:negated} at his court martial, saying that he had been wounded and that his memory had deserted him after the blast."
      - "[Uganda]{fled_to>1} is sheltering [ninety Congolese soldiers]{deserter>1} who [abandoned their posts]{Desertion#1} in [the 34th Division]{unit>1} after going unpaid since March."
      - "[一名下士]{deserter>1}上月携枪从[驻江原道某部]{unit>1}[出逃]{Desertion#1}，躲进[附近山区]{fled_to>1}，三天后被宪兵抓获。"
      - "因军饷被克扣，[苏丹政府军]{unit>1}已有[数百名士兵]{deserter>1}[开小差]{Desertion#1}跑到[乍得]{fled_to>1}，两名军需官因此受到调查。"
      - "军方发言人否认[第72旅]{unit>1}有[军官]{deserter>1}[临阵脱逃]{Desertion#1:negated}，称部队是奉命后撤，并斥责造谣者才是舆论场上的逃兵。"
      - "[飞行员伊万·科瓦利]{deserter>1}[擅自离队]{Desertion#1}后辗转前往[哈萨克斯坦]{fled_to>1}，军事法院本周缺席判处他七年监禁。"
      - "[Hơn 150 binh sĩ]{deserter>1} thuộc [Tiểu đoàn 289]{unit>1} của Myanmar đã [đào ngũ]{Desertion#1} sang [Ấn Độ]{fled_to>1} sau khi doanh trại bị tấn công lúc rạng sáng."
      - "Tòa án quân sự tuyên phạt [Trần Văn Khải]{deserter>1} 18 tháng tù vì [bỏ trốn]{Desertion#1} khỏi [Trung đoàn 4]{unit>1} về [quê]{fled_to>1} rồi trộm xe máy của hàng xóm."
      - "Giới chỉ huy lo ngại [nhiều tân binh]{deserter>1} sẽ [bỏ ngũ]{Desertion#1:possible} nếu lương tiếp tục bị chậm, trong khi giá lương thực ở Bamako đã tăng 30%."
      - "[Lực lượng vệ binh Venezuela]{unit>1} mất [60 quân nhân]{deserter>1} trong đợt [đào ngũ]{Desertion#1} sang [Colombia]{fled_to>1} cuối tuần qua, khi đụng độ nổ ra trên cây cầu biên giới."
  阅兵:
    description: 军队列队行进，公开接受检阅。
    roles:
      受阅部队: 列队行进的官兵或装备
      检阅人: 检阅部队的人
      纪念事由: 为何而办
      地点: 在哪里举行
    examples:
      - "[President Adrien Vasseur]{检阅人>1} [reviewed]{阅兵#1} [6,500 troops]{受阅部队>1} on [the Champs-Élysées]{地点>1} for [Bastille Day]{纪念事由>1}, a day after ordering that the defence budget be reviewed."
      - "[Tanks and missile carriers]{受阅部队>1} [paraded]{阅兵#1} through [Warsaw]{地点>1} to mark [Armed Forces Day]{纪念事由>1}, and a dozen spectators were treated for heatstroke."
      - "[Kursk]{地点>1} has cancelled its [Victory Day]{纪念事由>1} [military parade]{阅兵#1:negated} after drones struck a fuel depot, although a children's fashion parade will go ahead."
      - "[The king]{检阅人>1} took the salute at a [march-past]{阅兵#1} by [three Gurkha battalions]{受阅部队>1} in [Aldershot]{地点>1} before presenting medals to eleven veterans."
      - "为庆祝[独立65周年]{纪念事由>1}，科特迪瓦7日在[布瓦凯]{地点>1}举行[阅兵]{阅兵#1}，[约5000名官兵]{受阅部队>1}参加，总统当天还赦免了一批囚犯。"
      - "[总统纳扎罗夫]{检阅人>1}在[杜尚别市中心广场]{地点>1}[检阅]{阅兵#1}了[三十个方队]{受阅部队>1}，他说即将到来的运动会也是对城市管理的一次检阅。"
      - "[建军节]{纪念事由>1}的[分列式]{阅兵#1:possible}定于下周在[内比都]{地点>1}举行，届时[装甲部队]{受阅部队>1}将首次亮相，周边道路已被封闭。"
      - "[48艘舰艇]{受阅部队>1}在[相模湾]{地点>1}接受[首相]{检阅人>1}[校阅]{阅兵#1}，岸上则有数百名市民集会反对增加防卫开支。"
      - "[Hơn 13.000 cán bộ, chiến sĩ]{受阅部队>1} [diễu binh]{阅兵#1} trên [đường Lê Duẩn]{地点>1} mừng [50 năm thống nhất đất nước]{纪念事由>1}, giúp doanh thu khách sạn khu trung tâm tăng gấp đôi."
      - "Lào tổ chức [duyệt binh]{阅兵#1} tại [quảng trường That Luang]{地点>1} nhân [Quốc khánh]{纪念事由>1} với sự tham gia của [40 khối quân nhân]{受阅部队>1}, một tuần sau khi quốc hội duyệt ngân sách mới."
      - "[Quốc vương Thái Lan]{检阅人>1} sẽ [duyệt]{阅兵#1:possible} [đội hình cận vệ hoàng gia]{受阅部队>1} ở [Bangkok]{地点>1} vào ngày 3/12, sau đó lên đường thăm các tỉnh bị ngập."
      - "Trong lễ [duyệt binh]{阅兵#1} [Ngày Cộng hòa]{纪念事由>1} ở [New Delhi]{地点>1}, [đội lạc đà biên phòng]{受阅部队>1} đi qua trước mặt [Tổng thống Meera Nair]{检阅人>1}, người vừa nhậm chức tháng trước."
  紧急升空:
    description: 战机接到警报后立即起飞应对
    roles:
      起飞方: 下令起飞的国家或部队
      出动飞机: 紧急起飞的己方飞机
      目标: 要应对的对方飞机或物体
      基地: 从哪里起飞
    examples:
      - "[The RAF]{起飞方>1} [scrambled]{紧急升空#1} [two Typhoons]{出动飞机>1} from [Lossiemouth]{基地>1} to shadow [a long-range bomber]{目标>1}, while airlines scrambled to reroute flights around Shetland."
      - "[An airliner]{目标>1} that lost radio contact prompted the [emergency launch]{紧急升空#1} of [Hungarian Gripens]{出动飞机>1} from [Kecskemét]{基地>1}, but it landed safely in Vienna."
      - "[No fighters]{出动飞机>1} were [scrambled]{紧急升空#1:negated} against [the balloon]{目标>1}, [the Latvian air force]{起飞方>1} said, because it had already crashed in a forest."
      - "[Four F-16s]{出动飞机>1} were [rushed into the air]{紧急升空#1} by [Poland]{起飞方>1} at dawn as [cruise missiles]{目标>1} neared the border during an attack on Lviv."
      - "发现[九架外国军机]{目标>1}靠近后，[韩国空军]{起飞方>1}的[多架战斗机]{出动飞机>1}从[大邱基地]{基地>1}[紧急升空]{紧急升空#1}，国防部随后致电对方表示抗议。"
      - "[挪威]{起飞方>1}14日令[两架F-35]{出动飞机>1}自[埃沃内斯]{基地>1}[紧急起飞]{紧急升空#1}，查证[一架不明飞机]{目标>1}；同一天，该国一枚探空火箭顺利升空。"
      - "[瑞士空军]{起飞方>1}表示，峰会期间一旦有[小型飞机]{目标>1}接近会场，[值班战机]{出动飞机>1}将立即[升空应对]{紧急升空#1:possible}。"
      - "警报骤响，[南部战区某旅]{起飞方>1}[两架歼击机]{出动飞机>1}随即[战斗起飞]{紧急升空#1}，直奔[抵近的侦察机]{目标>1}，带队长机事后荣立三等功。"
      - "[Nhật Bản]{起飞方>1} cho [tiêm kích F-15]{出动飞机>1} [xuất kích khẩn cấp]{紧急升空#1} từ [Naha]{基地>1} để giám sát [một máy bay không người lái]{目标>1}, khiến nhiều chuyến bay dân sự bị hoãn."
      - "[Chiếc Cessna mất liên lạc]{目标>1} buộc [sáu chiến đấu cơ]{出动飞机>1} của [không quân Mỹ]{起飞方>1} [cất cánh khẩn]{紧急升空#1}, trước khi nó rơi xuống vùng núi Virginia làm bốn người chết."
      - "[Romania]{起飞方>1} không [điều khẩn cấp]{紧急升空#1:negated} [tiêm kích]{出动飞机>1} từ [căn cứ Fetesti]{基地>1} đêm qua vì bão tuyết, nhưng đã ban bố tình trạng khẩn cấp ở hai huyện."
      - "Nhận tin [một máy bay chở khách]{目标>1} bị dọa đánh bom, [Singapore]{起飞方>1} lập tức [tung]{紧急升空#1} [hai chiếc F-16]{出动飞机>1} lên hộ tống, và nghi phạm bị bắt sau khi hạ cánh."
  扫雷排爆:
    description: 清除地雷、未爆炸弹等爆炸物，或使其失效。
    roles:
      作业方: 执行清除的人员或单位
      爆炸物: 被清除的地雷或炸弹
      面积: 清理了多大范围
      地点: 作业所在地
    examples:
      - "[Army engineers]{作业方>1} [defused]{扫雷排爆#1} [a 500-pound wartime bomb]{爆炸物>1} in [Plymouth]{地点>1} on Friday after 3,000 residents were evacuated, and the council moved to defuse anger over the delay."
      - "[Some 40 hectares]{面积>1} in [Battambang]{地点>1} have been [cleared]{扫雷排爆#1} of [landmines]{爆炸物>1} by [an all-female team]{作业方>1} since a farmer lost his leg there last spring."
      - "[Demining]{扫雷排爆#1:possible} of [1,200 square kilometres]{面积>1} around [Kherson]{地点>1} could take [Ukrainian sappers]{作业方>1} a decade, donors were told at a conference in Lausanne."
      - "[Two drifting sea mines]{爆炸物>1} were [neutralised]{扫雷排爆#1} off [Varna]{地点>1} by [navy divers]{作业方>1}, and the port reopened to coal ships from the region's mines."
      - "[边防某部官兵]{作业方>1}历时三年在[云南麻栗坡]{地点>1}[扫雷]{扫雷排爆#1}[57平方公里]{面积>1}，其间一名战士为保护战友身负重伤。"
      - "工人挖出的[一枚航空炸弹]{爆炸物>1}昨晚在[湾仔工地]{地点>1}被[警方爆炸品处理人员]{作业方>1}成功[拆除]{扫雷排爆#1}，旁边的旧楼拆除工程今日复工。"
      - "由于资金中断，[黎巴嫩南部]{地点>1}仍有[数万枚集束弹药]{爆炸物>1}未能[清除]{扫雷排爆#1:negated}，今年已有七名儿童被炸伤。"
      - "[维和工兵分队]{作业方>1}本月在[蓝线附近]{地点>1}[排除]{扫雷排爆#1}[地雷213枚]{爆炸物>1}，作业范围达[4000平方米]{面积>1}，联合国方面不排除延长其任期。"
      - "[Công binh tỉnh Quảng Trị]{作业方>1} đã [hủy nổ]{扫雷排爆#1} [quả bom nặng 227 kg]{爆炸物>1} tại [huyện Cam Lộ]{地点>1}, sau khi mưa lũ làm sạt lở bờ sông và để lộ thân bom."
      - "[Hơn 1.500 ha đất]{面积>1} ở [Vị Xuyên]{地点>1} được [Quân khu 2]{作业方>1} [rà phá]{扫雷排爆#1} [bom mìn]{爆炸物>1} xong, giúp hàng trăm hộ dân trở về trồng chè."
      - "[Đội xử lý lưu động]{作业方>1} sẽ [tháo gỡ]{扫雷排爆#1:possible} [12 quả đạn cối]{爆炸物>1} trong [sân trường]{地点>1} vào sáng mai, còn huyện họp bàn tháo gỡ khó khăn về chỗ học tạm."
      - "Ở [Cologne]{地点>1}, [ba quả bom thời Thế chiến II]{爆炸物>1} được [chuyên gia Đức]{作业方>1} [vô hiệu hóa]{扫雷排爆#1} trong một giờ, sau cuộc sơ tán 20.000 người."
  Nhập_ngũ:
    description: Một người vào quân đội, do tình nguyện hoặc theo lệnh gọi.
    roles:
      tân_binh: người vào quân đội
      đơn_vị: quân chủng hoặc đơn vị tiếp nhận
      quê_quán: nơi họ ra đi
      thời_điểm: lúc vào quân đội
    examples:
      - "[Dale Prentice]{tân_binh>1}, of [Akron]{quê_quán>1}, [enlisted]{Nhập_ngũ#1} in [the Marines]{đơn_vị>1} in [2009]{thời_điểm>1} after the tyre plant closed, and has now enlisted his neighbours in a campaign to reopen it."
      - "[The Latvian army]{đơn_vị>1} [conscripted]{Nhập_ngũ#1} [480 young men]{tân_binh>1} in [July]{thời_điểm>1}, while a dozen others were fined for ignoring their papers."
      - "[The singer]{tân_binh>1} will [begin his military service]{Nhập_ngũ#1:possible} with [an infantry division]{đơn_vị>1} on [December 12]{thời_điểm>1}, his agency said, sending its shares down 6 percent."
      - "[Twin sisters]{tân_binh>1} from [Dunedin]{quê_quán>1} [joined up]{Nhập_ngũ#1} [last spring]{thời_điểm>1}, choosing [the navy]{đơn_vị>1} because its sailors had rescued their father from a sinking trawler."
      - "[9月16日]{thời_điểm>1}，来自[临沂]{quê_quán>1}的[320名青年]{tân_binh>1}光荣[入伍]{Nhập_ngũ#1}，当地政府向每户家庭发放了慰问金。"
      - "[赵一鸣]{tân_binh>1}[大学毕业那年]{thời_điểm>1}[参军]{Nhập_ngũ#1}来到[火箭军某旅]{đơn_vị>1}，去年在比武中夺冠，他的弟弟则加入了外卖大军。"
      - "因视力不达标，[安徽阜阳]{quê_quán>1}小伙[孙浩]{tân_binh>1}[今年春季]{thời_điểm>1}没能[当兵]{Nhập_ngũ#1:negated}，他随后贷款开了一家修车铺。"
      - "[以色列国防军]{đơn_vị>1}[上月]{thời_điểm>1}[征召]{Nhập_ngũ#1}了[约900名神学院学生]{tân_binh>1}，引发数千人在耶路撒冷堵路示威。"
      - "[Sáng 13/2]{thời_điểm>1}, [hơn 4.000 thanh niên]{tân_binh>1} [Hà Nội]{quê_quán>1} lên đường [nhập ngũ]{Nhập_ngũ#1}, trong đó nhiều người vừa tốt nghiệp đại học hoặc mới cưới vợ."
      - "[Ông Bùi Đình Cẩn]{tân_binh>1 quân_nhân>2}, quê [Thái Bình]{quê_quán>1}, [đi bộ đội]{Nhập_ngũ#1} [năm 1971]{thời_điểm>1} vào [Sư đoàn 325]{đơn_vị>1}, bị thương ở Quảng Trị rồi [phục viên]{Xuất_ngũ#2} về làm ruộng."
      - "Tiền đạo [Park Min-jae]{tân_binh>1} sẽ phải [tòng quân]{Nhập_ngũ#1:possible} vào [cuối năm nay]{thời_điểm>1} sau khi đội nhà thua trận chung kết, dù anh vừa đầu quân cho một câu lạc bộ Đức."
      - "[Lữ đoàn 146]{đơn_vị>1} [năm nay]{thời_điểm>1} [tuyển quân]{Nhập_ngũ#1} được [210 chiến sĩ mới]{tân_binh>1} từ [Phú Yên]{quê_quán>1}, và tặng sổ tiết kiệm cho những gia đình khó khăn."
  Xuất_ngũ:
    description: Quân nhân rời quân đội hợp lệ khi hết hạn phục vụ hoặc được cho về.
    roles:
      quân_nhân: người rời quân đội
      đơn_vị_cũ: nơi họ từng phục vụ
      cấp_bậc: quân hàm lúc rời đi
      thời_gian_tại_ngũ: đã phục vụ bao lâu
    examples:
      - "[Maria Keane]{quân_nhân>1} was honourably [discharged]{Xuất_ngũ#1} from [the Army]{đơn_vị_cũ>1} as [a staff sergeant]{cấp_bậc>1} after [eleven years]{thời_gian_tại_ngũ>1}, a week after being discharged from hospital."
      - "Wives rallied in Kyiv on Sunday to demand the [demobilisation]{Xuất_ngũ#1:possible} of [soldiers]{quân_nhân>1} who have served [36 months]{thời_gian_tại_ngũ>1}, a clause that lawmakers dropped in April."
      - "Having [left]{Xuất_ngũ#1} [the Royal Engineers]{đơn_vị_cũ>1} with the rank of [captain]{cấp_bậc>1}, [Owen Pryce]{quân_nhân>1} founded a bridge repair firm that now employs sixty veterans."
      - "Fans gathered at dawn as [the actor]{quân_nhân>1} [completed his service]{Xuất_ngũ#1} with [the 5th Infantry Division]{đơn_vị_cũ>1}, ending [18 months]{thời_gian_tại_ngũ>1} in uniform during which two of his films came out."
      - "在[西藏军区某团]{đơn_vị_cũ>1}服役[十二年]{thời_gian_tại_ngũ>1}的[二级上士]{cấp_bậc>1}[马国栋]{quân_nhân>1}1日[退伍]{Xuất_ngũ#1}，临行前向驻地小学捐了两万元。"
      - "[刘振海]{quân_nhân>1}以[少校]{cấp_bậc>1}军衔从[空军]{đơn_vị_cũ>1}[转业]{Xuất_ngũ#1}后当上社区书记，去年还帮助三十多名下岗工人转业做起了电商。"
      - "因战事吃紧，[已服役两年的义务兵]{quân_nhân>1}今冬不得[复员]{Xuất_ngũ#1:negated}，国防部同时宣布将前线津贴提高三成。"
      - "[武警某支队]{đơn_vị_cũ>1}[86名老兵]{quân_nhân>1}昨天[脱下军装]{Xuất_ngũ#1}，结束[五年]{thời_gian_tại_ngũ>1}军旅生涯，其中多人参加过今夏的抗洪救援。"
      - "[Gần 500 chiến sĩ]{quân_nhân>1} của [Sư đoàn 5]{đơn_vị_cũ>1} [xuất ngũ]{Xuất_ngũ#1} sáng 15/1 sau [24 tháng]{thời_gian_tại_ngũ>1}, và nhiều người được doanh nghiệp tuyển dụng ngay tại cổng doanh trại."
      - "[Ra quân]{Xuất_ngũ#1} với quân hàm [trung sĩ]{cấp_bậc>1}, [anh Hồ Văn Lực]{quân_nhân>1} vay 200 triệu đồng mở trại dê, đúng dịp xã ra quân làm đường nông thôn."
      - "[Nam ca sĩ]{quân_nhân>1} dự kiến [giải ngũ]{Xuất_ngũ#1:possible} khỏi [thủy quân lục chiến]{đơn_vị_cũ>1} vào tháng 6 và phát hành album mới ngay trong mùa hè."
      - "Sau [20 năm]{thời_gian_tại_ngũ>1} ở [Bộ đội Biên phòng]{đơn_vị_cũ>1}, [bà Nông Thị Mai]{quân_nhân>1} [rời quân ngũ]{Xuất_ngũ#1} khi đang là [thiếu tá]{cấp_bậc>1} rồi được bầu làm trưởng bản."
