- story: t11
  articles:
    - language: en
      date: 2023-02-20
      text: |
        Market [bombing]{Conflict.Attack#1=bomb} [kills]{Life.Death#2=deaths} six in Pakistan's Quetta
        A bomb strapped to a motorcycle [exploded]{Conflict.Attack#3=bomb} at a vegetable market in the southwestern city of Quetta on Monday morning, [killing]{Life.Death#4=deaths} six people and [wounding]{Life.Injury#5=injuries} 18, police said.
        Senior officer Naveed Kakar said the target appeared to be a passing patrol. The [blast]{Conflict.Attack#6=bomb} [wrecked]{Disaster.Damage#7=shops} a dozen shops and scattered crates of fruit across the road.
        No group immediately claimed the [attack]{Conflict.Attack#8=bomb}. The wounded were [taken]{Movement.Transport#9=hospital} to the Civil Hospital, where doctors said five were in a critical condition.
    - language: zh
      date: 2023-02-21
      text: |
        巴基斯坦奎达市场[爆炸]{Conflict.Attack#1=bomb}[死亡]{Life.Death#2=deaths}人数升至8人
        巴基斯坦警方21日说，俾路支省首府奎达一处蔬菜市场20日遭炸弹[袭击]{Conflict.Attack#3=bomb}，已造成包括两名警察在内的8人[死亡]{Life.Death#4=deaths}，另有21人[受伤]{Life.Injury#5=injuries}。
        据介绍，约5公斤炸药被藏在一辆摩托车上。反恐部门连夜[搜查]{Justice.Investigation#6=raid}了城郊多处住宅，[逮捕]{Justice.Arrest#7=arrests}3名嫌疑人。省政府宣布将向每个遇难者家庭[发放]{Business.Payment#8:possible=compensation}150万卢比抚恤金。
        去年12月，奎达一处检查站曾遭武装分子[袭击]{Conflict.Attack#9=checkpoint}，两名士兵[身亡]{Life.Death#10=soldiers}。
    - language: vi
      date: 2023-02-21
      text: |
        [Đánh bom]{Conflict.Attack#1=bomb} chợ rau ở Pakistan
        Ít nhất 7 người [thiệt mạng]{Life.Death#2=deaths} khi quả bom gài trên xe máy [phát nổ]{Conflict.Attack#3=bomb} giữa khu chợ đông đúc ở thành phố Quetta, tây nam Pakistan, sáng 20/2.
        "Tôi đang cân khoai thì bị hất văng, xung quanh toàn khói", tiểu thương Abdul Wahid, một trong 20 người [bị thương]{Life.Injury#4=injuries}, kể lại. Hơn 10 cửa hàng bị [phá hủy]{Disaster.Damage#5=shops}.
        Cảnh sát đã [bắt]{Justice.Arrest#6=arrests} ba nghi phạm trong đêm nhưng chưa công bố danh tính. Hiệp hội thương nhân thành phố kêu gọi [bãi thị]{Conflict.Protest#7:possible=strike} vào ngày mai để đòi chính quyền siết chặt an ninh.
- story: t12
  articles:
    - language: en
      date: 2023-05-06
      text: |
        Suicide [attack]{Conflict.Attack#1=bomb} on police bus in Quetta leaves nine [dead]{Life.Death#2=deaths}
        A suicide bomber [struck]{Conflict.Attack#3=bomb} a bus full of police cadets near Quetta's railway station on Friday evening, [killing]{Life.Death#4=deaths} seven cadets and two passers-by, Pakistani officials said.
        Thirty people were [wounded]{Life.Injury#5=injuries}, and the bus was [gutted]{Disaster.Damage#6=bus}. The cadets were [returning]{Movement.Transport#7=trip} to their barracks from a firing range.
        The Balochistan government [banned]{Politics.Ban#8=ban} public gatherings for a week and set up a joint team to [investigate]{Justice.Investigation#9=probe} the [bombing]{Conflict.Attack#10=bomb}, which a little-known separatist group claimed in an online statement.
    - language: zh
      date: 2023-05-05
      text: |
        巴基斯坦西南部一警用巴士[遇袭]{Conflict.Attack#1=bomb} 至少5人[死亡]{Life.Death#2=deaths}
        巴基斯坦西南部城市奎达5日傍晚发生自杀式[爆炸]{Conflict.Attack#3=bomb}，目前已致至少5人[死亡]{Life.Death#4=deaths}、24人[受伤]{Life.Injury#5=injuries}。
        当地警官法鲁克·门格尔告诉记者，一辆载有警校学员的巴士在[返回]{Movement.Transport#6=trip}营地途中经过火车站附近时，一名男子冲向车门并[引爆]{Conflict.Attack#7=bomb}身上的炸药，巴士严重[损毁]{Disaster.Damage#8=bus}。
        安全部队已[封锁]{Politics.Ban#9=cordon}周边道路，市内各医院进入紧急状态。中国驻卡拉奇总领馆提醒中国公民避免在人员密集场所停留。
    - language: vi
      date: 2023-05-07
      text: |
        Pakistan tiễn đưa các học viên cảnh sát [tử nạn]{Life.Death#1=deaths}
        Hàng nghìn người ở Quetta ngày 7-5 dự lễ tang các nạn nhân của vụ [đánh bom]{Conflict.Attack#2=bomb} tự sát nhằm vào xe buýt cảnh sát hai ngày trước. Đến nay đã có 11 người [chết]{Life.Death#3=deaths} và 28 người [bị thương]{Life.Injury#4=injuries}, phần lớn mới ngoài 20 tuổi.
        Kết quả [điều tra]{Justice.Investigation#5=probe} ban đầu cho thấy thủ phạm đã theo dõi lộ trình chiếc xe nhiều ngày. Cảnh sát trưởng khu vực bị [cách chức]{Personnel.Departure#6=chief} vì không bố trí xe hộ tống.
        Chính quyền tỉnh Balochistan đã [cấm]{Politics.Ban#7=ban} tụ tập trong một tuần, trừ tang lễ, do lo ngại xảy ra các vụ [tấn công]{Conflict.Attack#8:possible=feared} mới.
- story: t13
  articles:
    - language: en
      date: 2022-06-16
      text: |
        Ghana [raises]{Business.Rise#1=hike} key rate to 20% as prices [surge]{Business.Rise#2=prices}
        Ghana's central bank [lifted]{Business.Rise#3=hike} its policy rate by 150 basis points to 20% on Thursday after an emergency [meeting]{Contact.Meeting#4=meeting}, surprising most economists.
        Consumer prices [rose]{Business.Rise#5=prices} 27% in the year to May, driven by food and diesel, while the cedi has [lost]{Business.Fall#6=cedi} a fifth of its value since January.
        "We cannot afford to wait," Governor Kwabena Ofosu told reporters in Accra, adding that he was ready to [tighten]{Business.Rise#7:possible=more} again. The main stock index [fell]{Business.Fall#8=stocks} 1.8%, led by banks and brewers.
    - language: zh
      date: 2022-06-17
      text: |
        加纳央行紧急[加息]{Business.Rise#1=hike}150个基点
        加纳中央银行货币政策委员会16日召开特别[会议]{Contact.Meeting#2=meeting}，决定将基准利率由18.5%[上调]{Business.Rise#3=hike}至20%。该行今年3月曾[加息]{Business.Rise#4=march}200个基点。
        央行行长夸贝纳·奥福苏表示，年初以来本币塞地对美元累计[贬值]{Business.Fall#5=cedi}约20%，进口商品成本压力明显，5月消费者价格同比[上涨]{Business.Rise#6=prices}27%，远超政策目标区间。
        当地分析人士认为，若外汇市场未能企稳，央行年内可能继续[加息]{Business.Rise#7:possible=more}，中小企业融资将更加困难。
    - language: vi
      date: 2022-06-17
      text: |
        Lãi suất ở Ghana [lên]{Business.Rise#1=hike} 20%
        Chứng khoán Ghana [giảm]{Business.Fall#2=stocks} 1,8% trong phiên hôm qua, ngay sau khi ngân hàng trung ương nước này bất ngờ [nâng]{Business.Rise#3=hike} lãi suất điều hành thêm 1,5 điểm phần trăm.
        Quốc gia Tây Phi đang chật vật vì giá tiêu dùng tháng 5 [tăng]{Business.Rise#4=prices} tới 27% so với cùng kỳ. Đồng cedi [mất giá]{Business.Fall#5=cedi} khoảng 20% từ đầu năm, khiến gạo và dầu ăn nhập khẩu vượt quá túi tiền của nhiều gia đình.
        Hiệp hội tiểu thương Accra chỉ trích quyết định này, cảnh báo hàng nghìn cửa hàng có thể phải [đóng cửa]{Business.Closure#6:possible=shops} vì không kham nổi tiền lãi.
- story: t14
  articles:
    - language: en
      date: 2022-11-07
      text: |
        Bank of Ghana delivers record rate [hike]{Business.Rise#1=hike}
        The Bank of Ghana [raised]{Business.Rise#2=hike} its benchmark rate by three percentage points to 26% on Monday, its biggest single move, as it tries to steady the currency.
        The cedi [gained]{Business.Rise#3=cedi} 2% against the dollar after the announcement. Governor Kwabena Ofosu said reserves had [shrunk]{Business.Fall#4=reserves} to less than three months of imports but insisted the country would not [default]{Business.Bankruptcy#5:negated=default}.
        The government is in [talks]{Contact.Meeting#6=talks} with foreign lenders. On Saturday, more than 1,000 people [marched]{Conflict.Protest#7=march} through Accra over the cost of living.
    - language: zh
      date: 2022-11-08
      text: |
        加纳基准利率[升]{Business.Rise#1=hike}至26%
        为遏制资本外流，加纳央行周一宣布[加息]{Business.Rise#2=hike}300个基点，幅度为历来最大，同时把商业银行存款准备金率[提高]{Business.Rise#3=ratio}至14%。
        消息公布后，塞地对美元汇率当天[反弹]{Business.Rise#4=cedi}约2%。央行数据显示，该国外汇储备已[降]{Business.Fall#5=reserves}至64亿美元，仅够支付不到三个月的进口。
        行长奥福苏在记者会上称，政府与国际债权人的[谈判]{Contact.Meeting#6=talks}进展顺利，有望年底前[达成]{Contact.Agreement#7:possible=deal}协议。不过多家评级机构对此仍持谨慎态度。
    - language: vi
      date: 2022-11-09
      text: |
        Ghana [tăng]{Business.Rise#1=hike} lãi suất mạnh chưa từng có
        Ngân hàng Trung ương Ghana hôm 7/11 [nâng]{Business.Rise#2=hike} lãi suất cơ bản từ 23% lên 26%, đồng thời [tăng]{Business.Rise#3=ratio} tỷ lệ dự trữ bắt buộc lên 14%.
        Động thái diễn ra hai ngày sau cuộc [tuần hành]{Conflict.Protest#4=march} của hơn 1.000 người tại thủ đô Accra nhằm phản đối chi phí sinh hoạt đắt đỏ. Người tham gia đòi bộ trưởng tài chính [từ chức]{Personnel.Departure#5:possible=minister}.
        Thống đốc Kwabena Ofosu thừa nhận dự trữ ngoại hối đã [giảm]{Business.Fall#6=reserves} còn 6,4 tỷ USD. Dù vậy, ông khẳng định nước xuất khẩu ca cao lớn thứ hai thế giới sẽ không [vỡ nợ]{Business.Bankruptcy#7:negated=default}.
- story: t15
  articles:
    - language: en
      date: 2024-01-23
      text: |
        Founder of Chinese EV maker Lanchi [quits]{Personnel.Departure#1=quit} as chief executive
        Lanchi Auto said late on Monday that founder Shen Guangyu had [resigned]{Personnel.Departure#2=quit} as chief executive, and [named]{Personnel.Appointment#3=ceo} operations head Tao Lixin to run the loss-making electric car company.
        Its Hong Kong-listed shares [slid]{Business.Fall#4=shares} 11% on Tuesday. Deliveries [dropped]{Business.Fall#5=deliveries} 28% last year as bigger rivals crowded into the market for family SUVs.
        Shen, 54, who [started]{Business.Founding#6=founded} the Hefei-based business in 2015, cited his health. Two people familiar with the matter said state-backed shareholders had lost patience with him.
    - language: zh
      date: 2024-01-22
      text: |
        岚驰汽车换帅 陶立新[接任]{Personnel.Appointment#1=ceo}CEO
        1月22日晚间，岚驰汽车公告称，创始人沈光宇因健康原因[辞去]{Personnel.Departure#2=quit}首席执行官职务，董事会已[聘任]{Personnel.Appointment#3=ceo}首席运营官陶立新为新任首席执行官，即日生效。
        沈光宇当晚向全体员工[发信]{Contact.Message#4=letter}称，自己对公司的困境负有主要责任。2023年，岚驰交付量同比[下降]{Business.Fall#5=deliveries}28%，仅为6.1万辆。
        47岁的陶立新2020年[加入]{Personnel.Appointment#6=joined}岚驰，以严控成本著称。有接近公司的人士透露，春节后岚驰或将[裁员]{Business.Layoff#7:possible=layoff}约一成。
    - language: vi
      date: 2024-01-24
      text: |
        Cổ phiếu hãng xe điện Lanchi [lao dốc]{Business.Fall#1=shares} khi nhà sáng lập [rời ghế]{Personnel.Departure#2=quit}
        Chốt phiên 23/1 tại Hong Kong, cổ phiếu Lanchi Auto [mất]{Business.Fall#3=shares} 11%, xuống mức thấp nhất từ khi niêm yết. Tối hôm trước, hãng xe Trung Quốc thông báo ông Thẩm Quang Vũ [từ chức]{Personnel.Departure#4=quit} CEO và ông Đào Lập Tân được [bổ nhiệm]{Personnel.Appointment#5=ceo} thay thế.
        Trong [thư]{Contact.Message#6=letter} gửi nhân viên, ông Thẩm xin lỗi vì đã mở rộng quá nhanh. Ông [sáng lập]{Business.Founding#7=founded} công ty tại Hợp Phì năm 2015.
        Nhà phân phối tại Việt Nam cho biết kế hoạch [ra mắt]{Business.Launch#8:possible=suv} mẫu SUV đầu tiên vào quý III không thay đổi.
- story: t16
  articles:
    - language: en
      date: 2024-07-09
      text: |
        Lanchi [fires]{Personnel.Departure#1=fired} finance chief amid accounting [inquiry]{Justice.Investigation#2=probe}
        Chinese electric car maker Lanchi Auto has [dismissed]{Personnel.Departure#3=fired} Chief Financial Officer Gu Wenjing after auditors questioned how it booked revenue from dealers, it said in a filing on Tuesday.
        The board [appointed]{Personnel.Appointment#4=cfo} former investment banker Luo Jiaming to replace her. Hong Kong's securities regulator is [investigating]{Justice.Investigation#5=probe} about 900 million yuan of transactions, and the company said it was cooperating.
        The stock [tumbled]{Business.Fall#6=shares} 17% to a record low. Gu could not be reached for comment, and her lawyer declined to answer questions.
    - language: zh
      date: 2024-07-09
      text: |
        9亿元收入存疑 岚驰汽车CFO被[免职]{Personnel.Departure#1=fired}
        岚驰汽车今日早间公告，董事会已[免去]{Personnel.Departure#2=fired}顾文静的首席财务官职务，由罗嘉明[出任]{Personnel.Appointment#3=cfo}该职。罗嘉明此前在一家外资投行工作十二年。
        截至收盘，岚驰股价[大跌]{Business.Fall#4=shares}17%，报3.12港元。公告披露，香港证监会已就公司提前确认经销商收入一事展开[调查]{Justice.Investigation#5=probe}。
        记者了解到，审计机构6月曾[致函]{Contact.Message#6=auditor}董事会，要求解释相关账目。已有律师开始征集中小股东，准备[起诉]{Justice.Lawsuit#7:possible=suit}公司索赔。
    - language: vi
      date: 2024-07-11
      text: |
        Hãng xe điện Trung Quốc thay giám đốc tài chính
        Bà Cố Văn Tĩnh, người nắm sổ sách của Lanchi Auto suốt sáu năm, bị [miễn nhiệm]{Personnel.Departure#1=fired} hôm 9-7 do liên quan khoản doanh thu 900 triệu nhân dân tệ nghi ghi nhận sai. Ông La Gia Minh, 44 tuổi, [nhậm chức]{Personnel.Appointment#2=cfo} cùng ngày.
        Thông tin doanh nghiệp bị giới chức Hong Kong [điều tra]{Justice.Investigation#3=probe} khiến cổ phiếu [giảm]{Business.Fall#4=shares} 17% chỉ trong một phiên. Một nhóm cổ đông nhỏ tuyên bố sẽ [khởi kiện]{Justice.Lawsuit#5:possible=suit}.
        Trả lời báo chí hôm qua, bà Cố phủ nhận [gian lận]{Crime.Fraud#6:negated=fraud}, nói mọi số liệu đều đã được hội đồng quản trị xem xét.
- story: t17
  articles:
    - language: en
      date: 2024-10-28
      text: |
        Teacher [elected]{Personnel.Election#1=election} mayor of Brazil's Fortaleza in upset
        Helena Brandão, a left-wing former schoolteacher, won Sunday's [runoff]{Personnel.Election#2=election} for mayor of Fortaleza with 51.2% of the vote, [unseating]{Personnel.Departure#3=ousted} conservative Otávio Leme.
        Brandão, 46, had trailed by six points in the [first round]{Personnel.Election#4=first} three weeks ago. She campaigned on free buses for students and more clinics in the northeastern city's poor outskirts.
        Leme [telephoned]{Contact.Message#5=call} her to concede as supporters danced on Iracema beach. She will [take office]{Personnel.Appointment#6:possible=office} on January 1 without a majority on the city council.
    - language: zh
      date: 2024-10-28
      text: |
        巴西福塔莱萨市长[选举]{Personnel.Election#1=election}揭晓 左翼候选人险胜
        巴西选举机构27日晚公布的计票结果显示，左翼候选人埃莱娜·布兰当在当天举行的福塔莱萨市长第二轮[投票]{Personnel.Election#2=election}中以约3万票的优势[当选]{Personnel.Election#3=election}，将于明年1月1日[就职]{Personnel.Appointment#4:possible=office}。
        布兰当曾在公立学校任教二十年，今年7月才获得政党联盟[提名]{Personnel.Nomination#5=nominated}。她在演讲中表示，将优先解决城郊居民看病难问题。
        警方当天在该市[逮捕]{Justice.Arrest#6=arrests}了9名在投票站附近违规拉票的人员，全市秩序总体平稳。
    - language: vi
      date: 2024-10-29
      text: |
        Cô giáo [đắc cử]{Personnel.Election#1=election} thị trưởng thành phố 2,4 triệu dân ở Brazil
        Bà Helena Brandao giành 51,2% phiếu trong cuộc [bầu cử]{Personnel.Election#2=election} vòng hai tại Fortaleza hôm 27/10, dù hầu hết thăm dò đều nghiêng về đương kim thị trưởng Otavio Leme.
        Khi được [đề cử]{Personnel.Nomination#3=nominated} hồi tháng 7, bà gần như vô danh và thường đi xe buýt tới các buổi vận động. Ở vòng [bỏ phiếu]{Personnel.Election#4=first} đầu tiên ngày 6/10, bà chỉ đứng thứ hai.
        Ông Leme đã [gọi điện]{Contact.Message#5=call} chúc mừng đối thủ ngay trong tối Chủ nhật và cho biết sẽ không [khiếu kiện]{Justice.Lawsuit#6:negated=nosuit} kết quả.
- story: t18
  articles:
    - language: en
      date: 2024-10-27
      text: |
        Ex-police chief wins mayoral [race]{Personnel.Election#1=election} in Manaus
        Voters in Manaus, the largest city in the Brazilian Amazon, [elected]{Personnel.Election#2=election} right-wing candidate Rogério Tavares as mayor on Sunday, giving him 57% against environmental lawyer Inês Paiva.
        Tavares, who [retired]{Personnel.Departure#3=retired} from the military police in 2022, has promised to arm the municipal guard. Turnout was the lowest in two decades, as a severe [drought]{Disaster.Natural#4=drought} left riverside communities unable to reach polling stations by boat.
        Paiva refused to concede and said she would [sue]{Justice.Lawsuit#5:possible=suit} over what she called a campaign of fake videos.
    - language: zh
      date: 2024-10-29
      text: |
        巴西马瑙斯[选出]{Personnel.Election#1=election}新市长 落选方提起[诉讼]{Justice.Lawsuit#2=filed}
        在27日举行的巴西马瑙斯市长[选举]{Personnel.Election#3=election}决胜轮中，右翼候选人罗热里奥·塔瓦雷斯以57%的得票率胜出。其对手伊内斯·派瓦28日向选举法院[起诉]{Justice.Lawsuit#4=filed}，称对方团队利用人工智能伪造视频。
        塔瓦雷斯曾任军警指挥官，两年前[退役]{Personnel.Departure#5=retired}从政，主打治安议题。他定于明年元旦[上任]{Personnel.Appointment#6:possible=office}。
        受亚马孙地区持续[干旱]{Disaster.Natural#7=drought}影响，多条河道无法通航，军方用直升机向沿河村落[运送]{Movement.Transport#8=machines}了投票机，但弃权率仍接近三成。
    - language: vi
      date: 2024-10-28
      text: |
        Cử tri Amazon lội bùn đi [bầu]{Personnel.Election#1=election} thị trưởng
        Nhiều người dân Manaus, Brazil, phải đi bộ hàng giờ trên lòng sông cạn vì [hạn hán]{Disaster.Natural#2=drought} để [bỏ phiếu]{Personnel.Election#3=election} ngày 27-10. Quân đội trước đó đã dùng trực thăng [chở]{Movement.Transport#4=machines} máy bầu cử tới 40 ngôi làng bị cô lập.
        Kết quả, cựu đại tá cảnh sát Rogerio Tavares [đắc cử]{Personnel.Election#5=election} với 57% số phiếu. Ông sẽ [nhậm chức]{Personnel.Appointment#6:possible=office} đầu năm 2025, với cam kết lắp 5.000 camera an ninh.
        Đối thủ của ông, luật sư Ines Paiva, không công nhận kết quả và dọa [kiện]{Justice.Lawsuit#7:possible=suit} lên tòa án bầu cử.
- story: t19
  articles:
    - language: en
      date: 2025-03-13
      text: |
        More than 200 [sickened]{Life.Illness#1=ill} by sandwiches in Vietnamese resort city
        At least 210 people, including 14 foreign tourists, have [fallen ill]{Life.Illness#2=ill} after eating banh mi from a popular stall in Nha Trang on Tuesday, health officials said on Thursday.
        No one has [died]{Life.Death#3:negated=nodeaths}, but a pregnant woman is in intensive care. City authorities [suspended]{Politics.Ban#4=ban} the Co Sau stall, which normally serves about 900 customers a day, and police are [investigating]{Justice.Investigation#5=probe} its pate supplier.
        Early tests found salmonella. Last year, 60 guests were [poisoned]{Life.Illness#6=wedding} by seafood at a banquet hall in the same city.
    - language: zh
      date: 2025-03-14
      text: |
        越南芽庄法棍[中毒]{Life.Illness#1=ill}人数增至246人 含5名中国游客
        越南庆和省卫生厅14日通报，芽庄市一家网红法棍摊引发的食物[中毒]{Life.Illness#2=ill}已波及246人，其中5人为中国游客，目前情况稳定。
        患者均在11日食用过该摊位的夹肉面包。芽庄巴斯德研究所在猪肝酱样本中检出沙门氏菌，涉事摊位已被[勒令停业]{Politics.Ban#3=ban}，警方正对供货作坊展开[调查]{Justice.Investigation#4=probe}。
        一名症状较重的孕妇13日晚被[转送]{Movement.Transport#5=transfer}至胡志明市治疗。摊主公开道歉，承诺[支付]{Business.Payment#6:possible=bills}全部医疗费用。
    - language: vi
      date: 2025-03-12
      text: |
        Hơn 120 người [ngộ độc]{Life.Illness#1=ill} sau khi ăn bánh mì ở Nha Trang
        Đến chiều 12/3, năm bệnh viện tại Nha Trang đã tiếp nhận 124 người có [triệu chứng]{Life.Illness#2=ill} đau bụng, nôn, sốt cao. Tất cả đều ăn bánh mì Cô Sáu trên đường Nguyễn Thiện Thuật vào sáng hôm qua.
        Sở Y tế Khánh Hòa cho biết chưa có trường hợp [tử vong]{Life.Death#3:negated=nodeaths}, song số bệnh nhân có thể còn nhiều hơn. UBND thành phố đã [đình chỉ]{Politics.Ban#4=ban} hoạt động của tiệm và niêm phong pate, chả lụa để xét nghiệm.
        Chủ tiệm, bà Huỳnh Thị Lài, nói rất bất ngờ và hứa [chi trả]{Business.Payment#5:possible=bills} viện phí cho khách.
- story: t20
  articles:
    - language: en
      date: 2025-09-20
      text: |
        Boy [dies]{Life.Death#1=death} after school lunch [poisoning]{Life.Illness#2=ill} in Nha Trang
        A seven-year-old boy has [died]{Life.Death#3=death} and about 180 other pupils are [sick]{Life.Illness#4=ill} after eating chicken and rice at a private primary school on Vietnam's south-central coast, state media reported on Saturday.
        The meal was served on Thursday at the Hai Yen school in Nha Trang, which has [closed]{Business.Closure#5=school} for a week. Police opened a criminal [investigation]{Justice.Investigation#6=probe} and [detained]{Justice.Arrest#7=arrest} the director of the catering company.
        "We had complained about the smell of the food since term began," said one mother, Dang Thu Trang.
    - language: zh
      date: 2025-09-21
      text: |
        越南一小学发生集体食物[中毒]{Life.Illness#1=ill} 供餐企业负责人被[拘]{Justice.Arrest#2=arrest}
        据越南媒体21日报道，庆和省芽庄海燕小学18日午餐后，陆续有193名学生出现呕吐、腹泻等[症状]{Life.Illness#3=ill}，一名7岁男童19日夜间不治[身亡]{Life.Death#4=death}。
        警方已[立案]{Justice.Investigation#5=probe}，并于20日[拘留]{Justice.Arrest#6=arrest}了安福餐饮公司经理黎文俊。初步检验显示，当天供应的鸡肉在常温下存放超过六小时。
        越南卫生部已从河内[派出]{Movement.Transport#7=experts}专家组协助救治，并要求各地排查学校食堂。目前仍有40余名学生住院。
    - language: vi
      date: 2025-09-19
      text: |
        Hàng loạt học sinh tiểu học ở Nha Trang nghi [ngộ độc]{Life.Illness#1=ill}
        Sáng 19-9, Sở Y tế Khánh Hòa cho biết 137 học sinh Trường tiểu học Hải Yến bị [nôn ói]{Life.Illness#2=ill}, tiêu chảy sau bữa cơm gà bán trú trưa qua. Một bé trai lớp 2 đang phải thở máy, tiên lượng rất nặng.
        Trong đêm, phụ huynh liên tục [đưa]{Movement.Transport#3=hospital} con đến bệnh viện tỉnh, khiến khoa nhi phải kê thêm giường ngoài hành lang. Bộ Y tế đã [cử]{Movement.Transport#4=experts} đoàn chuyên gia chống độc vào hỗ trợ.
        Nhà trường tạm [đóng cửa]{Business.Closure#5=school} từ hôm nay. Suất ăn do Công ty An Phúc cung cấp với giá 32.000 đồng mỗi phần.
