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
    - language: en
      date: 2025-01-14
      text: |
        Police respond to [robbery]{Crime.Theft#1=robbery} at Markham mall
        Several suspects fled in an SUV after a [smash-and-grab]{Crime.Theft#2=robbery} at a jewellery store tonight, York police said. One man was slightly [hurt]{Life.Injury#3=guard}, and no one has been [arrested]{Justice.Arrest#4:negated=noarrest}.
    - language: zh
      date: 2025-01-20
      text: |
        万锦金店[劫案]{Crime.Theft#1=robbery}第四名嫌犯在机场[落网]{Justice.Arrest#2=fourth}
        加拿大约克区警方20日说，一名23岁男子前一天在多伦多皮尔逊机场准备登机时[被捕]{Justice.Arrest#3=fourth}。警方相信，持锤[殴打]{Conflict.Attack#4=assault}保安的正是此人。
        先前[落网]{Justice.Arrest#5=arrest}的三人已被[起诉]{Justice.Charge#6=charge}，其中17岁的少年获准[保释]{Justice.Release#7=bail}。警员在[搜查]{Justice.Investigation#8=search}他们藏身的公寓时，除金饰外还找到一批钻戒，经查来自去年11月密西沙加的另一起珠宝店[抢劫]{Crime.Theft#9=november}案。那辆[被盗]{Crime.Theft#10=car}的灰色越野车则被遗弃在一处停车场。
        金莲珠宝行已换掉[被砸]{Disaster.Damage#11=cases}的柜台，赶在春节前恢复营业。“东西被[抢]{Crime.Theft#12=robbery}了还有保险，老人家为我们[受伤]{Life.Injury#13=guard}，我心里过不去。”店主黄女士说。商场商户已为这名保安[捐款]{Response.Aid#14=gift}1.8万加元。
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
    - language: zh
      date: 2025-04-06
      text: |
        万锦一钟表店[失窃]{Crime.Theft#1=burglary}
        万锦市一家华人经营的钟表店今晨被发现遭人入室[盗窃]{Crime.Theft#2=burglary}，数十块手表不翼而飞。警方已到场[调查]{Justice.Investigation#3=probe}。
    - language: vi
      date: 2025-04-12
      text: |
        Lộ tung tích vì rao chiếc đồng hồ [ăn cắp]{Crime.Theft#1=burglary}
        Cảnh sát Canada ngày 11/4 [bắt]{Justice.Arrest#2=arrest} hai người đàn ông ở Montreal, sau khi một người [bán]{Business.Purchase#3=sale} chiếc đồng hồ có số seri nằm trong danh sách truy tìm cho tiệm cầm đồ. Người này được xác định chính là vị khách dùng tên giả [trả]{Business.Payment#4=rent} tiền thuê quán ăn bỏ trống cạnh cửa hàng Everbright.
        Khi [khám xét]{Justice.Investigation#5=garage} một nhà để xe, cảnh sát thu hồi 96 chiếc cùng máy khoan và chiếc kìm dùng để [cắt]{Disaster.Damage#6=alarm} dây báo động. Các thám tử [điều tra]{Justice.Investigation#7=probe} vụ [đột nhập]{Crime.Theft#8=burglary} ở Markham cho rằng nhóm này cũng đã khoét tường [trộm]{Crime.Theft#9=ottawa} một hiệu kim hoàn tại Ottawa năm 2023.
        "Từ lúc [gọi]{Contact.Message#10=call} cảnh sát tới giờ tôi chưa ngủ trọn đêm nào", ông Kwok, chủ cửa hàng, nói. Ông vẫn giữ lời hứa [đền]{Business.Payment#11:possible=comp} cho những khách có đồng hồ chưa được tìm thấy.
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
    - language: vi
      date: 2024-02-26
      text: |
        Bom [nổ]{Conflict.Attack#1=bombing} gần xe cảnh sát Pakistan
        Ít nhất hai cảnh sát [thiệt mạng]{Life.Death#2=deaths} và nhiều người [bị thương]{Life.Injury#3=hurt} trong vụ [đánh bom]{Conflict.Attack#4=bombing} ở thành phố Quetta sáng nay 26-2. Chưa nhóm nào nhận trách nhiệm.
    - language: en
      date: 2024-03-02
      text: |
        Pakistan says suspected Quetta bomb maker [killed]{Life.Death#1=militants}
        Counter-terrorism police [killed]{Life.Death#2=militants} three militants in a [shootout]{Conflict.Attack#3=shootout} near Mastung on Saturday, including the man believed to have built the motorcycle device used in the Sariab Road [attack]{Conflict.Attack#4=bombing}, officials said. A constable was [wounded]{Life.Injury#5=constable}.
        The hideout was disclosed by one of nine men [picked up]{Justice.Arrest#6=arrest} in earlier house-to-house [searches]{Justice.Investigation#7=raids}. Five of them have since been [freed]{Justice.Release#8=freed}.
        Investigators think the same cell carried out the checkpoint [ambush]{Conflict.Attack#9=earlier} that [cost]{Life.Death#10=soldiers} two soldiers their lives. A second bomb [went off]{Conflict.Attack#11=railway} beside a railway line outside the city on Thursday, causing no [casualties]{Life.Death#12:negated=nocas}.
        In Quetta, where the [ban]{Politics.Ban#13=ban} on pillion riding has left many commuters walking, fruit sellers have begun rebuilding their [shattered]{Disaster.Damage#14=shops} stalls. "Six people [died]{Life.Death#15=deaths} in front of my shop, and I still have to open it," said Abdul Wali, whose son was among the [injured]{Life.Injury#16=hurt}.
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
    - language: zh
      date: 2024-06-07
      text: |
        快讯：巴基斯坦奎达一市场发生[爆炸]{Conflict.Attack#1=grenade}
        据巴基斯坦媒体7日晚报道，奎达一处市场遭不明身份者[袭击]{Conflict.Attack#2=grenade}，至少1人[死亡]{Life.Death#3=deaths}、10余人[受伤]{Life.Injury#4=hurt}。
    - language: en
      date: 2024-06-12
      text: |
        Quetta cattle traders return under guard after two [arrests]{Justice.Arrest#1=arrest}
        Quetta's eastern livestock market was trading again on Wednesday behind sandbags and metal detectors, ending a [closure]{Business.Closure#2=shut} that dealers say cost them the best days of the Eid season.
        Police [arrested]{Justice.Arrest#3=arrest} two brothers on Tuesday and said one had admitted [throwing]{Conflict.Attack#4=grenade} the grenades. His handwriting matches a [letter]{Contact.Message#5=threat} demanding 5 million rupees, according to the officer leading the [inquiry]{Justice.Investigation#6=probe}.
        The pair are also suspected of [firing]{Conflict.Attack#7=flour} on a flour mill in April, when a watchman was [killed]{Life.Death#8=watchman}.
        The provincial government has [paid]{Business.Payment#9=comp} 1.5 million rupees to the family of each of the three men who [died]{Life.Death#10=deaths} at the market, a promise it made to end a highway [sit-in]{Conflict.Protest#11=protest}. Six of the [wounded]{Life.Injury#12=hurt} are still in hospital, and one child was [flown]{Movement.Transport#13=karachi} to Karachi for eye surgery.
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
    - language: vi
      date: 2023-01-24
      text: |
        Cloudmere sẽ [cắt giảm]{Business.Layoff#1:possible=cuts} 12% nhân sự
        Hãng phần mềm Mỹ Cloudmere vừa công bố kế hoạch [sa thải]{Business.Layoff#2:possible=cuts} hơn một nghìn nhân viên. Cổ phiếu công ty [tăng]{Business.Rise#3=shares} ngay khi thị trường mở cửa.
    - language: zh
      date: 2023-01-30
      text: |
        克劳德米尔[裁员]{Business.Layoff#1:possible=cuts}计划引发反弹 首席执行官自[降]{Business.Fall#2=pay}薪酬
        在2000多名员工联名[致信]{Contact.Message#3=petition}董事会后，克劳德米尔首席执行官拉曼29日宣布，已将自己的年薪[削减]{Business.Fall#4=pay}六成。员工不满的是，她在那封[邮件]{Contact.Message#5=memo}里把责任揽到自己身上，代价却全由别人承担。
        不过，[裁撤]{Business.Layoff#6:possible=cuts}1800个岗位的方案不会改变，16周的[补偿]{Business.Payment#7:possible=severance}标准也维持原样。名单上的人多数是[疫情]{Disaster.Outbreak#8=covid}那两年[招]{Personnel.Appointment#9=hiring}进来的。据知情人士透露，公司去年11月已悄悄[辞退]{Business.Layoff#10=contractors}约200名合同工。
        首席营收官马克·埃里森上周五[辞职]{Personnel.Departure#11=cro}，公司股价当天[下跌]{Business.Fall#12=friday}4%，消息公布之初的[上涨]{Business.Rise#13=shares}所剩无几。分析师认为，经历了去年的股价[腰斩]{Business.Fall#14=slump}，投资者要看的是新订单。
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
    - language: en
      date: 2023-10-11
      text: |
        Cloudmere [closes]{Business.Closure#1=closure} video unit
        Software company Cloudmere has [shut down]{Business.Closure#2=closure} its Austin operation and [let go]{Business.Layoff#3=cuts} several hundred staff, two employees said on Wednesday. The company had no immediate comment.
    - language: vi
      date: 2023-10-17
      text: |
        Khách hàng cũng [kiện]{Justice.Lawsuit#1=suit2} Cloudmere
        Chuỗi phòng khám Brightwell ngày 16/10 [khởi kiện]{Justice.Lawsuit#2=suit2} Cloudmere, đòi 12 triệu USD vì dịch vụ họp video bị [khai tử]{Business.Closure#3=closure} khi hợp đồng còn ba năm. Đây là rắc rối pháp lý thứ hai của hãng trong một tuần, sau đơn [kiện]{Justice.Lawsuit#4=suit} của những người bị [mất việc]{Business.Layoff#5=cuts} ở Austin.
        Cloudmere từng kỳ vọng rất lớn khi [thâu tóm]{Business.Purchase#6=parlo} Parlo, nhưng doanh thu mảng này [giảm]{Business.Fall#7=revenue} 40% chỉ trong nửa năm. Hôm qua, hãng [bán]{Business.Purchase#8=patents} toàn bộ bằng sáng chế liên quan cho một công ty Canada với giá 35 triệu USD. Số tiền này sẽ được [rót]{Business.Investment#9:possible=ai} vào trí tuệ nhân tạo.
        Trong khi đó, ông Halvorsen, người vừa [rời]{Personnel.Departure#10=head} ghế lãnh đạo bộ phận, đã [thành lập]{Business.Founding#11=startup} công ty riêng. Ông cho biết đã [tuyển]{Personnel.Appointment#12=rehire} 30 đồng nghiệp cũ.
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
    - language: en
      date: 2025-07-08
      text: |
        Two [dead]{Life.Death#1=deaths} in northern Vietnam [mudslide]{Disaster.Natural#2=slide}
        At least two people were [killed]{Life.Death#3=deaths} and several are missing after a [landslide]{Disaster.Natural#4=slide} hit a village in Lao Cai province before dawn on Tuesday, state media said. A [search]{Response.Rescue#5=search} is under way.
    - language: zh
      date: 2025-07-14
      text: |
        越南达万乡再现[滑坡]{Disaster.Natural#1=slide2} 村民因提前[转移]{Response.Evacuation#2=evac}躲过一劫
        越南老街省达万乡13日凌晨再次发生山体[滑坡]{Disaster.Natural#3=slide2}，7栋空置民房被[冲毁]{Disaster.Damage#4=homes2}，没有人员[伤亡]{Life.Death#5:negated=nocas}。这些房屋的主人都在此前[撤]{Response.Evacuation#6=evac}到小学的45户之列。
        新的塌方点距[夺去]{Life.Death#7=deaths}6人生命的那处山坡只有300米。地质人员说，上周那场[暴雨]{Disaster.Storm#8=rain}已使土体饱和，12日的又一轮[强降雨]{Disaster.Storm#9=rain2}成了最后一根稻草。当地随即又[疏散]{Response.Evacuation#10=evac2}了邻村28户居民。
        村民江阿保的家在第一次[山崩]{Disaster.Natural#11=slide}中[倒塌]{Disaster.Damage#12=homes}，[受伤]{Life.Injury#13=hurt}的妻子仍在住院，他自己则跟着士兵[搜寻]{Response.Rescue#14=search}了两天邻居家的女孩。除省里[发放]{Response.Aid#15=aid}的救助金外，河内一家企业13日[捐赠]{Response.Aid#16=firm}20亿越南盾，用于建设新村。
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
    - language: zh
      date: 2025-07-08
      text: |
        越南南部一山口发生[塌方]{Disaster.Natural#1=slide}
        据越南媒体报道，林同省保禄山口8日下午发生[山体滑坡]{Disaster.Natural#2=slide}，数名工人被埋，已确认1人[死亡]{Life.Death#3=deaths}。道路已临时[封闭]{Business.Closure#4=road}。
    - language: vi
      date: 2025-07-13
      text: |
        Thông xe đèo Bảo Lộc, chủ vườn sầu riêng bị [phạt]{Justice.Fine#1=fine}
        Sáng 13/7, ôtô được qua đèo Bảo Lộc trở lại sau năm ngày tuyến đường bị [đóng]{Business.Closure#2=road}. Việc dọn dẹp kéo dài hơn dự kiến vì tối 11/7 có thêm một điểm [sạt lở]{Disaster.Natural#3=slide2} gần chân đèo, làm [hỏng]{Disaster.Damage#4=rail} 40 m hộ lan.
        Công an tỉnh đang [điều tra]{Justice.Investigation#5=police} việc san gạt đất rừng trên đỉnh dốc, nơi khối đất [trút xuống]{Disaster.Natural#6=slide} khiến ba công nhân [tử nạn]{Life.Death#7=deaths}. Trước mắt, chủ vườn bị [phạt]{Justice.Fine#8=fine} 120 triệu đồng do tự ý đào hồ chứa nước. Hồ này được cho là đã quá tải trong trận [mưa lớn]{Disaster.Storm#9=rain} hôm đó.
        Người duy nhất được [cứu sống]{Response.Rescue#10=saved} vừa trải qua ca mổ thứ hai ở bên chân bị [gãy]{Life.Injury#11=hurt}. "Tôi nghe tiếng ầm, quay lại đã thấy chiếc máy đào [bẹp dúm]{Disaster.Damage#12=vehicles}", anh kể. Công đoàn ngành đã [hỗ trợ]{Response.Aid#13=aid} mỗi gia đình nạn nhân 50 triệu đồng.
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
    - language: vi
      date: 2024-08-13
      text: |
        Công nhân nhà máy linh kiện ôtô Mexico [đình công]{Conflict.Protest#1=strike}
        Hàng ngàn công nhân hãng Norvex ở Puebla bắt đầu [ngừng việc]{Conflict.Protest#2=strike} sáng 13-8 (giờ địa phương) để đòi [tăng]{Business.Rise#3:possible=raise} lương. Công ty chưa lên tiếng.
    - language: en
      date: 2024-08-19
      text: |
        Norvex lines restart after weekend wage deal
        Workers filed back into the Norvex plant in Puebla on Monday after their union [signed]{Contact.Agreement#1=deal} a contract that [lifted]{Business.Rise#2=rise} pay by 10.5% with immediate effect, ending a six-day [walkout]{Conflict.Protest#3=strike}.
        The breakthrough came in [talks]{Contact.Meeting#4=weekend} at the labour minister's office on Sunday. Managers had refused to go above 7% in the all-night [session]{Contact.Meeting#5=talks} that preceded the [stoppage]{Conflict.Protest#6=strike}, despite a 30% [jump]{Business.Rise#7=profit} in annual profit.
        Pressure on them grew when 700 employees at a sister plant in Tlaxcala staged a one-day sympathy [strike]{Conflict.Protest#8=tlaxcala} on Saturday. The company's shares [rebounded]{Business.Rise#9=rebound} 5% on Monday, recovering about half of last week's [loss]{Business.Fall#10=shares}.
        "It is not the 14% [increase]{Business.Rise#11:possible=raise} we asked for, but the last time we [went out]{Conflict.Protest#12=strike2017} we came back with nothing," said Rosario Tellez, who has taped wires there for 19 years.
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
    - language: zh
      date: 2024-08-14
      text: |
        墨西哥一港口码头工人[停工]{Conflict.Protest#1=strike}
        当地时间13日，墨西哥曼萨尼约港数百名工人因一名工友[死亡]{Life.Death#2=docker}发起[罢工]{Conflict.Protest#3=strike}。港区部分装卸作业已中断。
    - language: en
      date: 2024-08-19
      text: |
        Manzanillo terminal boss [ousted]{Personnel.Departure#1=ousted}, but backlog will take weeks
        Cranes were moving again at Manzanillo on Monday after the terminal's owner [dismissed]{Personnel.Departure#2=ousted} Esteban Rivas and [agreed]{Contact.Agreement#3=deal} with the union to cap shifts at 12 hours. His going had been the main condition for ending the [stoppage]{Conflict.Protest#4=strike}, which left 21 ships at anchor.
        Labour inspectors [examining]{Justice.Investigation#5=probe} the [accident]{Disaster.Accident#6=crane} said the cable was two years past its replacement date, as the union had warned in two [letters]{Contact.Message#7=letters}. They also found an unreported [accident]{Disaster.Accident#8=march} in March in which a lasher's hand was [crushed]{Life.Injury#9=hand}.
        The widow of the man who [died]{Life.Death#10=docker} has [sued]{Justice.Lawsuit#11=widow} the operator.
        The port's troubles may not be over. Truck drivers who spent days in the queue without food or toilets mounted a [blockade]{Conflict.Protest#12=truckers} of their own on Sunday, and forwarders still expect rates from Asia to [climb]{Business.Rise#13:possible=freight}.
