- story: a11
  articles:
    - language: en
      date: 2024-06-20
      text: |
        [Floods]{Disaster.Flood#1=flood} [kill]{Life.Death#2=deaths} six in southern China's Hezhou
        Six people have [died]{Life.Death#3=deaths} and four are missing after [torrential rain]{Disaster.Storm#4=rain} pushed the He River over its banks in the Guangxi city of Hezhou, state television said on Thursday.
        Footage showed firefighters in dinghies [rescuing]{Response.Rescue#5=carehome} residents of a nursing home from second-floor windows. About 21,000 people have been [evacuated]{Response.Evacuation#6=evac} since the water began to rise early on Wednesday.
        The [flooding]{Disaster.Flood#7=flood} is the city's worst in three decades, and forecasters warned of [landslides]{Disaster.Natural#8:possible=slides} in the surrounding hills through the weekend.
    - language: zh
      date: 2024-06-19
      text: |
        广西贺州遭遇[洪灾]{Disaster.Flood#1=flood} 已致3人[死亡]{Life.Death#2=deaths}
        记者从贺州市防汛抗旱指挥部获悉，受特大[暴雨]{Disaster.Storm#3=rain}影响，19日凌晨贺江水位超警戒3.2米，八步区多条街道[被淹]{Disaster.Flood#4=flood}。截至18时，已有3人[遇难]{Life.Death#5=deaths}、7人失联，全市紧急[转移]{Response.Evacuation#6=evac}群众1.6万人。
        在城东一家养老院，消防员用橡皮艇往返十余趟，[救出]{Response.Rescue#7=carehome}被困老人58名。信都镇一座石拱桥被[冲毁]{Disaster.Damage#8=bridge}，两个村交通中断。
    - language: vi
      date: 2024-06-21
      text: |
        [Lũ]{Disaster.Flood#1=flood} lớn ở Quảng Tây, 8 người [thiệt mạng]{Life.Death#2=deaths}
        Nước đã bắt đầu rút tại thành phố Hạ Châu, Trung Quốc, hai ngày sau khi [mưa lớn]{Disaster.Storm#3=rain} khiến khu trung tâm [ngập]{Disaster.Flood#4=flood} sâu tới hai mét.
        Giới chức sáng 21/6 xác nhận 8 người [chết]{Life.Death#5=deaths}, hai người còn mất tích. Nhiều người trong số 21.000 dân đi [sơ tán]{Response.Evacuation#6=evac} chưa thể về nhà vì cây cầu đá ở trấn Tín Đô đã bị [cuốn sập]{Disaster.Damage#7=bridge}.
        Chính quyền Quảng Tây [cấp]{Response.Aid#8=fund} khẩn cấp 30 triệu nhân dân tệ cho địa phương khắc phục hậu quả.
    - language: vi
      date: 2024-06-19
      text: |
        Thành phố Hạ Châu của Trung Quốc [ngập]{Disaster.Flood#1=flood} nặng
        Nước sông dâng cao sau [mưa lớn]{Disaster.Storm#2=rain} sáng nay đã [nhấn chìm]{Disaster.Flood#3=flood} nhiều tuyến phố ở Hạ Châu, Quảng Tây. Truyền thông địa phương cho biết ít nhất một người [chết]{Life.Death#4=deaths}, hàng nghìn người đang được [sơ tán]{Response.Evacuation#5=evac}.
    - language: zh
      date: 2024-06-25
      text: |
        水退之后：贺州清淤进行时
        25日一早，贺州市八步区的商户们忙着把泡坏的货物搬上街。这场三十年一遇的[大水]{Disaster.Flood#1=flood}已造成9人[遇难]{Life.Death#2=deaths}，仍有1人下落不明。
        [转移]{Response.Evacuation#3=evac}出去的居民八成已经回家，被消防员从二楼窗口[接出]{Response.Rescue#4=carehome}的老人们则暂住在市福利院。在信都镇，工人正在[垮塌]{Disaster.Damage#5=bridge}的老桥旁架设钢便桥。继自治区[下拨]{Response.Aid#6=fund}应急资金后，广东一家商会又[捐赠]{Response.Aid#7=gift}了500万元。
        然而天气仍不让人省心。24日夜间，昭平县再降[暴雨]{Disaster.Storm#8=rain2}，一处山体[滑坡]{Disaster.Natural#9=slide}致2人[死亡]{Life.Death#10=deaths2}。当地连夜[撤离]{Response.Evacuation#11=evac2}了周边600多名村民。
- story: a12
  articles:
    - language: en
      date: 2024-06-20
      text: |
        Five [dead]{Life.Death#1=deaths} as [flash flood]{Disaster.Flood#2=flood} sweeps through Fujian villages
        A [flash flood]{Disaster.Flood#3=flood} tore through mountain villages outside Sanming in southeastern China on Wednesday afternoon, [killing]{Life.Death#4=deaths} five people and [destroying]{Disaster.Damage#5=homes} more than 70 houses, local authorities said.
        A [cloudburst]{Disaster.Storm#6=rain} had dumped 190 millimetres on the area in four hours. Fujian province [sent]{Movement.Transport#7=crews} 600 armed police, who had to walk the last eight kilometres because a [landslide]{Disaster.Natural#8=slide} had cut the only road.
        They were [searching]{Response.Rescue#9=search} on Thursday for three tea pickers last seen sheltering in a shed beside a stream.
    - language: zh
      date: 2024-06-21
      text: |
        福建三明[山洪]{Disaster.Flood#1=flood}失联人员全部找到 共7人[遇难]{Life.Death#2=deaths}
        经过近40小时[搜救]{Response.Rescue#3=search}，三明市尤溪县“6·19”[山洪]{Disaster.Flood#4=flood}中失联的3名采茶工21日上午全部找到，其中1人生还。至此，[灾害]{Disaster.Flood#5=flood}共造成7人[死亡]{Life.Death#6=deaths}。
        19日午后，当地突降[暴雨]{Disaster.Storm#7=rain}，溪水半小时内漫过堤岸，74间民房[倒塌]{Disaster.Damage#8=homes}，3400名村民被[转移]{Response.Evacuation#9=evac}到镇中学。目前，因山体[滑坡]{Disaster.Natural#10=slide}中断的县道已经抢通。
    - language: vi
      date: 2024-06-20
      text: |
        [Lũ quét]{Disaster.Flood#1=flood} ập xuống vùng chè Phúc Kiến
        Khoảng 600 cảnh sát vũ trang được [điều]{Movement.Transport#2=crews} tới vùng núi thuộc thành phố Tam Minh, Trung Quốc, nơi trận [lũ quét]{Disaster.Flood#3=flood} chiều qua làm ít nhất 5 người [chết]{Life.Death#4=deaths}.
        Lực lượng này đang dùng chó nghiệp vụ [tìm kiếm]{Response.Rescue#5=search} ba công nhân hái chè. Hơn 3.000 dân đã được [di dời]{Response.Evacuation#6=evac} đến một trường học.
        "Nước về nhanh đến mức tôi không kịp xỏ dép", ông Lâm Kiến Quốc, 63 tuổi, nói. Ngôi làng của ông từng hứng một trận [lụt]{Disaster.Flood#7=flood2010} năm 2010, nhưng khi đó nước chỉ đến đầu gối.
    - language: en
      date: 2024-06-19
      text: |
        Two [killed]{Life.Death#1=deaths} in Fujian mountain [torrent]{Disaster.Flood#2=flood}
        At least two people [died]{Life.Death#3=deaths} when a swollen stream [flooded]{Disaster.Flood#4=flood} villages in China's Youxi county on Wednesday, state radio said. Several others are unaccounted for and telephone lines are down.
    - language: vi
      date: 2024-06-24
      text: |
        Người hái chè kể hai đêm bám cây giữa dòng [lũ]{Disaster.Flood#1=flood}
        Bà Trần Tú Anh, 52 tuổi, là người duy nhất còn sống trong nhóm công nhân trú mưa bên suối ở huyện Vưu Khê, tỉnh Phúc Kiến. Nói với báo chí hôm 24-6, bà cho biết đã nghe tiếng chó của đội [tìm kiếm]{Response.Rescue#2=search} từ rất lâu nhưng không còn sức kêu.
        Hai người bạn của bà nằm trong số 7 người [thiệt mạng]{Life.Death#3=deaths} vì [thảm họa]{Disaster.Flood#4=flood} này. Các hộ có nhà bị [cuốn trôi]{Disaster.Damage#5=homes} vẫn ở tại ngôi trường nơi họ được [sơ tán]{Response.Evacuation#6=evac} đến, và mỗi hộ vừa được [hỗ trợ]{Response.Aid#7=grant} 20.000 nhân dân tệ.
        Con đường độc đạo mới thông sau vụ [sạt lở]{Disaster.Natural#8=slide} ban đầu thì chiều qua lại tắc vì một điểm [lở đất]{Disaster.Natural#9=slide2} khác. Chính quyền đã [điều]{Movement.Transport#10=engineers} thêm 80 công binh tới dọn dẹp. Cơ quan khí tượng cảnh báo [lũ quét]{Disaster.Flood#11:possible=more} có thể tái diễn trong tuần này.
- story: a13
  articles:
    - language: en
      date: 2023-03-06
      text: |
        Car [bombing]{Conflict.Attack#1=attack} at Mogadishu tea shop [kills]{Life.Death#2=deaths} nine
        A suicide bomber [detonated]{Conflict.Attack#3=attack} a car packed with explosives outside a tea shop in the Somali capital on Monday morning, [killing]{Life.Death#4=deaths} nine people and [wounding]{Life.Injury#5=hurt} 20, police said.
        The shop, in Hodan district, is popular with soldiers from a nearby barracks. "The roof [came down]{Disaster.Damage#6=shop} on everyone inside," said Abdi Warsame, a rickshaw driver who helped [carry]{Movement.Transport#7=hospital} victims to Madina hospital.
        Al Shabaab claimed the [attack]{Conflict.Attack#8=attack}, calling it revenge for an army [offensive]{Conflict.Attack#9=offensive} in the centre of the country.
    - language: zh
      date: 2023-03-07
      text: |
        索马里首都汽车炸弹[袭击]{Conflict.Attack#1=attack}致14人[死亡]{Life.Death#2=deaths}
        索马里警方7日说，摩加迪沙霍丹区一家茶馆6日上午遭自杀式汽车炸弹[袭击]{Conflict.Attack#3=attack}，[死亡]{Life.Death#4=deaths}人数已升至14人，另有23人[受伤]{Life.Injury#5=hurt}。
        警方发言人奥斯曼·法拉赫说，[爆炸]{Conflict.Attack#6=attack}威力巨大，茶馆被完全[炸毁]{Disaster.Damage#7=shop}。安全部队连夜[逮捕]{Justice.Arrest#8=arrest}了两名涉嫌改装车辆的修理工。极端组织“青年党”已宣称对此负责，非洲联盟对此予以强烈谴责。
    - language: vi
      date: 2023-03-07
      text: |
        [Đánh bom]{Conflict.Attack#1=attack} quán trà gần doanh trại Somalia
        Hai thợ sửa xe bị [bắt]{Justice.Arrest#2=arrest} với cáo buộc tiếp tay cho vụ [đánh bom]{Conflict.Attack#3=attack} tự sát ở thủ đô Mogadishu sáng 6/3, cảnh sát Somalia thông báo.
        Chiếc ôtô chứa thuốc nổ dừng trước quán đúng giờ đông khách, khiến 14 người [thiệt mạng]{Life.Death#4=deaths}, trong đó có 5 binh sĩ. Bệnh viện Madina kêu gọi hiến máu để chữa trị cho hơn 20 người [bị thương]{Life.Injury#5=hurt}.
        Nhóm Al-Shabaab hoạt động ráo riết hơn kể từ khi quân đội mở đợt [tiến công]{Conflict.Attack#6=offensive} vào căn cứ của nhóm ở miền trung hồi năm ngoái.
    - language: en
      date: 2023-03-06
      text: |
        Loud [blast]{Conflict.Attack#1=attack} heard in Somali capital
        A suspected car bomb [went off]{Conflict.Attack#2=attack} near a barracks in Mogadishu on Monday, witnesses said. An ambulance service counted four [dead]{Life.Death#3=deaths} so far, and there was no immediate claim of responsibility.
    - language: zh
      date: 2023-03-11
      text: |
        索马里军方[空袭]{Conflict.Attack#1=strike}“青年党”据点 称[打死]{Life.Death#2=militants}炸弹制造者
        索马里国防部11日说，军方10日夜间[空袭]{Conflict.Attack#3=strike}了下谢贝利州一处院落，[打死]{Life.Death#4=militants}12名武装分子，其中一人被认为是茶馆[爆炸]{Conflict.Attack#5=attack}的策划者。
        军方称，情报来自此前[落网]{Justice.Arrest#6=arrest}的两名汽车修理工。警方根据二人的供述，9日又在首都北郊[抓获]{Justice.Arrest#7=arrest2}一名房东，并起获200公斤炸药。
        那次[袭击]{Conflict.Attack#8=attack}的[遇难]{Life.Death#9=deaths}人数现已增至16人，仍有多名[受伤]{Life.Injury#10=hurt}的平民等待手术。记者在霍丹区看到，被[夷平]{Disaster.Damage#11=shop}的店铺前摆起了临时茶摊，但顾客寥寥。分析人士认为，随着政府军在中部的[攻势]{Conflict.Attack#12=offensive}持续推进，该组织可能在城市发动更多[袭击]{Conflict.Attack#13:possible=more}。
- story: a14
  articles:
    - language: en
      date: 2023-05-13
      text: |
        Somali forces end hotel [siege]{Conflict.Attack#1=attack}, eight civilians [dead]{Life.Death#2=deaths}
        Security forces regained control of a seafront hotel in Mogadishu on Saturday, ten hours after al Shabaab gunmen [stormed]{Conflict.Attack#3=attack} it during dinner.
        Eight civilians were [killed]{Life.Death#4=deaths} and 15 [wounded]{Life.Injury#5=hurt} in the [assault]{Conflict.Attack#6=attack} on the Badda Cas hotel, the information ministry said. Commandos [rescued]{Response.Rescue#7=rescue} 84 guests and staff, some of whom had hidden in a kitchen freezer, and all four attackers [died]{Life.Death#8=gunmen}.
        The hotel is often used by lawmakers. The government has promised an [inquiry]{Justice.Investigation#9:possible=probe} into how the men passed three checkpoints.
    - language: zh
      date: 2023-05-13
      text: |
        摩加迪沙一酒店[遇袭]{Conflict.Attack#1=attack} 80余人[获救]{Response.Rescue#2=rescue}
        索马里首都摩加迪沙丽都海滩附近一家酒店12日晚遭武装分子[袭击]{Conflict.Attack#3=attack}，至少6名平民[丧生]{Life.Death#4=deaths}，10余人[受伤]{Life.Injury#5=hurt}。
        目击者告诉记者，袭击者身穿军服，自称前来执行任务。索马里国家通讯社报道，特种部队13日清晨[击毙]{Life.Death#6=gunmen}全部4名武装分子，[解救]{Response.Rescue#7=rescue}出84人。
        中国驻索马里使馆提醒在当地的中国公民提高警惕，尽快[撤离]{Response.Evacuation#8:possible=leave}高风险区域。
    - language: vi
      date: 2023-05-14
      text: |
        Đêm kinh hoàng trong khách sạn bị [tấn công]{Conflict.Attack#1=attack} ở Somalia
        Số dân thường [thiệt mạng]{Life.Death#2=deaths} trong vụ các tay súng Al-Shabaab [đột kích]{Conflict.Attack#3=attack} khách sạn Badda Cas ở Mogadishu tối 12-5 đã tăng lên 10, theo giới chức y tế.
        Đầu bếp Yusuf Jama cho biết anh cùng sáu đồng nghiệp nấp trong kho lạnh đến sáng mới được đặc nhiệm [giải cứu]{Response.Rescue#4=rescue}. Bốn kẻ cực đoan đều bị [tiêu diệt]{Life.Death#5=gunmen}.
        Cảnh sát trưởng khu vực đã bị [cách chức]{Personnel.Departure#6=sacked} hôm nay vì để nhóm này lọt qua ba chốt kiểm soát mà không bị phát hiện.
    - language: zh
      date: 2023-05-12
      text: |
        突发：索马里首都一海滨酒店遭[袭击]{Conflict.Attack#1=attack}
        当地时间12日晚，多名枪手[攻入]{Conflict.Attack#2=attack}摩加迪沙一家酒店，现场枪声不断。警方称至少2名平民[死亡]{Life.Death#3=deaths}，尚有数十人被困楼内。
    - language: vi
      date: 2023-05-17
      text: |
        Somalia [bắt]{Justice.Arrest#1=arrest} 5 cảnh sát gác chốt
        Năm cảnh sát bị [bắt]{Justice.Arrest#2=arrest} hôm 16/5 vì nghi [nhận hối lộ]{Crime.Fraud#3=bribe} để cho chiếc xe chở các tay súng mặc quân phục đi vào khu bãi biển Lido, Mogadishu.
        Nhóm này sau đó [tấn công]{Conflict.Attack#4=attack} một khách sạn đông nghị sĩ, [sát hại]{Life.Death#5=deaths} 10 dân thường trước khi bị đặc nhiệm [hạ]{Life.Death#6=gunmen}. Nhiều người được [cứu]{Response.Rescue#7=rescue} khai rằng chúng thuộc lòng từng lối đi trong tòa nhà.
        Chỉ huy của năm cảnh sát trên đã [mất chức]{Personnel.Departure#8=sacked} từ trước. Thay ông là đại tá Hodan Nur, người vừa được [bổ nhiệm]{Personnel.Appointment#9=chief} đầu tuần. Ngay sáng nay, một chốt kiểm soát do bà phụ trách bị [ném lựu đạn]{Conflict.Attack#10=grenade}, làm hai binh sĩ [bị thương]{Life.Injury#11=soldiers}. Chủ khách sạn nói vụ [vây hãm]{Conflict.Attack#12=attack} sẽ không khiến ông bỏ nghề.
- story: a15
  articles:
    - language: en
      date: 2022-06-09
      text: |
        Serbia [raises]{Business.Rise#1=hike} key rate to 3% as food costs bite
        Serbia's central bank [lifted]{Business.Rise#2=hike} its benchmark rate by half a percentage point on Thursday, twice as much as most economists had expected.
        Annual inflation [accelerated]{Business.Rise#3=inflation} to 10.2% in May, driven by bread, meat and fuel. Governor Milena Radovic said after the board's [meeting]{Contact.Meeting#4=board} that further [increases]{Business.Rise#5:possible=more} were likely before the end of the year.
        The dinar [firmed]{Business.Rise#6=dinar} 0.2% against the euro, while Belgrade's main share index [slipped]{Business.Fall#7=stocks} 1.4%, with builders and retailers the weakest performers.
    - language: zh
      date: 2022-06-10
      text: |
        塞尔维亚央行[加息]{Business.Rise#1=hike}50个基点
        塞尔维亚国家银行9日召开执行委员会[会议]{Contact.Meeting#2=board}，决定将基准利率[上调]{Business.Rise#3=hike}至3%，以遏制输入性通胀。该行上一次[加息]{Business.Rise#4=aprilhike}是在今年4月，幅度为25个基点。
        官方数据显示，塞尔维亚5月通胀率[升]{Business.Rise#5=inflation}至10.2%，为九年来最高水平。行长米莱娜·拉多维奇表示，如果能源市场持续动荡，不排除继续[加息]{Business.Rise#6:possible=more}。当天，贝尔格莱德股市主要股指[下跌]{Business.Fall#7=stocks}1.4%。
    - language: vi
      date: 2022-06-10
      text: |
        Người vay mua nhà Serbia lo lắng vì lãi suất [tăng]{Business.Rise#1=hike}
        Ngân hàng Trung ương Serbia hôm qua [nâng]{Business.Rise#2=hike} lãi suất cơ bản từ 2,5% lên 3%, mạnh hơn dự báo của giới phân tích.
        Quyết định được đưa ra khi lạm phát tháng 5 [vọt]{Business.Rise#3=inflation} lên hai chữ số, vượt xa mục tiêu của cơ quan này. Đồng dinar [nhích]{Business.Rise#4=dinar} nhẹ so với euro sau thông báo.
        Theo hiệp hội người tiêu dùng, mỗi gia đình vay lãi suất thả nổi sẽ phải [trả]{Business.Payment#5:possible=mortgage} thêm khoảng 2.000 dinar một tháng, tương đương 17 euro.
    - language: vi
      date: 2022-06-09
      text: |
        Serbia [nâng]{Business.Rise#1=hike} lãi suất lên 3%
        Ngân hàng trung ương nước này vừa công bố mức [tăng]{Business.Rise#2=hike} 0,5 điểm phần trăm sau phiên [họp]{Contact.Meeting#3=board} trưa nay. Quyết định có hiệu lực ngay.
    - language: en
      date: 2022-06-14
      text: |
        Serbian lenders pass on higher rates
        Serbia's two largest commercial banks [raised]{Business.Rise#1=banks} their dinar loan rates by up to 0.7 percentage point on Tuesday, the first to react to the central bank's surprise [tightening]{Business.Rise#2=hike}.
        That [increase]{Business.Rise#3=hike} was double the size of the [rise]{Business.Rise#4=aprilhike} delivered in the spring. Minutes of the [meeting]{Contact.Meeting#5=board} showed that policymakers were alarmed by inflation's [jump]{Business.Rise#6=inflation} into double digits, and that most saw a need to [tighten]{Business.Rise#7:possible=more} again.
        The government, wary of public anger, [cut]{Business.Fall#8=excise} fuel duty by 15% on Monday. Even so, the price of a standard loaf [went up]{Business.Rise#9=bread} by six dinars this week. Belgrade shares [rose]{Business.Rise#10=rebound} 0.8% on Tuesday, recovering about half of their [drop]{Business.Fall#11=stocks} on the day of the decision.
- story: a16
  articles:
    - language: en
      date: 2022-10-06
      text: |
        Serbian central bank [hikes]{Business.Rise#1=hike} to 4.25%, sees weaker growth
        The National Bank of Serbia [raised]{Business.Rise#2=hike} borrowing costs by 75 basis points on Thursday and [cut]{Business.Fall#3=forecast} its growth forecast for the year to 2.4%.
        Consumer prices [climbed]{Business.Rise#4=inflation} 14% in September from a year earlier after a summer [drought]{Disaster.Natural#5=drought} shrivelled the maize crop. Two of the board's five members wanted a smaller move, Governor Milena Radovic told reporters.
        She is due to [meet]{Contact.Meeting#6:possible=imf} an International Monetary Fund team in Belgrade later this month to discuss a standby arrangement.
    - language: zh
      date: 2022-10-07
      text: |
        通胀高企 塞尔维亚基准利率[升]{Business.Rise#1=hike}至4.25%
        当地时间周四，塞尔维亚央行宣布[加息]{Business.Rise#2=hike}75个基点，力度为十年来最大。
        央行在声明中说，受夏季严重[干旱]{Disaster.Natural#3=drought}和电力短缺影响，9月消费者价格同比[上涨]{Business.Rise#4=inflation}14%，预计年底前后才会见顶。该行同时把全年经济增速预期从3.5%[下调]{Business.Fall#5=forecast}至2.4%。
        决定公布后，塞尔维亚十年期国债收益率[走高]{Business.Rise#6=yield}18个基点，汇率基本持平。
    - language: vi
      date: 2022-10-08
      text: |
        Serbia [tăng]{Business.Rise#1=hike} lãi suất mạnh nhất một thập kỷ
        Lãi suất điều hành của Serbia được [nâng]{Business.Rise#2=hike} thêm 0,75 điểm phần trăm hôm 6-10, lên 4,25%, trong bối cảnh giá tiêu dùng tháng 9 [leo thang]{Business.Rise#3=inflation} tới 14%.
        Lợi suất trái phiếu chính phủ kỳ hạn 10 năm lập tức [đi lên]{Business.Rise#4=yield}, khiến việc huy động ngân sách thêm khó khăn. Thống đốc Milena Radovic cho biết sẽ [đàm phán]{Contact.Meeting#5:possible=imf} với Quỹ Tiền tệ quốc tế vào cuối tháng.
        Belgrade hy vọng được [vay]{Business.Payment#6:possible=loan} khoảng 2 tỉ euro để trang trải chi phí nhập khẩu khí đốt mùa đông.
    - language: zh
      date: 2022-10-06
      text: |
        塞尔维亚央行：[加息]{Business.Rise#1=hike}75个基点
        塞尔维亚央行10月6日将基准利率由3.5%[上调]{Business.Rise#2=hike}至4.25%，幅度超出市场预期。
    - language: en
      date: 2022-10-12
      text: |
        Serbia pulls bond offer as investors demand more
        Serbia cancelled a [sale]{Business.Purchase#1:negated=bonds} of five-year bonds on Wednesday after bids came in far above what the treasury would accept.
        Yields have been under pressure since they [jumped]{Business.Rise#2=yield} on the central bank's biggest rate [increase]{Business.Rise#3=hike} in a decade. Traders said the [downgrade]{Business.Fall#4=forecast} of the growth outlook that accompanied it had done more harm than the move itself.
        Finance Minister Goran Vasic [met]{Contact.Meeting#5=bankers} the heads of six banks on Tuesday to ask for patience. He said that the coming [talks]{Contact.Meeting#6:possible=imf} with the Fund would settle nerves, and that the country could [borrow]{Business.Payment#7:possible=loan} about 2 billion euros from it.
        Households, already squeezed by the [surge]{Business.Rise#8=inflation} in prices that followed the [drought]{Disaster.Natural#9=drought}, got more bad news this week. Belgrade [raised]{Business.Rise#10=heating} district heating charges by 9%.
- story: a17
  articles:
    - language: en
      date: 2024-04-11
      text: |
        More than 200 [sickened]{Life.Illness#1=ill} by banh mi in Vietnam's Can Tho
        At least 214 people have [fallen ill]{Life.Illness#2=ill} after eating sandwiches from a popular stall in the Mekong Delta city of Can Tho, health officials said on Thursday.
        The customers all [bought]{Business.Purchase#3=bought} the pork and pate baguettes on Tuesday morning. Two children in a serious condition were [transferred]{Movement.Transport#4=transfer} to Ho Chi Minh City, but nobody has [died]{Life.Death#5:negated=nodeaths}.
        Authorities have [suspended]{Politics.Ban#6=suspend} the business, which had no food safety certificate, and police are [investigating]{Justice.Investigation#7=probe} where its meat came from.
    - language: zh
      date: 2024-04-12
      text: |
        越南芹苴260人吃法棍后[中毒]{Life.Illness#1=ill} 检出沙门氏菌
        越南芹苴市卫生厅12日通报，该市宁桥郡一家法棍三明治店引发的食物[中毒]{Life.Illness#2=ill}已波及260人，店内自制肉酱中检出沙门氏菌。
        通报说，患者均在9日食用过该店食品，目前过半已经出院，无人[死亡]{Life.Death#3:negated=nodeaths}。两名重症儿童被[转送]{Movement.Transport#4=transfer}至胡志明市后，病情趋于稳定。
        涉事店铺已被[责令停业]{Politics.Ban#5=suspend}，店主可能面临最高1亿越南盾的[罚款]{Justice.Fine#6:possible=fine}。
    - language: vi
      date: 2024-04-10
      text: |
        Hơn 130 người ở Cần Thơ nghi [ngộ độc]{Life.Illness#1=ill} bánh mì
        Đến chiều 10/4, ba bệnh viện tại Cần Thơ đã tiếp nhận 136 người [đau bụng]{Life.Illness#2=ill}, nôn ói, sốt cao sau khi ăn bánh mì của tiệm Cô Sáu Liên, quận Ninh Kiều.
        Chủ tiệm khai sáng qua [bán]{Business.Purchase#3=bought} khoảng 700 ổ, pate do gia đình tự làm từ tối hôm trước. UBND quận đã [đình chỉ]{Politics.Ban#4=suspend} cơ sở này và giao công an [điều tra]{Justice.Investigation#5=probe} nguồn gốc nguyên liệu.
        Sở Y tế nhận định số bệnh nhân chưa dừng lại, đề nghị người có dấu hiệu bất thường đi khám sớm.
    - language: vi
      date: 2024-04-09
      text: |
        Hàng chục người Cần Thơ [nhập viện]{Movement.Transport#1=admitted} sau bữa sáng
        Tối 9-4, một bệnh viện ở quận Ninh Kiều cho biết đang điều trị khoảng 40 người nghi [ngộ độc]{Life.Illness#2=ill}. Các bệnh nhân đều [mua]{Business.Purchase#3=bought} bánh mì tại cùng một tiệm vào sáng nay.
    - language: zh
      date: 2024-04-15
      text: |
        芹苴“问题法棍”溯源：猪肝来自无证屠宰点
        越南芹苴警方15日说，经过数日[追查]{Justice.Investigation#1=probe}，已锁定向涉事三明治店供应猪肝的一处私宰窝点，其经营者前一天被[拘留]{Justice.Arrest#2=arrest}。
        这起[中毒]{Life.Illness#3=ill}事件累计涉及271人，所幸无人[丧生]{Life.Death#4:negated=nodeaths}。[转]{Movement.Transport#5=transfer}往胡志明市的两个孩子已撤下呼吸机。店铺被[叫停]{Politics.Ban#6=suspend}后，女店主一直在医院陪护，并已为患者[支付]{Business.Payment#7=bills}医药费3亿越南盾。
        值得注意的是，该窝点还向另外十余家摊档供货。13日，丐冷郡又有17人吃糯米饭后[腹泻]{Life.Illness#8=ill2}，卫生部门随即[暂停]{Politics.Ban#9=suspend2}了该摊档的经营。两批患者的菌株是否一致，仍有待化验。
- story: a18
  articles:
    - language: en
      date: 2024-04-11
      text: |
        Factory lunch leaves 150 Vietnamese garment workers [ill]{Life.Illness#1=ill}
        About 150 workers at a Taiwanese-owned garment plant in Vietnam's northern province of Thai Binh suffered food [poisoning]{Life.Illness#2=ill} after a canteen lunch on Tuesday, the provincial government said.
        They were [ferried]{Movement.Transport#3=hospital} to hospital in company buses, and most have since been discharged. Doctors suspect histamine in poorly stored mackerel.
        Several hundred of their colleagues [walked out]{Conflict.Protest#4=strike} on Wednesday to demand better meals. The owner, Yung Fa Apparel, apologised and said it would [pay]{Business.Payment#5:possible=comp} each affected worker two million dong ($80).
    - language: zh
      date: 2024-04-11
      text: |
        越南太平省一台资制衣厂发生集体食物[中毒]{Life.Illness#1=ill}
        据越通社报道，太平省永发制衣公司152名工人9日在食堂吃过午饭后出现皮肤潮红、头晕等[症状]{Life.Illness#2=ill}，随即被[送医]{Movement.Transport#3=hospital}。
        当地卫生部门初步判断，问题出在未经冷藏的鲭鱼上，已[暂停]{Politics.Ban#4=suspend}供餐企业的经营活动。10日，约600名工人[罢工]{Conflict.Protest#5=strike}半天，要求改善伙食。厂方当晚与工会[达成]{Contact.Agreement#6=deal}协议，同意更换供餐商，生产现已恢复。
    - language: vi
      date: 2024-04-09
      text: |
        Hàng loạt công nhân may Thái Bình [ngộ độc]{Life.Illness#1=ill} sau bữa trưa
        Khoảng 13h ngày 9-4, gần 120 công nhân Công ty may Yung Fa bất ngờ [mẩn đỏ]{Life.Illness#2=ill}, chóng mặt và được [đưa]{Movement.Transport#3=hospital} đi cấp cứu bằng xe của doanh nghiệp.
        Suất ăn gồm cá thu kho, rau muống và canh bí, do một đơn vị bên ngoài cung cấp. Chi cục An toàn vệ sinh thực phẩm tỉnh đã lấy mẫu và [tạm đình chỉ]{Politics.Ban#4=suspend} đơn vị này.
        Theo công đoàn, tháng 7 năm ngoái nhà máy từng có 18 người [ngộ độc]{Life.Illness#5=ill2023} sau bữa ăn ca đêm.
    - language: en
      date: 2024-04-09
      text: |
        Scores of workers [taken]{Movement.Transport#1=hospital} to hospital in northern Vietnam
        Some 80 employees of a clothing factory in Thai Binh [fell sick]{Life.Illness#2=ill} shortly after lunch on Tuesday, local media reported. None was said to be in danger.
    - language: vi
      date: 2024-04-15
      text: |
        Đơn vị nấu món cá thu khiến công nhân [ngộ độc]{Life.Illness#1=ill} bị [phạt]{Justice.Fine#2=fine} 180 triệu đồng
        UBND tỉnh Thái Bình ngày 15/4 [xử phạt]{Justice.Fine#3=fine} Công ty suất ăn Hương Lúa, doanh nghiệp đang bị [đình chỉ]{Politics.Ban#4=suspend} hoạt động. Mẫu cá lưu có hàm lượng histamine cao gấp 9 lần giới hạn.
        Tại nhà máy Yung Fa, những người phải [đi cấp cứu]{Movement.Transport#5=hospital} hôm đó đều đã trở lại chuyền may. Theo [thỏa thuận]{Contact.Agreement#6=deal} với công đoàn sau cuộc [ngừng việc]{Conflict.Protest#7=strike}, bếp ăn đã đổi chủ, giá mỗi suất được [nâng]{Business.Rise#8=meal} từ 17.000 lên 25.000 đồng.
        "Tôi vừa [ngộ độc]{Life.Illness#9=ill} xong, chị gái thì [trúng độc]{Life.Illness#10=ill2023} đợt ca đêm năm ngoái, nên giờ cả hai mang cơm nhà", chị Vũ Thị Mến nói. Cuối tuần qua, khoảng 200 công nhân một xưởng giày bên cạnh cũng [đình công]{Conflict.Protest#11=strike2} để đòi mức ăn tương tự.
- story: a19
  articles:
    - language: en
      date: 2025-06-09
      text: |
        Centre-left doctor takes Ancona in mayoral [run-off]{Personnel.Election#1=vote}
        Paediatrician Chiara Montesi was [elected]{Personnel.Election#2=vote} mayor of the Italian port of Ancona on Monday with 54% of the vote, a boost for the divided opposition.
        Her conservative rival, shipping agent Paolo Ferranti, [telephoned]{Contact.Message#3=call} her to concede about two hours after counting began. Turnout was just 46%.
        The city had been run by a commissioner since the previous mayor [resigned]{Personnel.Departure#4=resign} in January amid an [investigation]{Justice.Investigation#5=probe} into waste contracts. Montesi has promised to [ban]{Politics.Ban#6:possible=ships} cruise ships from running their engines at the quay.
    - language: zh
      date: 2025-06-10
      text: |
        意大利中左翼候选人[当选]{Personnel.Election#1=vote}安科纳市长
        意大利内政部9日晚公布的计票结果显示，在安科纳市长[选举]{Personnel.Election#2=vote}第二轮中，中左翼联盟候选人基娅拉·蒙泰西得票率为54.2%，领先对手费兰蒂约8个百分点。
        蒙泰西现年49岁，是一名儿科医生，今年3月才获得[提名]{Personnel.Nomination#3=nominated}，此前从未担任公职。她将于下周正式[就职]{Personnel.Appointment#4:possible=office}。该市前任市长今年1月因卷入垃圾清运合同丑闻[辞职]{Personnel.Departure#5=resign}。
    - language: vi
      date: 2025-06-10
      text: |
        Bác sĩ nhi [đắc cử]{Personnel.Election#1=vote} thị trưởng thành phố cảng Italy
        Bà Chiara Montesi, người lần đầu [tranh cử]{Personnel.Nomination#2=nominated}, giành hơn 54% số phiếu trong cuộc [bầu cử]{Personnel.Election#3=vote} vòng hai kết thúc hôm 9/6 tại Ancona.
        Đối thủ Paolo Ferranti đã [gọi điện]{Contact.Message#4=call} chúc mừng bà ngay trong buổi chiều. Phát biểu trước người ủng hộ, bà nói việc đầu tiên sau khi [nhậm chức]{Personnel.Appointment#5:possible=office} là [cấm]{Politics.Ban#6:possible=ships} du thuyền nổ máy trong lúc neo đậu.
        Giới quan sát cho rằng kết quả này sẽ khích lệ các đảng đối lập tiếp tục liên minh ở cấp quốc gia.
    - language: en
      date: 2025-06-09
      text: |
        Montesi set to be Ancona mayor, projection shows
        Centre-left candidate Chiara Montesi has won the city's [ballot]{Personnel.Election#1=vote} with about 53%, according to a projection issued on Monday afternoon with a third of the votes counted.
    - language: zh
      date: 2025-06-15
      text: |
        安科纳候任市长公布施政团队
        意大利安科纳候任市长蒙泰西14日[提名]{Personnel.Nomination#1=deputy}港口工程师卢卡·贝尔纳迪担任副市长，这是她[胜选]{Personnel.Election#2=vote}后作出的首项人事决定。
        这位儿科医生说，自己当初同意[参选]{Personnel.Nomination#3=nominated}，就是因为诊室里的哮喘患儿越来越多。她重申，[上任]{Personnel.Appointment#4:possible=office}后将尽快[禁止]{Politics.Ban#5:possible=ships}邮轮靠泊期间开动发动机。为此，她13日已同两家邮轮公司的代表[会面]{Contact.Meeting#6=cruise}。
        落败的中右翼阵营则陷入内讧。费兰蒂因计票未完就[致电]{Contact.Message#7=call}认输而饱受盟友指责，已于12日[辞去]{Personnel.Departure#8=quit2}党内职务。与此同时，导致前市长[下台]{Personnel.Departure#9=resign}的垃圾合同案仍在[侦办]{Justice.Investigation#10=probe}之中。
- story: a20
  articles:
    - language: en
      date: 2025-06-10
      text: |
        Right wins Salerno [election]{Personnel.Election#1=vote} by 312 votes
        Businessman Gennaro Alfieri narrowly won the mayoral [run-off]{Personnel.Election#2=vote} in Salerno on Monday, ending three decades of centre-left rule in the southern Italian city.
        Alfieri, 61, who [founded]{Business.Founding#3=firm} a tomato canning company, took 50.3% after campaigning on parking and street crime. The incumbent, Lucia Santoro, refused to concede and said she would [sue]{Justice.Lawsuit#4:possible=suit} for a recount, citing 900 spoiled ballots.
        Her party's provincial secretary [stepped down]{Personnel.Departure#5=secretary} on Tuesday morning, saying that voters had sent a message nobody could ignore.
    - language: zh
      date: 2025-06-10
      text: |
        意大利萨莱诺市长[选举]{Personnel.Election#1=vote}爆冷 右翼以微弱优势胜出
        意大利南部城市萨莱诺8日至9日举行市长[选举]{Personnel.Election#2=vote}第二轮投票，中右翼联盟支持的企业家真纳罗·阿尔菲耶里以312票的优势[当选]{Personnel.Election#3=vote}。
        寻求连任的卢恰·桑托罗质疑废票数量异常，表示将向大区行政法院[起诉]{Justice.Lawsuit#4:possible=suit}。9日夜间，她的数百名支持者在市政厅外[示威]{Conflict.Protest#5=rally}，要求重新计票。警方说，现场秩序总体平稳，无人[被捕]{Justice.Arrest#6:negated=noarrest}。
    - language: vi
      date: 2025-06-11
      text: |
        Tranh cãi sau cuộc [bầu cử]{Personnel.Election#1=vote} sít sao ở miền nam Ý
        Khoảng 500 người đã [biểu tình]{Conflict.Protest#2=rally} trước tòa thị chính Salerno đêm 9-6, vài giờ sau khi ông Gennaro Alfieri được công bố [trúng cử]{Personnel.Election#3=vote} thị trưởng với 50,3% phiếu.
        Ông Alfieri được gọi là "vua cà chua" nhờ hãng đồ hộp do ông [sáng lập]{Business.Founding#4=firm} năm 1994. Ông khẳng định việc kiểm phiếu hoàn toàn minh bạch.
        Phe trung tả, vốn lãnh đạo thành phố suốt 30 năm, đang rơi vào khủng hoảng khi bí thư cấp tỉnh tuyên bố [từ chức]{Personnel.Departure#5=secretary} sáng qua.
    - language: zh
      date: 2025-06-09
      text: |
        意大利萨莱诺市长[选举]{Personnel.Election#1=vote}初步结果出炉
        据意大利媒体9日晚报道，中右翼候选人阿尔菲耶里以不足一个百分点的优势[当选]{Personnel.Election#2=vote}。现任市长方面暂未表态。
    - language: vi
      date: 2025-06-15
      text: |
        Bên thua ở Salerno chính thức [kiện]{Justice.Lawsuit#1=filed} đòi kiểm lại phiếu
        Bà Lucia Santoro hôm 13/6 nộp đơn [khởi kiện]{Justice.Lawsuit#2=filed} lên tòa hành chính vùng Campania, cho rằng hàng trăm lá phiếu bầu cho bà bị loại sai. Tòa dự kiến [xét xử]{Justice.Trial#3:possible=hearing} vào tháng 7.
        Cuộc [bỏ phiếu]{Personnel.Election#4=vote} với cách biệt chỉ 312 phiếu đang chia rẽ thành phố miền nam Italy. Nếu cuộc [tụ tập]{Conflict.Protest#5=rally} trong đêm công bố kết quả diễn ra ôn hòa thì cuộc [tuần hành]{Conflict.Protest#6=march} chiều qua kết thúc bằng [ẩu đả]{Conflict.Attack#7=brawl}, 6 người bị [bắt]{Justice.Arrest#8=arrests}.
        Người [đắc cử]{Personnel.Election#9=vote} kêu gọi các bên bình tĩnh. Để tránh xung đột lợi ích, ông đã [thôi chức]{Personnel.Departure#10=left} chủ tịch hãng đồ hộp do mình [gây dựng]{Business.Founding#11=firm}. Phe trung tả thì vẫn chưa tìm được ai thay vị bí thư vừa [ra đi]{Personnel.Departure#12=secretary}.
