- story: b21
  articles:
    - language: en
      date: 2024-10-27
      text: |
        Former bus driver [elected]{Personnel.Election#1=vote} mayor of Brazil's Manaus
        Voters in Manaus, the largest city in the Amazon, [chose]{Personnel.Election#2=vote} transport union leader Edilson Tavares as mayor on Sunday, rejecting an incumbent blamed for a slow response to this year's [drought]{Disaster.Natural#3=drought}.
        Tavares took 53% in the [runoff]{Personnel.Election#4=vote} against Mayor Renato Bulhoes, with nearly all ballots counted. He had trailed by six points in the first [round]{Personnel.Election#5=first} on Oct. 6.
        Bulhoes [telephoned]{Contact.Message#6=call} his rival to concede shortly after 7 p.m. The new mayor will [take office]{Personnel.Appointment#7:possible=office} on Jan. 1.
    - language: zh
      date: 2024-10-28
      text: |
        工会领袖塔瓦雷斯[当选]{Personnel.Election#1=vote}巴西马瑙斯市长
        巴西亚马孙州首府马瑙斯27日举行市长[选举]{Personnel.Election#2=vote}第二轮投票，51岁的埃迪尔松·塔瓦雷斯以53.2%的得票率[胜选]{Personnel.Election#3=vote}，将于明年1月1日[就职]{Personnel.Appointment#4:possible=office}。
        塔瓦雷斯当过18年公交车司机，因在2018年领导全市公交[罢工]{Conflict.Protest#5=strike}而为人熟知。他承诺上任后首先[下调]{Business.Fall#6:possible=fares}公交票价。
        今年以来，严重[干旱]{Disaster.Natural#7=drought}使内格罗河水位降至历史低点，沿河社区的供水问题成为选民最关心的话题。
    - language: vi
      date: 2024-10-29
      text: |
        Cựu tài xế xe buýt [đắc cử]{Personnel.Election#1=vote} thị trưởng ở Brazil
        Ông Edilson Tavares, 51 tuổi, giành hơn 53% số phiếu trong cuộc [bầu cử]{Personnel.Election#2=vote} vòng hai hôm 27/10 tại Manaus, thành phố hơn hai triệu dân nằm giữa rừng Amazon.
        Kết quả gây bất ngờ bởi ông chỉ được đảng của mình [đề cử]{Personnel.Nomination#3=nominated} vào phút chót và gần như không có tiền quảng cáo. Thị trưởng đương nhiệm Renato Bulhoes đã [gọi điện]{Contact.Message#4=call} chúc mừng đối thủ.
        Phát biểu trước người ủng hộ, ông Tavares hứa sẽ [giảm]{Business.Fall#5:possible=fares} giá vé xe buýt và vẫn đi làm bằng phương tiện công cộng.
    - language: vi
      date: 2024-10-28
      text: |
        Manaus [bầu]{Personnel.Election#1=vote} thị trưởng mới
        Kết quả sơ bộ vừa công bố cho thấy lãnh đạo công đoàn Edilson Tavares [thắng cử]{Personnel.Election#2=vote} tại thành phố Manaus của Brazil, với khoảng 53% số phiếu.
    - language: en
      date: 2024-10-31
      text: |
        Manaus mayor-elect [picks]{Personnel.Appointment#1=chief} economist to lead handover
        Edilson Tavares on Thursday [named]{Personnel.Appointment#2=chief} university economist Sonia Albuquerque to head his transition team, a choice meant to calm business leaders rattled by his upset at the [polls]{Personnel.Election#3=vote}.
        He [met]{Contact.Meeting#4=handover} the outgoing mayor at city hall a day earlier, their first contact since a brief concession [call]{Contact.Message#5=call}. Aides said most of the hour went on water deliveries to villages cut off by the [drought]{Disaster.Natural#6=drought}.
        Bus companies, which have not forgotten the [walkout]{Conflict.Protest#7=strike} he led six years ago, say his promised fare [cut]{Business.Fall#8:possible=fares} would cost 200 million reais a year. The city's transport secretary [resigned]{Personnel.Departure#9=secretary} on Tuesday rather than help prepare it.
        Few gave the former driver a chance when his party [put him forward]{Personnel.Nomination#10=nominated}, or even after he came second in the opening [round]{Personnel.Election#11=first}. His only previous [campaign]{Personnel.Nomination#12=council}, for the city council in 2020, drew 900 votes. He will be [sworn in]{Personnel.Appointment#13:possible=office} on New Year's Day.
- story: b22
  articles:
    - language: en
      date: 2024-10-28
      text: |
        Doctor wins Porto Alegre mayoral [race]{Personnel.Election#1=vote} by a whisker
        Emergency physician Helena Brandt was [elected]{Personnel.Election#2=vote} mayor of Porto Alegre on Sunday by fewer than 5,000 votes, becoming the first woman chosen to run the southern Brazilian city.
        Brandt, 47, rose to prominence running a field hospital during the [floods]{Disaster.Flood#3=floods} that swamped the city in May. She has pledged to [invest]{Business.Investment#4:possible=dikes} 2 billion reais ($350 million) in dikes and pumping stations.
        Her opponent, businessman Otavio Lenz, refused to concede and said he would [sue]{Justice.Lawsuit#5:possible=suit} over campaign messages he called false.
    - language: zh
      date: 2024-10-28
      text: |
        巴西阿雷格里港[选出]{Personnel.Election#1=vote}首位女市长
        据巴西选举机构27日晚公布的计票结果，急诊科医生埃莱娜·勃兰特在当天的阿雷格里港市长第二轮[选举]{Personnel.Election#2=vote}中获得50.3%的有效选票，仅领先对手伦茨约4700票。
        今年5月，该市遭遇特大[洪灾]{Disaster.Flood#3=floods}，大批居民被迫[撤离]{Response.Evacuation#4=evac}家园。勃兰特当时主持一所临时医院，声望由此大增，并于7月宣布[参选]{Personnel.Nomination#5=run}。
        她将在明年元旦[上任]{Personnel.Appointment#6:possible=office}，任期四年，但其所在阵营在市议会并不占多数。
    - language: vi
      date: 2024-10-29
      text: |
        Ứng viên thua cuộc [kiện]{Justice.Lawsuit#1=filed} kết quả [bầu]{Personnel.Election#2=vote} thị trưởng Porto Alegre
        Doanh nhân Otavio Lenz ngày 28-10 đã [khởi kiện]{Justice.Lawsuit#3=filed} lên tòa án bầu cử, một ngày sau khi nữ bác sĩ Helena Brandt [đắc cử]{Personnel.Election#4=vote} thị trưởng thành phố miền nam Brazil với cách biệt chưa đầy 5.000 phiếu.
        Ông cho rằng phe đối thủ tung tin sai về vai trò của công ty ông trong trận [lụt]{Disaster.Flood#5=floods} hồi tháng 5.
        Bà Brandt bác bỏ cáo buộc và nói đang tập trung cho kế hoạch [đầu tư]{Business.Investment#6:possible=dikes} 2 tỉ real vào hệ thống đê bao, trạm bơm.
    - language: zh
      date: 2024-10-28
      text: |
        快讯：勃兰特在阿雷格里港市长[选举]{Personnel.Election#1=vote}中险胜
        巴西媒体当地时间27日晚报道，在已统计99%选票的情况下，医生勃兰特[当选]{Personnel.Election#2=vote}阿雷格里港市长。其对手尚未表态。
    - language: en
      date: 2024-11-01
      text: |
        Judge lets Porto Alegre result stand
        An electoral judge on Friday threw out a businessman's [challenge]{Justice.Lawsuit#1=filed} to the closest mayoral [contest]{Personnel.Election#2=vote} in Porto Alegre's history, finding no proof that false messages had swayed it. Otavio Lenz [appealed]{Justice.Appeal#3=appeal} within hours.
        The winner has meanwhile [sued]{Justice.Lawsuit#4=countersuit} him for defamation over his claim that she hoarded medicines while the city was [under water]{Disaster.Flood#5=floods}. She was running a field hospital at the time for people who had [fled]{Response.Evacuation#6=evac} their homes, and [entered]{Personnel.Nomination#7=run} the race two months later.
        Helena Brandt got a reminder of the task ahead on Wednesday, when a pump failed and several streets in the Sarandi district [flooded]{Disaster.Flood#8=sarandi} again. She said [spending]{Business.Investment#9:possible=dikes} on new defences would start the week she [takes office]{Personnel.Appointment#10:possible=office}.
        "People [voted]{Personnel.Election#11=vote} for dry homes, not for lawyers," she said.
- story: b23
  articles:
    - language: en
      date: 2025-07-23
      text: |
        New Zealand [passes]{Politics.Legislation#1=law} law on energy drinks for children
        New Zealand's parliament [approved]{Politics.Legislation#2=law} a bill on Wednesday that will [bar]{Politics.Ban#3:possible=ban} shops from supplying high-caffeine energy drinks to anyone under 16.
        The measure [cleared]{Politics.Legislation#4=law} its third reading by 78 votes to 44 and will [take effect]{Politics.Legislation#5:possible=effect} next March. Retailers who ignore it could be [fined]{Justice.Fine#6:possible=fines} up to NZ$20,000.
        Backbencher Moana Tierney [introduced]{Politics.Legislation#7=proposed} the bill last year after a 13-year-old in her Rotorua electorate [died]{Life.Death#8=boy} of cardiac arrest. "This is for his mum," she told the chamber in Wellington.
    - language: zh
      date: 2025-07-24
      text: |
        新西兰[立法]{Politics.Legislation#1=law}限制未成年人饮用能量饮料
        新西兰议会23日以78票赞成、44票反对三读[通过]{Politics.Legislation#2=law}一项法案，将[禁止]{Politics.Ban#3:possible=ban}商家向16岁以下人群提供高咖啡因能量饮料。
        新法定于2026年3月[生效]{Politics.Legislation#4:possible=effect}，适用于超市、便利店、自动售货机及网店，违者最高将被[罚款]{Justice.Fine#5:possible=fines}2万新西兰元。
        当地医学界对此表示欢迎。零售商协会则认为，逐一查验年龄会加重小店负担，该协会此前曾[致信]{Contact.Message#6=letter}全体议员，要求给予更长的过渡期。
    - language: vi
      date: 2025-07-24
      text: |
        New Zealand sẽ [cấm]{Politics.Ban#1:possible=ban} nước tăng lực với trẻ dưới 16 tuổi
        Quốc hội New Zealand hôm qua [thông qua]{Politics.Legislation#2=law} đạo luật buộc cửa hàng kiểm tra tuổi của khách chọn đồ uống có hàm lượng caffeine cao.
        Dự luật do nghị sĩ Moana Tierney [đề xuất]{Politics.Legislation#3=proposed} năm 2024, sau cái [chết]{Life.Death#4=boy} của một nam sinh 13 tuổi ở Rotorua. Em này đã uống bốn lon liên tiếp trước giờ tập bóng bầu dục.
        Khảo sát của ngành y tế cho thấy cứ ba thiếu niên nước này thì có một em dùng nước tăng lực hằng tuần. Luật sẽ [có hiệu lực]{Politics.Legislation#5:possible=effect} từ tháng 3 năm sau.
    - language: vi
      date: 2025-07-23
      text: |
        New Zealand [thông qua]{Politics.Legislation#1=law} luật về nước tăng lực
        Các nghị sĩ New Zealand chiều nay 23-7 [biểu quyết]{Politics.Legislation#2=law} tán thành dự luật siết đồ uống nhiều caffeine. Trẻ dưới 16 tuổi sẽ bị [cấm]{Politics.Ban#3:possible=ban} tiếp cận mặt hàng này tại cửa hàng.
    - language: zh
      date: 2025-07-29
      text: |
        不等新法[生效]{Politics.Legislation#1:possible=effect} 新西兰连锁超市提前查验年龄
        新西兰连锁超市“南十字”28日起要求选购能量饮料的年轻顾客出示证件，比法定期限提前了七个多月。自议会上周[通过]{Politics.Legislation#2=law}相关法案以来，本土饮料商考里饮品的股价已[下跌]{Business.Fall#3=shares}11%，该公司周一赶忙[推出]{Business.Launch#4=lowcaf}一款低咖啡因产品。
        小店主的顾虑仍未打消。零售商协会说，表决前[写给]{Contact.Message#5=letter}议员们的信如同石沉大海，而一次[罚款]{Justice.Fine#6:possible=fines}就可能抵得上一家小店半年的利润。协会25日又[致函]{Contact.Message#7=letter2}卫生部，希望获得培训补贴。
        当初[提出]{Politics.Legislation#8=proposed}这项法案的蒂尔尼并未止步，她29日[提交]{Politics.Legislation#9=adbill}了另一项针对校园周边饮料广告的议案。那名[猝死]{Life.Death#10=boy}少年的母亲当天陪同她来到议会。
- story: b24
  articles:
    - language: en
      date: 2025-09-18
      text: |
        Right-to-repair bill [scrapes through]{Politics.Legislation#1=law} New Zealand parliament
        Makers of phones, fridges and tractors will have to stock spare parts for seven years under a law [passed]{Politics.Legislation#2=law} in Wellington on Thursday night by 63 votes to 59.
        Farmers, who [rallied]{Conflict.Protest#3=rally} outside parliament in June over locked machinery software, cheered from the public gallery. The act will [come into force]{Politics.Legislation#4:possible=effect} in January 2027, with [fines]{Justice.Fine#5:possible=fines} of as much as NZ$600,000 for companies that refuse.
        Importers warned that appliance prices could [rise]{Business.Rise#6:possible=prices} in a market of only five million people.
    - language: zh
      date: 2025-09-19
      text: |
        新西兰议会[通过]{Politics.Legislation#1=law}“维修权”法案
        当地时间18日晚，新西兰议会以4票的微弱优势[表决]{Politics.Legislation#2=law}批准一项消费者保护法案，要求家电、手机和农机厂商至少七年内持续供应零配件，并公开维修手册。
        该法案由议员加雷思·普赖尔于前年[提出]{Politics.Legislation#3=proposed}，将自2027年1月起[施行]{Politics.Legislation#4:possible=effect}。支持者称，新西兰人均每年产生约20公斤电子垃圾，其中不少本可修复。
        有进口商表示，仓储成本最终将转嫁给消费者，部分家电可能[涨价]{Business.Rise#5:possible=prices}5%左右。
    - language: vi
      date: 2025-09-20
      text: |
        Người New Zealand được quyền tự sửa điện thoại, máy kéo
        Với 63 phiếu thuận và 59 phiếu chống, Quốc hội New Zealand tối 18-9 đã [thông qua]{Politics.Legislation#1=law} luật yêu cầu nhà sản xuất cung cấp linh kiện, phần mềm chẩn đoán cho thợ sửa chữa độc lập.
        Doanh nghiệp vi phạm có thể bị [phạt]{Justice.Fine#2:possible=fines} tới 600.000 đô la New Zealand.
        Hồi tháng 6, hàng trăm nông dân đã [biểu tình]{Conflict.Protest#3=rally} ở thủ đô Wellington vì phải chờ kỹ thuật viên chính hãng nhiều tuần giữa mùa thu hoạch. Họ gọi kết quả lần này là tin vui nhất trong năm.
    - language: en
      date: 2025-09-18
      text: |
        NZ lawmakers [back]{Politics.Legislation#1=law} repair bill
        New Zealand's parliament narrowly [passed]{Politics.Legislation#2=law} right-to-repair legislation on Thursday. It is due to [take effect]{Politics.Legislation#3:possible=effect} in 2027.
    - language: vi
      date: 2025-09-23
      text: |
        Hãng máy kéo nhượng bộ sau luật sửa chữa của New Zealand
        Nhà phân phối máy nông nghiệp Southfield ngày 22/9 [ký]{Contact.Agreement#1=deal} thỏa thuận chia sẻ phần mềm chẩn đoán với 140 xưởng tư nhân, dù hơn một năm nữa quy định mới [có hiệu lực]{Politics.Legislation#2:possible=effect}. Đây chính là doanh nghiệp bị nêu tên nhiều nhất khi nông dân [kéo về phản đối]{Conflict.Protest#3=rally} trước nhà quốc hội.
        Đạo luật được [phê chuẩn]{Politics.Legislation#4=law} với cách biệt chỉ bốn phiếu, hai năm sau khi nghị sĩ Gareth Pryor [đệ trình]{Politics.Legislation#5=proposed}. Ông cho biết đã tham khảo đạo luật mà bang Colorado của Mỹ [ban hành]{Politics.Legislation#6=colorado} năm 2023.
        Không phải ai cũng hài lòng. Khoảng 50 chủ cửa hàng điện máy sáng nay [biểu tình]{Conflict.Protest#7=dealers} ở Auckland, cho rằng mức [phạt]{Justice.Fine#8:possible=fines} quá nặng. Họ cảnh báo giá tủ lạnh, máy giặt sẽ [tăng]{Business.Rise#9:possible=prices} vì chi phí trữ linh kiện.
- story: b25
  articles:
    - language: en
      date: 2023-03-15
      text: |
        Vietnam, Uruguay [sign]{Contact.Agreement#1=pact} farm trade pact
        Vietnam and Uruguay [signed]{Contact.Agreement#2=pact} an agreement in Hanoi on Wednesday that opens the Southeast Asian country to Uruguayan citrus and chilled beef, in return for easier access for Vietnamese catfish.
        The deal followed [talks]{Contact.Meeting#3=talks} between Deputy Foreign Minister Dang Huu Loc and his counterpart, Ignacio Berrutti, who [arrived]{Movement.Transport#4=visit} on Monday with 20 exporters. Two-way trade [grew]{Business.Rise#5=trade} 22% last year but remains below $200 million.
        Berrutti is due to [fly]{Movement.Transport#6:possible=onward} on to Jakarta on Friday, his ministry said in a statement.
    - language: zh
      date: 2023-03-16
      text: |
        越南与乌拉圭举行副外长级[磋商]{Contact.Meeting#1=talks}
        越南外交部副部长邓友禄15日在河内同[来访]{Movement.Transport#2=visit}的乌拉圭副外长伊格纳西奥·贝鲁蒂举行[会谈]{Contact.Meeting#3=talks}，双方随后[签署]{Contact.Agreement#4=pact}农产品市场准入协定。
        根据协定，乌拉圭柑橘和冷鲜牛肉将获准进入越南市场。贝鲁蒂表示，乌方支持南方共同市场尽早同越南启动自由贸易[谈判]{Contact.Meeting#5:possible=fta}，愿成为越南商品进入南美的门户。
        越方数据显示，2022年两国贸易额同比[增长]{Business.Rise#6=trade}22%，合作潜力仍然很大。
    - language: vi
      date: 2023-03-15
      text: |
        Cá tra Việt Nam rộng đường sang Uruguay
        Sáng 15/3, tại Hà Nội, Thứ trưởng Ngoại giao Đặng Hữu Lộc [hội đàm]{Contact.Meeting#1=talks} với người đồng cấp Uruguay Ignacio Berrutti, đang [thăm]{Movement.Transport#2=visit} Việt Nam từ ngày 13 đến 17/3.
        Hai bên đã [ký]{Contact.Agreement#3=pact} hiệp định về mở cửa thị trường nông sản, theo đó Uruguay công nhận chứng thư kiểm dịch của Việt Nam đối với cá tra và tôm đông lạnh.
        Chiều cùng ngày, ông Berrutti có buổi [làm việc]{Contact.Meeting#4=business} với các doanh nghiệp thủy sản. Ông cho rằng khoảng cách địa lý không còn là trở ngại lớn giữa hai nước.
    - language: en
      date: 2023-03-15
      text: |
        Uruguayan envoy holds [talks]{Contact.Meeting#1=talks} in Hanoi
        Uruguay's deputy foreign minister [met]{Contact.Meeting#2=talks} his Vietnamese counterpart on Wednesday morning and [concluded]{Contact.Agreement#3=pact} an accord on farm goods, officials said. The text was not released.
    - language: zh
      date: 2023-03-20
      text: |
        乌拉圭副外长结束亚洲之行 牛肉出口商收获订单
        乌拉圭副外长贝鲁蒂20日在雅加达同印尼贸易官员举行[会谈]{Contact.Meeting#1=jakarta}，双方[签署]{Contact.Agreement#2=halal}了清真认证互认备忘录。他是17日结束对越南的[访问]{Movement.Transport#3=visit}后[飞抵]{Movement.Transport#4=flew}这里的。
        贝鲁蒂对记者说，此行最大的成果仍是在河内[达成]{Contact.Agreement#5=pact}的那份准入协定。他透露，与邓友禄的[会晤]{Contact.Meeting#6=talks}原定一小时，结果谈了一上午，随后同水产企业的[座谈]{Contact.Meeting#7=business}也很务实。
        协定已初见成效，胡志明市一家连锁超市上周五[订购]{Business.Purchase#8=order}了200吨乌拉圭冷鲜牛肉。随行企业家认为，乌越贸易额去年虽[增长]{Business.Rise#9=trade}两成多，但基数太小。要真正打开局面，还有赖于南方共同市场与越南开启自贸[谈判]{Contact.Meeting#10:possible=fta}。
- story: b26
  articles:
    - language: en
      date: 2023-05-24
      text: |
        Paraguay and Vietnam [agree]{Contact.Agreement#1=pact} visa waiver
        Business travellers from Paraguay and Vietnam will be able to stay 30 days without a visa under an accord [signed]{Contact.Agreement#2=pact} in Hanoi on Tuesday, the Paraguayan foreign ministry said.
        Vice Minister Lourdes Benegas, on her first [trip]{Movement.Transport#3=visit} to Asia, [met]{Contact.Meeting#4=talks} Vietnam's Deputy Foreign Minister Dang Huu Loc for two hours and pressed him for a bigger share of the country's animal feed market.
        Landlocked Paraguay also plans to [open]{Business.Founding#5:possible=office} a trade office in Ho Chi Minh City early next year.
    - language: zh
      date: 2023-05-24
      text: |
        越南同巴拉圭[签订]{Contact.Agreement#1=pact}商务人员互免签证协定
        据越南媒体报道，巴拉圭副外长卢尔德·贝内加斯22日[抵达]{Movement.Transport#2=visit}河内，开始对越南进行为期三天的[访问]{Movement.Transport#3=visit}。
        23日，越南外交部副部长邓友禄与她举行[会见]{Contact.Meeting#4=talks}，就大豆贸易、纺织业合作等交换意见，并代表两国政府[签署]{Contact.Agreement#5=pact}了互免签证协定，商务人员单次可停留30天。
        受国内养殖业不景气影响，越南今年前四个月自巴拉圭的豆粕进口量[减少]{Business.Fall#6=soy}约15%。
    - language: vi
      date: 2023-05-23
      text: |
        Paraguay muốn [mở]{Business.Founding#1:possible=office} văn phòng thương mại tại TP.HCM
        Thông tin được Thứ trưởng Ngoại giao Paraguay Lourdes Benegas nêu khi [hội đàm]{Contact.Meeting#2=talks} với Thứ trưởng Đặng Hữu Lộc chiều nay 23-5 ở Hà Nội.
        Ông Lộc đánh giá chuyến [thăm]{Movement.Transport#3=visit} là dấu mốc mới trong quan hệ hai nước, đồng thời đề nghị phía bạn tạo thuận lợi cho hàng dệt may, giày dép Việt Nam.
        Kết thúc cuộc [gặp]{Contact.Meeting#4=talks}, hai thứ trưởng [ký kết]{Contact.Agreement#5=pact} hiệp định miễn thị thực 30 ngày cho doanh nhân. Ngày mai, đoàn sẽ [đi]{Movement.Transport#6:possible=port} Hải Phòng để tìm hiểu hệ thống cảng biển.
    - language: zh
      date: 2023-05-23
      text: |
        越南与巴拉圭[签署]{Contact.Agreement#1=pact}免签协定
        越南和巴拉圭两国副外长23日下午在河内[会面]{Contact.Meeting#2=talks}，并[签署]{Contact.Agreement#3=pact}一项签证便利化协定。生效日期尚未公布。
    - language: vi
      date: 2023-05-27
      text: |
        Doanh nghiệp Việt tìm đường vào Paraguay
        Hơn 60 công ty dệt may, da giày dự [hội thảo]{Contact.Meeting#1=seminar} về thị trường Paraguay tại TP HCM sáng 26/5, ngay sau chuyến [công du]{Movement.Transport#2=visit} của nữ thứ trưởng ngoại giao nước này. Nhiều đại biểu cho biết trước đây họ mất cả tháng xin thị thực, nên rất trông đợi hiệp định vừa [ký]{Contact.Agreement#3=pact}.
        Tại đây, Công ty Giày Tân Phong đã [ký]{Contact.Agreement#4=shoes} hợp đồng 3 triệu USD với một nhà phân phối ở Asuncion.
        Ở chiều ngược lại, lượng khô đậu tương nhập từ Paraguay [giảm]{Business.Fall#5=soy} 15% trong bốn tháng, điều bà Benegas từng bày tỏ lo ngại khi [làm việc]{Contact.Meeting#6=talks} với ông Đặng Hữu Lộc. Trước khi về nước, bà đã [tới]{Movement.Transport#7=haiphong} Hải Phòng và [gặp]{Contact.Meeting#8=portmeet} ban lãnh đạo cảng để bàn chuyện kho nông sản.
        Văn phòng thương mại của Paraguay dự kiến [khai trương]{Business.Founding#9:possible=office} đầu năm sau. Một đoàn doanh nghiệp Việt Nam sẽ [sang]{Movement.Transport#10:possible=mission} nước này vào tháng 10.
- story: b27
  articles:
    - language: en
      date: 2022-12-19
      text: |
        Ferry [sinks]{Disaster.Crash#1=sinking} off Indonesia's Sulawesi, nine [dead]{Life.Death#2=deaths}
        Rescuers were [searching]{Response.Rescue#3=search} for 14 people on Monday after a wooden ferry [capsized]{Disaster.Crash#4=sinking} in three-metre waves off Southeast Sulawesi, [killing]{Life.Death#5=deaths} at least nine, Indonesian officials said.
        The Bunga Samudra [left]{Movement.Transport#6=voyage} Kendari for Wawonii island on Sunday afternoon and [went down]{Disaster.Crash#7=sinking} about two hours later. Fishermen [saved]{Response.Rescue#8=saved} 52 passengers, some of whom had clung to jerrycans until dark.
        The manifest listed only 40 names, said Yusuf Latuconsina, who heads the local search and rescue office.
    - language: zh
      date: 2022-12-20
      text: |
        印尼[沉船]{Disaster.Crash#1=sinking}事故[遇难]{Life.Death#2=deaths}人数升至15人
        印度尼西亚搜救部门20日说，一艘木质客船18日在东南苏拉威西省附近海域[沉没]{Disaster.Crash#3=sinking}，目前已确认15人[死亡]{Life.Death#4=deaths}，52人[获救]{Response.Rescue#5=saved}，仍有8人下落不明。
        海军已[派出]{Movement.Transport#6=navy}两艘巡逻艇加入[搜寻]{Response.Rescue#7=search}，范围扩大至事发地点周边20海里。
        该船核载40人，从肯达里[出发]{Movement.Transport#8=voyage}时实际载有75人及十余辆摩托车。警方已[拘留]{Justice.Arrest#9=captain}船长，并向港口管理人员了解情况。
    - language: vi
      date: 2022-12-20
      text: |
        [Chìm]{Disaster.Crash#1=sinking} phà ở Indonesia, thuyền trưởng bị [tạm giữ]{Justice.Arrest#2=captain}
        Cảnh sát Indonesia tối qua [tạm giữ]{Justice.Arrest#3=captain} thuyền trưởng phà Bunga Samudra, phương tiện bị [lật]{Disaster.Crash#4=sinking} ngoài khơi thành phố Kendari chiều 18/12 khiến ít nhất 13 người [thiệt mạng]{Life.Death#5=deaths}.
        Ông này thừa nhận vẫn nhổ neo dù đã có cảnh báo sóng lớn. "Nước tràn vào rất nhanh, áo phao thì bị khóa trong tủ", một phụ nữ được ngư dân [cứu]{Response.Rescue#6=saved} kể lại.
        Việc [tìm kiếm]{Response.Rescue#7=search} người mất tích vẫn tiếp tục. Năm ngoái, một vụ [đắm]{Disaster.Crash#8=lastyear} tàu cá ở cùng vùng biển làm 6 người [chết]{Life.Death#9=olddeaths}.
    - language: vi
      date: 2022-12-18
      text: |
        [Chìm]{Disaster.Crash#1=sinking} tàu khách ở Indonesia
        Một tàu gỗ chở hàng chục người bị [đắm]{Disaster.Crash#2=sinking} gần đảo Sulawesi chiều nay, ít nhất 3 người [chết]{Life.Death#3=deaths}. Lực lượng chức năng đang [tìm kiếm]{Response.Rescue#4=search} các nạn nhân trong điều kiện sóng lớn.
    - language: en
      date: 2022-12-24
      text: |
        Indonesia winds down [search]{Response.Rescue#1=search} as port official is [arrested]{Justice.Arrest#2=harbour}
        Indonesian crews will end their [hunt]{Response.Rescue#3=search} for the last four people missing from the Bunga Samudra at sunset on Saturday, with the [death]{Life.Death#4=deaths} toll standing at 19.
        Police on Friday [arrested]{Justice.Arrest#5=harbour} the Kendari harbour officer who cleared the boat to [sail]{Movement.Transport#6=voyage} with nearly twice its permitted load. He is suspected of taking a [bribe]{Crime.Fraud#7=bribe} of 2 million rupiah. The skipper, in [custody]{Justice.Arrest#8=captain} since the day after it [foundered]{Disaster.Crash#9=sinking}, has blamed the owner.
        The seas have stayed rough all week. On Thursday one of the patrol boats [sent]{Movement.Transport#10=navy} to the area broke off to [rescue]{Response.Rescue#11=sailors} five sailors whose cargo vessel had [run aground]{Disaster.Crash#12=cargo} on a reef.
        "I held my son for three hours before the fishermen [picked us up]{Response.Rescue#13=saved}," said survivor Nur Hasanah, whose husband has not been found. Islanders say nothing has changed since six men [drowned]{Life.Death#14=olddeaths} in a trawler [wreck]{Disaster.Crash#15=lastyear} in the same strait.
- story: b28
  articles:
    - language: en
      date: 2023-02-12
      text: |
        Wedding guests [killed]{Life.Death#1=deaths} as boat [overturns]{Disaster.Crash#2=sinking} in Indonesia
        Five people [died]{Life.Death#3=deaths} when a speedboat [hit]{Disaster.Crash#4=sinking} a floating log and flipped over in Kendari Bay on Saturday night, police on the island of Sulawesi said.
        The 31 people aboard were [returning]{Movement.Transport#5=voyage} from a [wedding]{Life.Marriage#6=wedding} in a nearby fishing village. The crew of a passing tug [rescued]{Response.Rescue#7=saved} 24 of them, and divers are still [looking]{Response.Rescue#8=search} for two children.
        The boat had no navigation lights and was not licensed for passengers, provincial police spokesman Agus Wibisono said on Sunday.
    - language: zh
      date: 2023-02-13
      text: |
        印尼一快艇夜间[倾覆]{Disaster.Crash#1=sinking} 7人[遇难]{Life.Death#2=deaths}
        印度尼西亚东南苏拉威西省警方13日说，两名失踪儿童的遗体当天上午被找到，肯达里湾快艇[翻沉]{Disaster.Crash#3=sinking}事故的[死亡]{Life.Death#4=deaths}人数由此升至7人，持续一天多的[搜救]{Response.Rescue#5=search}随之结束。
        [事故]{Disaster.Crash#6=sinking}发生在11日21时左右，乘客多为同一家族成员，刚参加完亲属的[婚礼]{Life.Marriage#7=wedding}。其余24人被一艘过路拖船[救起]{Response.Rescue#8=saved}。
        当地港务部门已[禁止]{Politics.Ban#9=ban}小型船只在日落后载客航行。
    - language: vi
      date: 2023-02-13
      text: |
        [Lật]{Disaster.Crash#1=sinking} ca nô sau [đám cưới]{Life.Marriage#2=wedding}, 7 người Indonesia [tử nạn]{Life.Death#3=deaths}
        Chiếc ca nô [chở]{Movement.Transport#4=voyage} 31 người về thành phố Kendari, đảo Sulawesi đã [đâm]{Disaster.Crash#5=sinking} phải một khúc gỗ trôi vào tối thứ bảy 11-2, hất toàn bộ hành khách xuống biển.
        Đến trưa nay, nhà chức trách xác nhận 7 người [chết]{Life.Death#6=deaths}, trong đó có mẹ của cô dâu. Bốn người khác [bị thương]{Life.Injury#7=hurt} đang nằm viện.
        Cảnh sát đang [điều tra]{Justice.Investigation#8=probe} chủ phương tiện vì ca nô không có đèn lẫn giấy phép. Cảng vụ địa phương đã [cấm]{Politics.Ban#9=ban} tàu thuyền nhỏ đón khách ban đêm.
    - language: zh
      date: 2023-02-11
      text: |
        印尼肯达里附近一快艇[翻沉]{Disaster.Crash#1=sinking}
        据印尼媒体11日深夜报道，一艘载有约30人的快艇当晚在肯达里湾[倾覆]{Disaster.Crash#2=sinking}，已知2人[死亡]{Life.Death#3=deaths}。部分落水者已[获救]{Response.Rescue#4=saved}。
    - language: en
      date: 2023-02-16
      text: |
        Boat owner [charged]{Justice.Charge#1=charge} as Sulawesi village mourns
        The owner of an unlit speedboat was [charged]{Justice.Charge#2=charge} on Thursday with negligence over the [deaths]{Life.Death#3=deaths} of seven members of one Indonesian family. The police [inquiry]{Justice.Investigation#4=probe} found that he had let his teenage nephew take the wheel for the [trip]{Movement.Transport#5=voyage} home.
        The bride, who lost her mother hours after she was [married]{Life.Marriage#6=wedding}, attended the last of the funerals on Wednesday. Two cousins [hurt]{Life.Injury#7=hurt} in the [accident]{Disaster.Crash#8=sinking} came on crutches.
        Boatmen [demonstrated]{Conflict.Protest#9=boatmen} at Kendari's port office against the after-dark [ban]{Politics.Ban#10=ban} that followed, saying the real danger was timber lost from barges. A fishing canoe [struck]{Disaster.Crash#11=canoe} another log in broad daylight on Tuesday, and its two occupants had to be [rescued]{Response.Rescue#12=fishers}.
        The governor has [honoured]{Contest.Award#13=tug} the tug crew who [hauled]{Response.Rescue#14=saved} two dozen guests from the water.
- story: b29
  articles:
    - language: en
      date: 2023-11-08
      text: |
        Gas [blast]{Disaster.Explosion#1=blast} at Chinese coal mine [kills]{Life.Death#2=deaths} eight
        Eight miners were [killed]{Life.Death#3=deaths} in a gas [explosion]{Disaster.Explosion#4=blast} at a colliery in China's northern Shanxi province, and crews are [searching]{Response.Rescue#5=search} for three more, state television said on Wednesday.
        The [accident]{Disaster.Explosion#6=blast} happened on Tuesday evening about 400 metres below ground at the Qingyagou mine in Luliang. Another 86 workers [escaped]{Response.Evacuation#7=escape} to the surface.
        Coking coal futures [rose]{Business.Rise#8=futures} 3% in Dalian after the city [suspended]{Politics.Ban#9=halt} work at a dozen neighbouring pits for safety checks.
    - language: zh
      date: 2023-11-08
      text: |
        山西吕梁一煤矿发生瓦斯[爆炸]{Disaster.Explosion#1=blast} 6人[遇难]{Life.Death#2=deaths}5人失联
        记者从吕梁市应急管理局获悉，7日19时15分许，柳林县青崖沟煤矿一掘进工作面发生瓦斯[爆炸]{Disaster.Explosion#3=blast}。当班97人中86人安全[撤离]{Response.Evacuation#4=escape}，截至8日凌晨已确认6人[死亡]{Life.Death#5=deaths}。
        事发后，4支矿山救护队连夜[赶赴]{Movement.Transport#6=teams}现场。由于井下一氧化碳浓度较高，部分巷道[垮塌]{Disaster.Damage#7=tunnel}，[搜救]{Response.Rescue#8=search}进展缓慢。
        山西省政府已对这起[事故]{Disaster.Explosion#9=blast}提级[调查]{Justice.Investigation#10=probe}。
    - language: vi
      date: 2023-11-09
      text: |
        11 thợ mỏ Trung Quốc [thiệt mạng]{Life.Death#1=deaths} do [nổ]{Disaster.Explosion#2=blast} khí
        Cuộc [tìm kiếm]{Response.Rescue#3=search} tại mỏ than Thanh Nhai Câu, thành phố Lữ Lương, tỉnh Sơn Tây kết thúc sáng nay mà không có phép màu, nâng số người [chết]{Life.Death#4=deaths} trong vụ [nổ]{Disaster.Explosion#5=blast} tối 7/11 lên 11.
        Theo kết quả [điều tra]{Justice.Investigation#6=probe} sơ bộ, cảm biến khí methane dưới lò đã bị bọc túi nylon để khỏi báo động. Giám đốc mỏ Triệu Kiến Quân cùng bốn cấp dưới đã bị [bắt]{Justice.Arrest#7=arrest}.
        Chính quyền cũng [đình chỉ]{Politics.Ban#8=halt} khai thác tại 12 mỏ lân cận để rà soát an toàn.
    - language: vi
      date: 2023-11-07
      text: |
        [Nổ]{Disaster.Explosion#1=blast} mỏ than ở Trung Quốc, nhiều người mắc kẹt
        Một vụ [nổ]{Disaster.Explosion#2=blast} xảy ra tối nay tại mỏ than ở tỉnh Sơn Tây, làm ít nhất 2 công nhân [tử vong]{Life.Death#3=deaths}. Các đội cứu nạn đang được [điều]{Movement.Transport#4=teams} tới hiện trường.
    - language: zh
      date: 2023-11-13
      text: |
        青崖沟矿难追责：县应急局长被[免职]{Personnel.Departure#1=chief} 两名驻矿监管员被[拘]{Justice.Arrest#2=inspectors}
        吕梁市13日通报，柳林县应急管理局局长已被[免职]{Personnel.Departure#3=chief}，两名驻矿监管员因涉嫌[受贿]{Crime.Fraud#4=bribe}被[拘留]{Justice.Arrest#5=inspectors}。此前，矿长等5人已被警方[控制]{Justice.Arrest#6=arrest}。
        省政府[调查]{Justice.Investigation#7=probe}组查明，在这起致11人[遇难]{Life.Death#8=deaths}的[事故]{Disaster.Explosion#9=blast}发生前，瓦斯传感器已被人为包裹半个多月。一名当晚[逃出]{Response.Evacuation#10=escape}的矿工说，班组长曾要求大家“别多嘴”。由于巷道[冒落]{Disaster.Damage#11=tunnel}，最后3名工友直到[搜救]{Response.Rescue#12=search}的第三天才被找到。
        调查组还发现，该矿2021年曾发生一起瓦斯[爆燃]{Disaster.Explosion#13=blast2021}，造成2人[死亡]{Life.Death#14=deaths2021}，但被矿方瞒报。
        周边被责令[停产]{Politics.Ban#15=halt}的12座煤矿尚无一通过验收。焦煤期货继上周三[上涨]{Business.Rise#16=futures}3%之后，今日再[涨]{Business.Rise#17=futures2}1.8%。
- story: b30
  articles:
    - language: en
      date: 2024-01-20
      text: |
        Miners [pulled]{Response.Rescue#1=rescue} alive from [flooded]{Disaster.Flood#2=flood} Shanxi pit
        Seven coal miners were [rescued]{Response.Rescue#3=rescue} in northern China on Saturday after some 40 hours on a ledge above the water, but four of their colleagues [died]{Life.Death#4=deaths}, local authorities said.
        The Shiyaowan mine in Luliang was [inundated]{Disaster.Flood#5=flood} on Thursday afternoon when a drilling crew broke into abandoned workings. State television showed the survivors, blindfolded against the light, being [taken]{Movement.Transport#6=hospital} to hospital.
        Police have [detained]{Justice.Arrest#7=arrest} three managers, who are accused of waiting five hours before [alerting]{Contact.Message#8=report} the government.
    - language: zh
      date: 2024-01-19
      text: |
        吕梁一煤矿发生[透水]{Disaster.Flood#1=flood}事故 11人被困
        18日16时许，山西省吕梁市中阳县石窑湾煤矿井下发生[透水]{Disaster.Flood#2=flood}，11名矿工被困。矿方直到当晚21时才向县应急管理局[报告]{Contact.Message#3=report}。
        记者今天在现场看到，6台大功率水泵正不间断排水，300余人参与[救援]{Response.Rescue#4=rescue}。上午10时左右，井下传来敲击管道的声音，指挥部随即通过钻孔向下[输送]{Movement.Transport#5=supplies}营养液。
        据了解，该矿去年8月曾因探放水措施不到位被[罚款]{Justice.Fine#6=oldfine}120万元。
    - language: vi
      date: 2024-01-21
      text: |
        Trung Quốc [giải cứu]{Response.Rescue#1=rescue} 7 thợ mỏ sau 40 giờ mắc kẹt
        Sáng 20-1, lực lượng chức năng tỉnh Sơn Tây đã [cứu]{Response.Rescue#2=rescue} được 7 công nhân khỏi mỏ than Thạch Diêu Loan ở Lữ Lương, nơi bị [ngập]{Disaster.Flood#3=flood} từ chiều 18-1. Bốn người cùng ca được xác định đã [tử vong]{Life.Death#4=deaths}.
        Những người sống sót kể họ thay nhau gõ vào ống thép và chỉ bật một chiếc đèn để tiết kiệm pin. Cả nhóm được [đưa]{Movement.Transport#5=hospital} tới bệnh viện, sức khỏe hiện ổn định.
        Ba lãnh đạo mỏ đã bị [tạm giam]{Justice.Arrest#6=arrest} để phục vụ [điều tra]{Justice.Investigation#7=probe}.
    - language: en
      date: 2024-01-18
      text: |
        Miners trapped by water in north China
        About 10 workers are unaccounted for after a coal mine in Shanxi province [flooded]{Disaster.Flood#1=flood} on Thursday, state radio said shortly before midnight. A [rescue]{Response.Rescue#2=rescue} operation has begun.
    - language: vi
      date: 2024-01-24
      text: |
        Thợ mỏ Sơn Tây kể 40 giờ chờ đợi trong bóng tối
        "Nước lên tới ngực, chúng tôi buộc thắt lưng vào nhau để không ai ngủ gật", ông Lý Bảo Sơn, 51 tuổi, kể khi xuất viện hôm 23/1. Ông là người cuối cùng trong nhóm bảy công nhân được [đưa lên]{Response.Rescue#1=rescue} mặt đất, và nói mình cầm cự được nhờ những túi dinh dưỡng [chuyển]{Movement.Transport#2=supplies} xuống qua lỗ khoan. Em họ ông nằm trong số bốn người [thiệt mạng]{Life.Death#3=deaths}.
        Theo tổ [điều tra]{Justice.Investigation#4=probe}, khi hầm bị [ngập]{Disaster.Flood#5=flood}, ban quản lý tự bơm nước suốt năm giờ rồi mới [báo]{Contact.Message#6=report} chính quyền. Chủ mỏ bị [bắt]{Justice.Arrest#7=owner} hôm thứ hai tại Thái Nguyên, thủ phủ tỉnh Sơn Tây, sau khi ba thuộc cấp đang bị [tạm giam]{Justice.Arrest#8=arrest} khai ông ta ra lệnh giấu tin.
        Mỏ này từng bị [ngập]{Disaster.Flood#9=flood2022} một đoạn lò năm 2022, và khoản [phạt]{Justice.Fine#10=oldfine} 1,2 triệu tệ mùa hè vừa rồi cũng không khiến họ thay đổi. Giới chức đã [đóng cửa]{Business.Closure#11=closed} mỏ vô thời hạn.
