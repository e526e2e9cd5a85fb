- story: b31
  articles:
    - language: en
      date: 2025-01-15
      text: |
        Masked gang [robs]{Crime.Theft#1=robbery} Markham jeweller in 90 seconds
        Five masked men armed with hammers [stole]{Crime.Theft#2=robbery} about C$1.2 million in gold from a mall jewellery store north of Toronto on Tuesday evening, York Regional Police said.
        The group [smashed]{Disaster.Damage#3=cases} a dozen display cases at Golden Lotus Jewellery shortly before closing time. A 61-year-old security guard who tried to block the exit was [struck]{Conflict.Attack#4=assault} on the head and suffered minor [injuries]{Life.Injury#5=guard}.
        No [arrests]{Justice.Arrest#6:negated=noarrest} have been made. The getaway car, a grey SUV, had been [stolen]{Crime.Theft#7=car} from a Brampton driveway last week.
    - language: zh
      date: 2025-01-16
      text: |
        加拿大万锦华人金店遭[抢劫]{Crime.Theft#1=robbery} 损失逾百万加元
        当地时间14日晚7时40分左右，加拿大多伦多以北万锦市一家商场内的金莲珠宝行遭5名蒙面男子[洗劫]{Crime.Theft#2=robbery}，全程仅约一分半钟。
        店主黄女士说，为迎接春节，店里刚备足金饰，劫匪进门便用铁锤[砸碎]{Disaster.Damage#3=cases}柜台。一名六旬保安上前阻拦时头部[受伤]{Life.Injury#4=guard}，所幸没有生命危险。
        约克区警方正调取监控展开[调查]{Justice.Investigation#5=probe}，当地华商会呼吁商场在节日期间加强巡逻。
    - language: vi
      date: 2025-01-17
      text: |
        Canada [bắt]{Justice.Arrest#1=arrest} ba nghi phạm [cướp]{Crime.Theft#2=robbery} tiệm vàng
        Cảnh sát vùng York, tỉnh Ontario ngày 16/1 [bắt]{Justice.Arrest#3=arrest} ba thanh niên 17-22 tuổi bị nghi tham gia vụ [cướp]{Crime.Theft#4=robbery} tiệm Golden Lotus ở thành phố Markham tối 14/1.
        Khi [khám xét]{Justice.Investigation#5=search} một căn hộ ở Toronto, họ thu hồi được khoảng một phần ba số nữ trang trị giá 1,2 triệu CAD. Hai nghi phạm còn lại vẫn đang lẩn trốn.
        Video từ camera an ninh cho thấy nhóm này dùng búa [đánh]{Conflict.Attack#6=assault} một bảo vệ 61 tuổi, khiến ông [bị thương]{Life.Injury#7=guard} và phải khâu tám mũi.
- story: b32
  articles:
    - language: en
      date: 2025-04-07
      text: |
        Thieves tunnel into Markham watch shop
        Burglars cut through the wall of a vacant restaurant and [made off]{Crime.Theft#1=burglary} with about 140 luxury watches from a shop in Markham, Ontario, early on Sunday, police said.
        The [break-in]{Crime.Theft#2=burglary} at Everbright Timepieces went unnoticed for six hours because the alarm cables had been [severed]{Disaster.Damage#3=alarm}. Owner Raymond Kwok put his loss at C$3 million and said much of the stock belonged to customers.
        Nobody was [hurt]{Life.Injury#4:negated=nohurt}. Detectives are [investigating]{Justice.Investigation#5=probe} a man who [rented]{Business.Payment#6=rent} the unit next door in March under a false name.
    - language: zh
      date: 2025-04-08
      text: |
        窃贼凿墙入室 加拿大一表行140块名表[被盗]{Crime.Theft#1=burglary}
        加拿大约克区警方7日通报，万锦市永明表行6日凌晨发生[盗窃]{Crime.Theft#2=burglary}案，失物总值约300万加元，事件中无人[受伤]{Life.Injury#3:negated=nohurt}。
        据介绍，作案者事先[破坏]{Disaster.Damage#4=alarm}了报警线路，再从隔壁空置餐馆打洞进入库房。店主郭先生当天上午开门时发现保险柜已空，随即[报警]{Contact.Message#5=call}。
        警方表示，案件仍在[侦办]{Justice.Investigation#6=probe}，已将手表序列号录入数据库，并提醒市民留意来路不明的低价名表。
    - language: vi
      date: 2025-04-08
      text: |
        Khoét tường [trộm]{Crime.Theft#1=burglary} đồng hồ như phim ở Canada
        Một nhóm ít nhất ba người đã [lấy trộm]{Crime.Theft#2=burglary} khoảng 140 chiếc đồng hồ hạng sang tại cửa hàng Everbright ở Markham, ngoại ô Toronto vào rạng sáng 6-4.
        Theo kết quả [điều tra]{Justice.Investigation#3=probe} ban đầu, từ tháng trước một người đàn ông đã [trả]{Business.Payment#4=rent} tiền thuê mặt bằng sát vách, nói là để sửa sang làm quán ăn nên tiếng khoan không khiến ai nghi ngờ.
        Chủ cửa hàng Raymond Kwok, người [báo]{Contact.Message#5=call} cảnh sát sáng hôm đó, hứa sẽ [bồi thường]{Business.Payment#6:possible=comp} cho những khách đang ký gửi đồng hồ.
- story: b33
  articles:
    - language: en
      date: 2024-02-26
      text: |
        Roadside bomb [kills]{Life.Death#1=deaths} four policemen in Quetta
        A bomb hidden in a parked motorcycle [exploded]{Conflict.Attack#2=bombing} beside a police truck in the southwestern Pakistani city of Quetta on Monday, [killing]{Life.Death#3=deaths} four officers and [wounding]{Life.Injury#4=hurt} 13 people, officials said.
        The [blast]{Conflict.Attack#5=bombing} on Sariab Road came during the morning rush and [wrecked]{Disaster.Damage#6=shops} a row of fruit shops, senior superintendent Naveed Kakar said. No group immediately claimed responsibility.
        Two soldiers were [shot]{Conflict.Attack#7=earlier} [dead]{Life.Death#8=soldiers} at a checkpoint elsewhere in Balochistan province last week, in an [ambush]{Conflict.Attack#9=earlier} blamed on separatists.
    - language: zh
      date: 2024-02-27
      text: |
        巴基斯坦奎达警车遇[袭]{Conflict.Attack#1=bombing} 已致6人[死亡]{Life.Death#2=deaths}
        巴基斯坦警方27日说，西南部俾路支省首府奎达26日上午发生的炸弹[袭击]{Conflict.Attack#3=bombing}已造成5名警察和1名路人[死亡]{Life.Death#4=deaths}，另有11人[受伤]{Life.Injury#5=hurt}。
        拆弹部门表示，约8公斤炸药被藏在路边一辆摩托车内，在警车经过时被遥控[引爆]{Conflict.Attack#6=bombing}，附近7家店铺[受损]{Disaster.Damage#7=shops}。
        安全部队当晚在市郊展开[搜查]{Justice.Investigation#8=raids}，[逮捕]{Justice.Arrest#9=arrest}9名嫌疑人。省政府发表声明，对这一行径予以强烈谴责。
    - language: vi
      date: 2024-02-28
      text: |
        Pakistan [bắt]{Justice.Arrest#1=arrest} 9 người sau vụ [đánh bom]{Conflict.Attack#2=bombing} xe cảnh sát
        Lực lượng an ninh Pakistan đã [đột kích]{Justice.Investigation#3=raids} nhiều ngôi nhà ở ngoại ô Quetta và [bắt giữ]{Justice.Arrest#4=arrest} 9 nghi phạm liên quan vụ [tấn công]{Conflict.Attack#5=bombing} khiến 6 người [thiệt mạng]{Life.Death#6=deaths} hôm 26/2.
        Một quan chức giấu tên cho biết camera giao thông ghi được cảnh hai thanh niên dựng xe máy bên đường khoảng 20 phút trước đó. Hơn 10 người [bị thương]{Life.Injury#7=hurt} vẫn đang điều trị.
        Chính quyền tỉnh Balochistan hôm qua [cấm]{Politics.Ban#8=ban} đi xe máy hai người trong thành phố suốt 15 ngày.
- story: b34
  articles:
    - language: en
      date: 2024-06-08
      text: |
        Grenade [attack]{Conflict.Attack#1=grenade} on Quetta livestock market leaves two [dead]{Life.Death#2=deaths}
        Men on a motorcycle [hurled]{Conflict.Attack#3=grenade} two grenades into a crowded cattle market on the edge of Quetta on Friday night, [killing]{Life.Death#4=deaths} two traders, Pakistani police said.
        Nineteen people were [wounded]{Life.Injury#5=hurt} and [rushed]{Movement.Transport#6=hospital} to the Civil Hospital, many of them in rickshaws. The market was packed with families ahead of the Eid al-Adha holiday.
        Police are [investigating]{Justice.Investigation#7=probe} whether the [attack]{Conflict.Attack#8=grenade} was the work of an extortion gang that had [written]{Contact.Message#9=threat} to the market's operator in May demanding money.
    - language: zh
      date: 2024-06-08
      text: |
        巴基斯坦西南部一集市遭手榴弹[袭击]{Conflict.Attack#1=grenade}
        巴基斯坦俾路支省奎达市东郊一处牲畜市场7日晚遭到[袭击]{Conflict.Attack#2=grenade}，造成至少2人[死亡]{Life.Death#3=deaths}、21人[受伤]{Life.Injury#4=hurt}，伤者中有4名儿童。
        目击者告诉当地媒体，两名男子骑摩托车驶近市场入口，向人群[投掷]{Conflict.Attack#5=grenade}手榴弹后逃离，受惊的牛羊四处乱窜，现场一片混乱。伤者已被[送往]{Movement.Transport#6=hospital}市内医院。
        目前尚无组织宣称负责。警方已暂时[关闭]{Business.Closure#7=shut}该市场，并在出城道路增设检查站。
    - language: vi
      date: 2024-06-09
      text: |
        Tiểu thương Quetta [biểu tình]{Conflict.Protest#1=protest} sau vụ [ném]{Conflict.Attack#2=grenade} lựu đạn
        Hàng trăm người buôn gia súc ngày 8-6 đã [biểu tình]{Conflict.Protest#3=protest}, chặn quốc lộ ở thành phố Quetta, tây nam Pakistan để đòi chính quyền bảo vệ.
        Tối hôm trước, khu chợ của họ bị hai kẻ đi xe máy [tấn công]{Conflict.Attack#4=grenade}, làm 3 người [chết]{Life.Death#5=deaths} và 20 người [bị thương]{Life.Injury#6=hurt}. Chợ phải [đóng cửa]{Business.Closure#7=shut} đúng vào dịp đông khách nhất năm.
        Cảnh sát cho hay đang [điều tra]{Justice.Investigation#8=probe} một băng nhóm bảo kê từng [gửi]{Contact.Message#9=threat} thư đe dọa ban quản lý hồi tháng trước.
- story: b35
  articles:
    - language: en
      date: 2023-01-24
      text: |
        Cloudmere to [cut]{Business.Layoff#1:possible=cuts} 1,800 jobs as software demand cools
        Seattle software maker Cloudmere said on Tuesday it would [lay off]{Business.Layoff#2:possible=cuts} about 1,800 employees, or 12% of its workforce, by the end of March.
        "We [hired]{Personnel.Appointment#3=hiring} for a boom that did not last, and that is on me," chief executive Priya Raman [wrote]{Contact.Message#4=memo} to staff. Sales and recruiting teams will be hit hardest, and those affected will be [paid]{Business.Payment#5:possible=severance} 16 weeks of severance.
        The company's shares, which [lost]{Business.Fall#6=slump} half their value in 2022, [rose]{Business.Rise#7=shares} 6% in afternoon trading.
    - language: zh
      date: 2023-01-25
      text: |
        美国软件公司克劳德米尔将[裁员]{Business.Layoff#1:possible=cuts}12%
        美国企业软件商克劳德米尔当地时间周二宣布，计划在一季度内[裁减]{Business.Layoff#2:possible=cuts}约1800个岗位，预计每年可节省开支3亿美元。
        首席执行官普里娅·拉曼在[致]{Contact.Message#3=memo}全体员工的邮件中承认，公司在[疫情]{Disaster.Outbreak#4=covid}期间[招聘]{Personnel.Appointment#5=hiring}过快，员工总数两年内几乎翻番，而客户如今纷纷收紧预算。
        消息公布后，这家总部位于西雅图的公司股价当天收[涨]{Business.Rise#6=shares}5.4%。其上海研发中心是否受到波及，目前尚不清楚。
    - language: vi
      date: 2023-01-26
      text: |
        Thêm một hãng công nghệ Mỹ sắp [sa thải]{Business.Layoff#1:possible=cuts} hàng loạt
        Cloudmere, công ty phần mềm có 15.000 nhân viên, hôm 24/1 cho biết sẽ [cắt giảm]{Business.Layoff#2:possible=cuts} 1.800 người, chủ yếu ở bộ phận kinh doanh và nhân sự.
        Mỗi người dự kiến được [trả]{Business.Payment#3:possible=severance} 16 tuần lương cùng sáu tháng bảo hiểm y tế. Nhiều kỹ sư nước ngoài tại Seattle lo lắng vì thị thực chỉ cho họ 60 ngày để tìm chỗ làm mới.
        Năm ngoái, cổ phiếu Cloudmere [mất]{Business.Fall#4=slump} một nửa giá trị, khiến ban điều hành chịu sức ép lớn từ các cổ đông.
- story: b36
  articles:
    - language: en
      date: 2023-10-12
      text: |
        Cloudmere [shuts]{Business.Closure#1=closure} Austin unit, [lays off]{Business.Layoff#2=cuts} 650
        Cloudmere [closed]{Business.Closure#3=closure} its video conferencing division in Austin, Texas, on Wednesday and [dismissed]{Business.Layoff#4=cuts} all 650 people who worked there, according to a notice filed with the state.
        Several employees said they learned of the [layoffs]{Business.Layoff#5=cuts} when their badges stopped working. The unit grew out of Parlo, a startup that the Seattle company [bought]{Business.Purchase#6=parlo} for $900 million in 2021 but never made profitable.
        Division president Greg Halvorsen has [left]{Personnel.Departure#7=head} the company, a spokeswoman confirmed. The stock [slipped]{Business.Fall#8=shares} 2% on Thursday.
    - language: zh
      date: 2023-10-12
      text: |
        克劳德米尔[关停]{Business.Closure#1=closure}视频会议业务 650人被[裁]{Business.Layoff#2=cuts}
        美国软件企业克劳德米尔11日证实，已[关闭]{Business.Closure#3=closure}设在得克萨斯州奥斯汀的视频会议部门，并于当天[解雇]{Business.Layoff#4=cuts}该部门全部员工。
        这项业务源自公司两年前斥资9亿美元[收购]{Business.Purchase#5=parlo}的初创企业帕洛。随着企业员工重返办公室，其上半年收入同比[下滑]{Business.Fall#6=revenue}四成。
        公司表示，现有客户可继续使用服务至明年3月，节省下来的资金将[投入]{Business.Investment#7:possible=ai}人工智能产品研发。
    - language: vi
      date: 2023-10-13
      text: |
        Nhân viên Cloudmere [kiện]{Justice.Lawsuit#1=suit} công ty vì bị [sa thải]{Business.Layoff#2=cuts} đột ngột
        Một nhóm cựu nhân viên ngày 12-10 đã [khởi kiện]{Justice.Lawsuit#3=suit} hãng phần mềm Mỹ Cloudmere tại tòa liên bang ở Texas, cho rằng họ không được báo trước 60 ngày như luật định.
        Một ngày trước đó, hãng [giải thể]{Business.Closure#4=closure} mảng họp trực tuyến tại Austin và [cho thôi việc]{Business.Layoff#5=cuts} 650 người. Lãnh đạo mảng này, ông Greg Halvorsen, cũng đã [ra đi]{Personnel.Departure#6=head}.
        "Tôi đến văn phòng như mọi ngày và thẻ không mở được cửa nữa", một nguyên đơn kể. Cloudmere từ chối bình luận.
- story: b37
  articles:
    - language: en
      date: 2025-07-09
      text: |
        [Landslide]{Disaster.Natural#1=slide} [kills]{Life.Death#2=deaths} five near Vietnam's Sa Pa resort
        A hillside [gave way]{Disaster.Natural#3=slide} above a hamlet near the tourist town of Sa Pa early on Tuesday, [killing]{Life.Death#4=deaths} five people as they slept, Vietnam's disaster agency said on Wednesday.
        Four houses were [destroyed]{Disaster.Damage#5=homes} in Ta Van commune, in the northern province of Lao Cai, after a night of torrential [rain]{Disaster.Storm#6=rain}. Soldiers with sniffer dogs are [searching]{Response.Rescue#7=search} the mud for a missing six-year-old girl.
        Officials have [moved]{Response.Evacuation#8=evac} 45 families to a school because of fresh cracks in the slope.
    - language: zh
      date: 2025-07-10
      text: |
        越南老街省山体[滑坡]{Disaster.Natural#1=slide}致6人[死亡]{Life.Death#2=deaths}
        据越南媒体10日报道，经过两天[搜寻]{Response.Rescue#3=search}，救援人员已在老街省沙坝附近的[滑坡]{Disaster.Natural#4=slide}现场找到最后一名失踪女童的遗体，此次[灾害]{Disaster.Natural#5=slide}共造成6人[遇难]{Life.Death#6=deaths}、3人[受伤]{Life.Injury#7=hurt}。
        7日夜间至8日凌晨，当地遭遇[暴雨]{Disaster.Storm#8=rain}，6小时降水量超过180毫米，大量土石冲入达万乡一处村寨。
        老街省政府已向每名遇难者的家属[发放]{Response.Aid#9=aid}2500万越南盾救助金，并着手为村民另选安置地点。
    - language: vi
      date: 2025-07-08
      text: |
        [Sạt lở]{Disaster.Natural#1=slide} lúc rạng sáng ở Lào Cai, ba người [chết]{Life.Death#2=deaths}
        Khoảng 3h hôm nay, sau nhiều giờ [mưa lớn]{Disaster.Storm#3=rain}, quả đồi phía sau một bản ở xã Tả Van bất ngờ [sạt]{Disaster.Natural#4=slide} xuống, làm [sập]{Disaster.Damage#5=homes} bốn căn nhà.
        Đến trưa, nhà chức trách ghi nhận ba người [tử vong]{Life.Death#6=deaths}, ba người [bị thương]{Life.Injury#7=hurt} và ba người mất tích. Hơn 150 bộ đội, dân quân đang [tìm kiếm]{Response.Rescue#8=search} bằng cuốc xẻng vì máy xúc chưa vào được.
        "Tôi chỉ kịp bế con chạy ra ngoài", anh Giàng A Páo kể. Xã đã [di dời]{Response.Evacuation#9=evac} 45 hộ tới trường tiểu học.
- story: b38
  articles:
    - language: en
      date: 2025-07-09
      text: |
        Road crew buried by [landslide]{Disaster.Natural#1=slide} in central Vietnam
        Three construction workers [died]{Life.Death#2=deaths} when a [landslide]{Disaster.Natural#3=slide} swept across the Bao Loc Pass in Vietnam's Central Highlands on Tuesday afternoon, state media reported.
        The men were clearing a drain during a [downpour]{Disaster.Storm#4=rain} when rock and red earth fell from a durian plantation above them. A fourth worker was [dug out]{Response.Rescue#5=saved} alive with a [broken]{Life.Injury#6=hurt} leg.
        Police in Lam Dong province have [closed]{Business.Closure#7=road} the pass, the main route between Ho Chi Minh City and Da Lat, until at least Friday.
    - language: zh
      date: 2025-07-09
      text: |
        越南林同省公路[塌方]{Disaster.Natural#1=slide} 3名工人[遇难]{Life.Death#2=deaths}
        越南林同省政府9日通报，该省保禄山口8日15时许发生山体[滑坡]{Disaster.Natural#3=slide}，正在路边作业的4名养护工人被埋，其中3人[死亡]{Life.Death#4=deaths}，1人[获救]{Response.Rescue#5=saved}。
        约2000立方米土石覆盖了整个路面，一台挖掘机和一辆卡车被[砸毁]{Disaster.Damage#6=vehicles}。事发路段现已[封闭]{Business.Closure#7=road}，前往大叻的车辆需绕行约60公里。
        该省已要求有关部门[调查]{Justice.Investigation#8:possible=probe}坡顶果园是否存在违规开垦问题，并于本月内提交报告。
    - language: vi
      date: 2025-07-08
      text: |
        Đèo Bảo Lộc [sạt lở]{Disaster.Natural#1=slide}, vùi lấp nhóm công nhân
        Chiều 8-7, trong cơn [mưa lớn]{Disaster.Storm#2=rain}, hàng ngàn khối đất đá từ ta luy dương [đổ ập]{Disaster.Natural#3=slide} xuống quốc lộ 20, đoạn giữa đèo Bảo Lộc (Lâm Đồng), nơi bốn công nhân đang khơi rãnh thoát nước.
        Đến 21h, hai người được xác định đã [tử vong]{Life.Death#4=deaths}, một người chưa rõ tung tích. Anh Trần Văn Hiếu, 29 tuổi, được đồng nghiệp [cứu]{Response.Rescue#5=saved} ra trong tình trạng [gãy]{Life.Injury#6=hurt} chân.
        Một xe tải và một máy đào [hư hỏng]{Disaster.Damage#7=vehicles} nặng. Cảnh sát giao thông đã [đóng]{Business.Closure#8=road} đèo ở cả hai chiều.
- story: b39
  articles:
    - language: en
      date: 2024-08-13
      text: |
        Workers [strike]{Conflict.Protest#1=strike} at Mexican auto parts plant
        About 3,200 workers [walked out]{Conflict.Protest#2=strike} at the Norvex wiring harness plant in Puebla on Tuesday, hanging red and black flags on the gates after wage [talks]{Contact.Meeting#3=talks} broke down overnight.
        Their union wants pay [raised]{Business.Rise#4:possible=raise} by 14%, twice what the company has offered. "Tortillas, rent, the bus, everything costs more," said union leader Graciela Montano.
        It is the first [stoppage]{Conflict.Protest#5=strike} at the site since a nine-day [strike]{Conflict.Protest#6=strike2017} in 2017. Norvex supplies three carmakers, which hold only a few days of stock.
    - language: zh
      date: 2024-08-14
      text: |
        墨西哥一汽车零部件厂3000余人[罢工]{Conflict.Protest#1=strike}
        墨西哥诺维克斯公司位于普埃布拉的线束工厂13日上午爆发[罢工]{Conflict.Protest#2=strike}，生产线全部停转。此前，劳资双方进行了长达11个小时的[谈判]{Contact.Meeting#3=talks}，但未能[达成]{Contact.Agreement#4:negated=nodeal}协议。
        工会要求[加薪]{Business.Rise#5:possible=raise}14%，理由是公司去年利润[增长]{Business.Rise#6=profit}了三成，而一线工人日薪仍不足20美元。
        该厂产品约八成供应美国市场。业内人士担心，若僵局持续一周以上，多家整车厂可能被迫[停产]{Business.Closure#7:possible=halt}。
    - language: vi
      date: 2024-08-15
      text: |
        [Đình công]{Conflict.Protest#1=strike} ở Mexico đe dọa chuỗi cung ứng ôtô
        Cuộc [đình công]{Conflict.Protest#2=strike} của 3.200 công nhân nhà máy dây điện Norvex tại bang Puebla, bắt đầu hôm 13/8, đã bước sang ngày thứ ba mà chưa có lối thoát.
        Công đoàn giữ nguyên yêu cầu [tăng]{Business.Rise#3:possible=raise} lương 14%, trong khi chủ doanh nghiệp chỉ chấp nhận một nửa mức này. Cổ phiếu Norvex đã [giảm]{Business.Fall#4=shares} 9% sau hai phiên.
        Bộ Lao động Mexico cho biết hai bên sẽ [họp]{Contact.Meeting#5:possible=mediation} với hòa giải viên vào thứ sáu. Một số hãng xe cảnh báo có thể phải [dừng sản xuất]{Business.Closure#6:possible=halt} từ tuần sau.
- story: b40
  articles:
    - language: en
      date: 2024-08-14
      text: |
        Dockers' [strike]{Conflict.Protest#1=strike} snarls Mexico's busiest port
        Trucks queued for 15 kilometres outside Manzanillo on Wednesday as a [strike]{Conflict.Protest#2=strike} by 900 dockworkers shut down the Pacific port's largest container terminal for a second day.
        The workers [downed tools]{Conflict.Protest#3=strike} on Tuesday, hours after a 34-year-old colleague was [killed]{Life.Death#4=docker} when a crane cable [snapped]{Disaster.Accident#5=crane}. They want terminal manager Esteban Rivas [removed]{Personnel.Departure#6:possible=manager} and an end to 16-hour shifts.
        Operator Terminales del Poniente said it was cooperating with a labour ministry [investigation]{Justice.Investigation#7=probe} and urged the union to return to work.
    - language: zh
      date: 2024-08-15
      text: |
        墨西哥曼萨尼约港工人[罢工]{Conflict.Protest#1=strike} 十余艘货轮滞留
        墨西哥最大集装箱港口曼萨尼约港约900名码头工人自13日起举行[罢工]{Conflict.Protest#2=strike}，截至14日晚已有12艘货轮在锚地等候，其中多艘载有中国货物。
        事件起因是13日凌晨的一起吊装[事故]{Disaster.Accident#3=crane}，一名工人当场[身亡]{Life.Death#4=docker}。工会称，此前曾两次[致函]{Contact.Message#5=letters}码头运营方反映设备老化问题，均未得到答复。
        有货代企业提醒，上海至墨西哥航线的运价近期可能[上涨]{Business.Rise#6:possible=freight}，出口商应预留更多时间。
    - language: vi
      date: 2024-08-15
      text: |
        Cảng lớn nhất Mexico tê liệt vì công nhân [ngừng việc]{Conflict.Protest#1=strike}
        Khoảng 900 công nhân bốc xếp ở cảng Manzanillo đã [đình công]{Conflict.Protest#2=strike} từ ngày 13-8, sau khi một đồng nghiệp [tử vong]{Life.Death#3=docker} trong vụ [tai nạn]{Disaster.Accident#4=crane} đứt cáp cần cẩu.
        Họ tuyên bố chỉ làm việc trở lại nếu giám đốc bến cảng bị [cách chức]{Personnel.Departure#5:possible=manager} và toàn bộ thiết bị được kiểm định. Bộ Lao động nước này đang [điều tra]{Justice.Investigation#6=probe} sự việc.
        Manzanillo là cửa ngõ chính của hàng Việt Nam vào Mexico, nên các doanh nghiệp thủy sản được khuyến cáo theo dõi sát lịch tàu.
