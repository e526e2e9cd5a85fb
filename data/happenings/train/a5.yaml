- story: a41
  articles:
    - language: en
      date: 2023-06-09
      text: |
        China [fines]{Justice.Fine#1=fine} delivery app Kuaida $170 million in antitrust case
        China's market regulator [fined]{Justice.Fine#2=fine} grocery delivery platform Kuaida 1.2 billion yuan on Friday for forcing merchants to shun rival apps.
        The [penalty]{Justice.Fine#3=fine}, equal to 3% of its domestic revenue, ends an [investigation]{Justice.Investigation#4=probe} that began last November. The Shanghai company said it accepted the decision and would not [appeal]{Justice.Appeal#5:negated=noappeal}.
        Its shares [jumped]{Business.Rise#6=shares} 6% in Hong Kong, as investors had feared something worse. Kuaida must also [refund]{Business.Payment#7:possible=refund} 300 million yuan of exclusivity deposits to shopkeepers within 60 days.
    - language: zh
      date: 2023-06-09
      text: |
        强迫商家“二选一” 快达被[罚]{Justice.Fine#1=fine}12亿元
        历时七个月的反垄断[调查]{Justice.Investigation#2=probe}落槌。6月9日，市场监管总局对生鲜配送平台快达处以12亿元[罚款]{Justice.Fine#3=fine}，并要求其全额[退还]{Business.Payment#4:possible=refund}独家合作保证金。
        处罚决定书显示，快达自2019年起以搜索降权等手段阻止商家入驻其他平台。竞争对手鲜邻曾于去年就此向法院[起诉]{Justice.Lawsuit#5=suit}。这并非快达首次受罚，2021年它曾因虚假促销被上海监管部门[罚款]{Justice.Fine#6=fine2021}50万元。
    - language: vi
      date: 2023-06-10
      text: |
        Ứng dụng đi chợ hộ Trung Quốc bị [phạt]{Justice.Fine#1=fine} gần 4.000 tỷ đồng
        Kuaida, nền tảng có 90 triệu người dùng, hôm qua nhận quyết định [xử phạt]{Justice.Fine#2=fine} 1,2 tỷ nhân dân tệ vì ép các cửa hàng chỉ được hợp tác với mình.
        Cơ quan quản lý bắt đầu [điều tra]{Justice.Investigation#3=probe} từ cuối năm ngoái, không lâu sau khi đối thủ Xianlin đệ đơn [kiện]{Justice.Lawsuit#4=suit}. Kuaida tuyên bố "thành khẩn tiếp thu" và không [kháng cáo]{Justice.Appeal#5:negated=noappeal}.
        Trái với lo ngại, cổ phiếu công ty [tăng]{Business.Rise#6=shares} 6% trong phiên cuối tuần, do nhà đầu tư tin rằng giai đoạn khó khăn nhất đã qua.
    - language: vi
      date: 2023-06-09
      text: |
        Trung Quốc [phạt]{Justice.Fine#1=fine} nặng Kuaida
        Nền tảng giao thực phẩm này vừa bị [phạt]{Justice.Fine#2=fine} hơn một tỷ nhân dân tệ do vi phạm luật chống độc quyền, theo thông cáo sáng nay. Doanh nghiệp chưa bình luận.
    - language: zh
      date: 2023-06-15
      text: |
        [罚单]{Justice.Fine#1=fine}之后 生鲜平台抢商家
        “以前只能挂一家的牌子，现在挂了三家。”上海菜商周德福14日对记者说。快达[受罚]{Justice.Fine#2=fine}不过数日，行业格局已开始松动。
        该公司13日宣布将佣金[下调]{Business.Fall#3=fee}两个百分点，并称押金将在下月底前[退]{Business.Payment#4:possible=refund}完。在[调查]{Justice.Investigation#5=probe}期间主管商户业务的副总裁郝明已经[离职]{Personnel.Departure#6=vp}。其股价在靴子落地当天[大涨]{Business.Rise#7=shares}后，本周累计[回落]{Business.Fall#8=drop}8%。
        鲜邻方面表示，不会撤回针对快达的[诉讼]{Justice.Lawsuit#9=suit}。不过它自己也未能幸免，14日因虚标原价被杭州监管部门[罚款]{Justice.Fine#10=rivalfine}80万元。另有37家商户已联合[起诉]{Justice.Lawsuit#11=suit2}快达，索赔2100万元。
- story: a42
  articles:
    - language: en
      date: 2023-06-07
      text: |
        Chinese drugmaker [fined]{Justice.Fine#1=fine} for cornering heart medicine ingredient
        China's antitrust watchdog on Tuesday [ordered]{Justice.Fine#2=fine} Kangyuan Hetai Pharmaceutical to pay 460 million yuan ($65 million) for abusing its control of a raw material used in emergency heart injections.
        The Shandong company [raised]{Business.Rise#3=price} the price of the ingredient elevenfold between 2019 and 2022, leaving some hospitals without supplies, a year-long [inquiry]{Justice.Investigation#4=probe} found.
        Chairman Ma Jingshan [resigned]{Personnel.Departure#5=resign} on Wednesday, and the stock [fell]{Business.Fall#6=shares} by the 10% daily limit in Shenzhen. The sum is more than the firm earned in all of last year.
    - language: zh
      date: 2023-06-06
      text: |
        垄断急救药原料 康源和泰[领罚]{Justice.Fine#1=fine}4.6亿元
        市场监管总局今日通报，山东康源和泰药业滥用市场支配地位，被[罚没]{Justice.Fine#2=fine}合计4.6亿元。
        总局去年5月根据医院举报[立案]{Justice.Investigation#3=probe}。经查，该公司2018年[收购]{Business.Purchase#4=rival}国内唯一的竞争对手后，将一种强心剂原料药的价格从每公斤2000元[抬高]{Business.Rise#5=price}至2.2万元，导致多地临床断供。公司晚间公告称，将深刻反思，并于本月内[下调]{Business.Fall#6:possible=cut}相关产品价格。
    - language: vi
      date: 2023-06-08
      text: |
        Chủ tịch hãng dược Trung Quốc [từ chức]{Personnel.Departure#1=resign} sau án [phạt]{Justice.Fine#2=fine} độc quyền
        Ông Mã Kính Sơn [rời]{Personnel.Departure#3=resign} vị trí chủ tịch Công ty dược Khang Nguyên Hòa Thái hôm 7-6, một ngày sau khi doanh nghiệp bị [phạt]{Justice.Fine#4=fine} 460 triệu nhân dân tệ.
        Theo nhà chức trách, hãng đã [thâu tóm]{Business.Purchase#5=rival} đối thủ duy nhất rồi [đẩy]{Business.Rise#6=price} giá nguyên liệu thuốc trợ tim lên gấp 11 lần. Nhiều bệnh viện vì thế thiếu thuốc cấp cứu suốt nhiều tháng.
        Công ty cam kết [giảm]{Business.Fall#7:possible=cut} giá ngay trong tháng này, song dư luận cho rằng mức chế tài vẫn quá nhẹ.
    - language: en
      date: 2023-06-06
      text: |
        China [penalises]{Justice.Fine#1=fine} drug ingredient supplier
        The State Administration for Market Regulation said on Tuesday it had [fined]{Justice.Fine#2=fine} a Shandong pharmaceutical company more than 400 million yuan for price [increases]{Business.Rise#3=price} it called unfair.
    - language: vi
      date: 2023-06-12
      text: |
        Đến lượt nhà phân phối của Khang Nguyên Hòa Thái bị [phạt]{Justice.Fine#1=fine2}
        Giới chức Trung Quốc ngày 12/6 [phạt]{Justice.Fine#2=fine2} hai công ty phân phối tổng cộng 38 triệu nhân dân tệ vì giúp hãng dược này găm hàng. Vai trò của họ lộ ra trong cuộc [điều tra]{Justice.Investigation#3=probe} đã dẫn tới án [phạt]{Justice.Fine#4=fine} lớn dành cho nhà sản xuất.
        Hồ sơ cho thấy kế hoạch [thổi]{Business.Rise#5=price} giá được soạn ngay khi thương vụ [mua]{Business.Purchase#6=rival} đối thủ hoàn tất. Người ký duyệt chính là vị chủ tịch vừa [từ chức]{Personnel.Departure#7=resign}.
        Cuối tuần qua, hội đồng quản trị đã [bổ nhiệm]{Personnel.Appointment#8=chair} bà Tôn Lệ Hoa thay ông. Bà thừa nhận cú [lao dốc]{Business.Fall#9=shares} của cổ phiếu hôm ông ra đi là "cái giá phải trả", và hứa sẽ [hạ]{Business.Fall#10:possible=cut} giá nguyên liệu trước ngày 30/6. Dù vậy, 14 bệnh viện đã cùng [khởi kiện]{Justice.Lawsuit#11=suit} để đòi lại phần chênh lệch.
- story: a43
  articles:
    - language: en
      date: 2024-01-23
      text: |
        Cholera [outbreak]{Disaster.Outbreak#1=outbreak} [kills]{Life.Death#2=deaths} 31 in Mozambique's Beira
        Thirty-one people have [died]{Life.Death#3=deaths} of cholera in the Mozambican port of Beira since the start of the month and 1,240 have been [infected]{Life.Illness#4=cases}, the health ministry said on Tuesday.
        The [outbreak]{Disaster.Outbreak#5=outbreak} began after New Year [floods]{Disaster.Flood#6=flood} swamped latrines in the crowded Munhava neighbourhood. The city has [banned]{Politics.Ban#7=ban} street food stalls and is trucking in chlorinated water.
        The World Health Organization will [donate]{Response.Aid#8:possible=vaccine} 400,000 doses of oral vaccine next week, its local representative said, although global stocks are running very low.
    - language: zh
      date: 2024-01-24
      text: |
        莫桑比克贝拉市暴发霍乱[疫情]{Disaster.Outbreak#1=outbreak}
        莫桑比克卫生部23日通报，中部港口城市贝拉本月累计报告霍乱[病例]{Life.Illness#2=cases}1240例，[死亡]{Life.Death#3=deaths}31例，患者中约三成是儿童。
        卫生官员若昂·马库阿库阿说，年初的[洪水]{Disaster.Flood#4=flood}[污染]{Disaster.Pollution#5=wells}了大量水井，是[疫情]{Disaster.Outbreak#6=outbreak}扩散的主要原因。当地已[开设]{Business.Founding#7=centres}3处临时治疗中心。中国援莫医疗队24日向贝拉中心医院[捐赠]{Response.Aid#8=china}了一批补液盐和消毒用品。
    - language: vi
      date: 2024-01-25
      text: |
        [Dịch]{Disaster.Outbreak#1=outbreak} tả lan nhanh ở thành phố cảng Mozambique
        Số người [chết]{Life.Death#2=deaths} vì bệnh tả tại Beira đã lên 36 tính đến sáng 25/1, trong tổng số gần 1.400 người [mắc]{Life.Illness#3=cases}.
        Ba trung tâm điều trị dã chiến vừa được [lập]{Business.Founding#4=centres} đều kín giường, nhiều bệnh nhân phải nằm truyền dịch ngoài sân. Chính quyền đã [cấm]{Politics.Ban#5=ban} hàng ăn đường phố, còn Tổ chức Y tế Thế giới hứa [viện trợ]{Response.Aid#6:possible=vaccine} 400.000 liều vaccine.
        Thành phố từng trải qua một đợt [dịch]{Disaster.Outbreak#7=outbreak2019} tả lớn năm 2019, sau khi [bão]{Disaster.Storm#8=idai} Idai đổ bộ.
    - language: en
      date: 2024-01-23
      text: |
        Mozambique confirms cholera in Beira
        Health officials declared an [epidemic]{Disaster.Outbreak#1=outbreak} in the port city on Tuesday morning, citing more than 1,000 [cases]{Life.Illness#2=cases} and at least 25 [deaths]{Life.Death#3=deaths}. Full figures are due later in the day.
    - language: zh
      date: 2024-01-29
      text: |
        贝拉启动霍乱疫苗接种 邻县出现新[疫情]{Disaster.Outbreak#1=dondo}
        莫桑比克贝拉市29日开始挨户接种口服霍乱疫苗，首批疫苗已于前一天[运抵]{Movement.Transport#2=doses}当地。
        该市累计[感染]{Life.Illness#3=cases}人数已达1620人，41人[病亡]{Life.Death#4=deaths}，不过[疫情]{Disaster.Outbreak#5=outbreak}已有放缓迹象。记者在新[设]{Business.Founding#6=centres}的治疗点看到，中国医疗队[送来]{Response.Aid#7=china}的补液盐已用去大半。[水灾]{Disaster.Flood#8=flood}过后遭[污染]{Disaster.Pollution#9=wells}的水井多数完成消毒，但针对街头小吃的[禁令]{Politics.Ban#10=ban}尚未解除。
        令人担忧的是，30公里外的栋多县27日也[暴发]{Disaster.Outbreak#11=dondo}霍乱，已有58人[患病]{Life.Illness#12=dondocases}、2人[死亡]{Life.Death#13=dondodeaths}。葡萄牙政府宣布向该县[捐赠]{Response.Aid#14=portugal}了两套净水设备。卫生官员说，他们不想看到[气旋]{Disaster.Storm#15=idai}“伊代”过后那轮[大流行]{Disaster.Outbreak#16=outbreak2019}重演。
- story: a44
  articles:
    - language: en
      date: 2024-01-23
      text: |
        Malawi [shuts]{Business.Closure#1=schools} Blantyre schools as cholera [spreads]{Disaster.Outbreak#2=outbreak}
        Malawi [closed]{Business.Closure#3=schools} all primary schools in its commercial capital, Blantyre, for two weeks on Tuesday to contain a cholera [outbreak]{Disaster.Outbreak#4=outbreak} that has [killed]{Life.Death#5=deaths} 12 people.
        Clinics have recorded 480 [cases]{Life.Illness#6=cases} since Jan. 8, most of them in Ndirande township, where taps have been dry since a water main [burst]{Disaster.Damage#7=pipe}. Families have been drawing from a stream instead.
        "This was entirely preventable," said Dr. Tamanda Phiri, the district health director. The water board said repairs would be finished by the weekend.
    - language: zh
      date: 2024-01-24
      text: |
        马拉维第二大城市霍乱[疫情]{Disaster.Outbreak#1=outbreak}致12人[死亡]{Life.Death#2=deaths}
        马拉维卫生部门周二说，南部城市布兰太尔半个月来已有480人[感染]{Life.Illness#3=cases}霍乱，其中12人[不治身亡]{Life.Death#4=deaths}。全市小学即日起[停课]{Business.Closure#5=schools}两周，约15万名学生受到影响。
        本轮[疫情]{Disaster.Outbreak#6=outbreak}集中在恩迪兰德居民区，当地主供水管本月初[破裂]{Disaster.Damage#7=pipe}，至今未能修复。联合国儿童基金会已[提供]{Response.Aid#8=unicef}200万片净水药片，志愿者正挨家挨户讲解使用方法。
    - language: vi
      date: 2024-01-25
      text: |
        Giám đốc cấp nước Malawi [mất chức]{Personnel.Departure#1=sacked} giữa [dịch]{Disaster.Outbreak#2=outbreak} tả
        Chính phủ Malawi hôm 24-1 [sa thải]{Personnel.Departure#3=sacked} ông Gift Kalonga, lãnh đạo công ty cấp nước Blantyre, vì chậm sửa đường ống bị [vỡ]{Disaster.Damage#4=pipe} khiến người dân phải dùng nước suối.
        Thành phố đã ghi nhận 530 người [nhiễm]{Life.Illness#5=cases} khuẩn tả và 15 người [tử vong]{Life.Death#6=deaths}. Toàn bộ trường tiểu học phải [đóng cửa]{Business.Closure#7=schools} từ thứ ba.
        UNICEF đã [cấp phát]{Response.Aid#8=unicef} hai triệu viên lọc nước, đồng thời cảnh báo mùa mưa còn kéo dài tới tháng 4 nên tình hình có thể xấu thêm.
    - language: zh
      date: 2024-01-23
      text: |
        马拉维布兰太尔小学因霍乱[停课]{Business.Closure#1=schools}
        马拉维教育部23日宣布，该市小学当天起[关闭]{Business.Closure#2=schools}。据当地电台报道，[疫情]{Disaster.Outbreak#3=outbreak}已导致至少10人[死亡]{Life.Death#4=deaths}。
    - language: vi
      date: 2024-01-29
      text: |
        Nước máy trở lại khu ổ [dịch]{Disaster.Outbreak#1=outbreak} ở Malawi
        Người dân Ndirande reo mừng sáng 28/1 khi vòi nước công cộng chảy lại, ba tuần sau sự cố [vỡ]{Disaster.Damage#2=pipe} ống. Việc sửa chữa chỉ mất ba ngày kể từ khi kỹ sư Mercy Banda được [bổ nhiệm]{Personnel.Appointment#3=successor} thay vị giám đốc bị [cách chức]{Personnel.Departure#4=sacked}.
        Dù vậy, số [ca bệnh]{Life.Illness#5=cases} ở Blantyre đã lên 640, với 18 người [chết]{Life.Death#6=deaths}. Các trường học vẫn [đóng cửa]{Business.Closure#7=schools}, còn số viên lọc nước do Liên Hợp Quốc [tài trợ]{Response.Aid#8=unicef} sắp cạn. Nhật Bản hôm nay [viện trợ]{Response.Aid#9=japan} thêm 500.000 USD cho ngành y tế nước này.
        Bà Banda cảnh báo mạng lưới đã quá cũ. Ngay đêm qua, một đường ống khác ở khu Bangwe bị [bục]{Disaster.Damage#10=pipe2}, buộc ngôi chợ gần đó phải [ngừng hoạt động]{Business.Closure#11=market}.
- story: a45
  articles:
    - language: en
      date: 2024-11-12
      text: |
        German car parts maker Brenzwerk files for [insolvency]{Business.Bankruptcy#1=insolvent}
        Brenzwerk, a 112-year-old maker of gearbox components, declared itself [insolvent]{Business.Bankruptcy#2=insolvent} at a Stuttgart court on Tuesday after banks refused to [lend]{Business.Payment#3:negated=noloan} it another 80 million euros.
        Revenue has [shrunk]{Business.Fall#4=revenue} by a third since 2019 as carmakers switch to electric motors. Administrator Katrin Oswald said she hoped to [sell]{Business.Purchase#5:possible=sale} the business by spring, but that about 900 of its 3,400 jobs would probably be [cut]{Business.Layoff#6:possible=cuts}.
        The family-owned company had already [closed]{Business.Closure#7=plant} a plant in Thuringia last year. Wages are guaranteed until January.
    - language: zh
      date: 2024-11-13
      text: |
        德国百年汽车零部件企业布伦茨[破产]{Business.Bankruptcy#1=insolvent}
        德国变速箱零部件制造商布伦茨公司12日在斯图加特进入[破产]{Business.Bankruptcy#2=insolvent}程序。该公司[创立]{Business.Founding#3=founded}于1912年，现有员工3400人，其中约900人可能被[裁减]{Business.Layoff#4:possible=cuts}。
        管理人卡特琳·奥斯瓦尔德表示，受电动化转型冲击，公司营收五年来[下滑]{Business.Fall#5=revenue}三分之一。知情人士称，一家宁波企业有意[收购]{Business.Purchase#6:possible=sale}该公司。布伦茨太仓工厂回应记者说，目前生产经营一切正常。
    - language: vi
      date: 2024-11-14
      text: |
        Thêm nhà cung cấp ôtô Đức [phá sản]{Business.Bankruptcy#1=insolvent}
        Khoảng 1.500 công nhân Brenzwerk hôm qua [tuần hành]{Conflict.Protest#2=march} tại Stuttgart, kêu gọi chính quyền bang cứu hãng linh kiện hộp số vừa tuyên bố [mất khả năng thanh toán]{Business.Bankruptcy#3=insolvent} ngày 12/11.
        Doanh nghiệp cạn tiền sau khi các ngân hàng từ chối [cho vay]{Business.Payment#4:negated=noloan} thêm 80 triệu euro. Việc [đóng cửa]{Business.Closure#5=plant} nhà máy ở Thuringia năm ngoái không đủ giúp hãng thoát lỗ.
        "Ông tôi, bố tôi và tôi đều làm ở đây", thợ tiện Jens Hauber nói. Anh lo mình nằm trong số 900 người sắp bị [sa thải]{Business.Layoff#6:possible=cuts}.
    - language: vi
      date: 2024-11-12
      text: |
        Hãng linh kiện Đức Brenzwerk [phá sản]{Business.Bankruptcy#1=insolvent}
        Tòa án Stuttgart trưa nay xác nhận doanh nghiệp hơn 3.000 lao động này đã [mất khả năng thanh toán]{Business.Bankruptcy#2=insolvent}. Các dây chuyền tạm thời vẫn chạy bình thường.
    - language: en
      date: 2024-11-18
      text: |
        Brenzwerk's [collapse]{Business.Bankruptcy#1=insolvent} drags down a supplier
        A Swabian foundry that relied on Brenzwerk for two-thirds of its orders filed for [insolvency]{Business.Bankruptcy#2=foundry} on Monday, the first casualty of its customer's [failure]{Business.Bankruptcy#3=insolvent}.
        Albguss, which employs 210 people, said it was owed 6 million euros. It has already [dismissed]{Business.Layoff#4=temps} 40 temporary staff.
        There was better news at the gearbox maker itself. Two carmakers have [lent]{Business.Payment#5=bridge} it 30 million euros to keep parts flowing, stepping in where its banks refused a [loan]{Business.Payment#6:negated=noloan}. The state's economy minister, stung by the workers' [march]{Conflict.Protest#7=march}, [met]{Contact.Meeting#8=talks} union leaders on Friday and backed a quick [sale]{Business.Purchase#9:possible=sale}. But the administrator warned that after years of [falling]{Business.Fall#10=revenue} sales, no buyer would spare the firm from [redundancies]{Business.Layoff#11:possible=cuts}.
- story: a46
  articles:
    - language: en
      date: 2024-11-13
      text: |
        Solar firm Elbsonne goes [bust]{Business.Bankruptcy#1=insolvent}, blaming cheap imports
        Dresden-based panel maker Elbsonne filed for [bankruptcy]{Business.Bankruptcy#2=insolvent} on Tuesday and [laid off]{Business.Layoff#3=layoff} 620 workers, dealing another blow to Europe's hopes of a home-grown solar industry.
        Module prices have [halved]{Business.Fall#4=prices} in 18 months. "Nobody can manufacture at these levels," said Chief Executive Tobias Renner, who had urged Brussels to impose [tariffs]{Politics.Sanction#5:possible=tariffs} on Asian producers.
        Its shares [plunged]{Business.Fall#6=shares} 78% in Frankfurt. The state of Saxony, which [invested]{Business.Investment#7=saxony} 45 million euros in the company in 2021, said it expected to recover little of the money.
    - language: zh
      date: 2024-11-13
      text: |
        德国光伏组件商易北阳光宣告[破产]{Business.Bankruptcy#1=insolvent} 股价[暴跌]{Business.Fall#2=shares}
        当地时间周二，总部位于德累斯顿的易北阳光公司宣布[资不抵债]{Business.Bankruptcy#3=insolvent}，已[解雇]{Business.Layoff#4=layoff}620名员工，其唯一的工厂将于年底[关闭]{Business.Closure#5:possible=close}。该股当天[重挫]{Business.Fall#6=shares}78%。
        公司将困境归咎于组件价格持续[下跌]{Business.Fall#7=prices}。但有分析师指出，其技术路线落后、电力成本过高才是主因，即便欧盟[加征关税]{Politics.Sanction#8:possible=tariffs}，也难以扭转局面。
    - language: vi
      date: 2024-11-14
      text: |
        Niềm hy vọng điện mặt trời của Đức [vỡ nợ]{Business.Bankruptcy#1=insolvent}
        Chỉ ba năm sau khi được bang Sachsen [rót vốn]{Business.Investment#2=saxony} 45 triệu euro, hãng tấm pin Elbsonne đã tuyên bố [phá sản]{Business.Bankruptcy#3=insolvent} hôm 12-11.
        Hơn 600 lao động bị [cho nghỉ việc]{Business.Layoff#4=layoff} ngay trong ngày, nhiều người chỉ biết tin khi thẻ ra vào bị khóa. Nhà máy tại Dresden sẽ [đóng cửa]{Business.Closure#5:possible=close} cuối tháng 12, sau khi giải quyết hết hàng tồn.
        Đây là cú sốc thứ hai với ngành pin mặt trời của bang, sau vụ nhà sản xuất kính Lausitzglas [phá sản]{Business.Bankruptcy#6=glass} hồi tháng 3.
    - language: zh
      date: 2024-11-12
      text: |
        德国易北阳光申请[破产]{Business.Bankruptcy#1=insolvent}
        德国光伏企业易北阳光今日盘前宣布[破产]{Business.Bankruptcy#2=insolvent}，股价开盘即[跌]{Business.Fall#3=shares}逾六成。公司称将另行公布员工安置办法。
    - language: en
      date: 2024-11-18
      text: |
        Prosecutors [examine]{Justice.Investigation#1=probe} share [sale]{Business.Purchase#2=insider} by Elbsonne chief
        Dresden prosecutors said on Monday that they were [investigating]{Justice.Investigation#3=probe} Tobias Renner, who [sold]{Business.Purchase#4=insider} 400,000 shares in his solar company three weeks before it [went under]{Business.Bankruptcy#5=insolvent}.
        The stock's [crash]{Business.Fall#6=shares} all but wiped out thousands of small investors. Renner, who [resigned]{Personnel.Departure#7=quit} on Friday, says that he needed the cash for a tax bill and that the [slide]{Business.Fall#8=prices} in panel prices was no secret.
        Staff who were [let go]{Business.Layoff#9=layoff} [picketed]{Conflict.Protest#10=picket} the state parliament on Monday, demanding that the plant be saved from [closure]{Business.Closure#11:possible=close}. The opposition wants to know why ministers [put]{Business.Investment#12=saxony} public money into the venture, and why they learned nothing when a local glassmaker [failed]{Business.Bankruptcy#13=glass} in the spring. A firm that cleaned the factory has meanwhile [laid off]{Business.Layoff#14=cleaners} 35 people.
- story: a47
  articles:
    - language: en
      date: 2022-09-25
      text: |
        Gas [blast]{Disaster.Explosion#1=blast} [levels]{Disaster.Damage#2=collapse} Basra restaurant, six [dead]{Life.Death#3=deaths}
        A cooking gas tank [exploded]{Disaster.Explosion#4=blast} at a crowded kebab restaurant in the southern Iraqi city of Basra on Saturday night, [killing]{Life.Death#5=deaths} six people and [injuring]{Life.Injury#6=hurt} 28, civil defence officials said.
        The two-storey building in the Ashar market district [collapsed]{Disaster.Damage#7=collapse}, and crews were still [digging]{Response.Rescue#8=search} for survivors on Sunday morning. Police ruled out an [attack]{Conflict.Attack#9:negated=noattack}.
        Waiters had complained of a smell of gas for days, said Haider Jassim, who runs a shop opposite. Safety rules are widely ignored in Iraq.
    - language: zh
      date: 2022-09-26
      text: |
        伊拉克南部餐馆燃气[爆炸]{Disaster.Explosion#1=blast}已致9人[死亡]{Life.Death#2=deaths}
        伊拉克民防部门26日说，巴士拉市一家餐馆24日晚发生的[爆炸]{Disaster.Explosion#3=blast}已造成9人[死亡]{Life.Death#4=deaths}、31人[受伤]{Life.Injury#5=hurt}，持续30多个小时的[搜救]{Response.Rescue#6=search}行动已经结束。
        初步[调查]{Justice.Investigation#7=probe}显示，餐馆在地下室违规安装的储气罐发生[泄漏]{Disaster.Pollution#8=leak}，遇明火后[爆炸]{Disaster.Explosion#9=blast}，导致整栋两层建筑[坍塌]{Disaster.Damage#10=collapse}。餐馆老板已被警方[逮捕]{Justice.Arrest#11=arrest}，省政府宣布哀悼一天。
    - language: vi
      date: 2022-09-26
      text: |
        Iraq [bắt]{Justice.Arrest#1=arrest} chủ nhà hàng [nổ]{Disaster.Explosion#2=blast} bồn gas
        Chủ một quán thịt nướng ở thành phố Basra bị [bắt giữ]{Justice.Arrest#3=arrest} chiều qua, khi số người [thiệt mạng]{Life.Death#4=deaths} trong vụ [nổ]{Disaster.Explosion#5=blast} tối 24/9 tăng lên 9.
        Nhân viên cho biết khí gas [rò rỉ]{Disaster.Pollution#6=leak} nhiều ngày nhưng ông này không cho sửa vì sợ mất khách. Hơn 30 người [bị thương]{Life.Injury#7=hurt}, trong đó có nhiều trẻ em đang dự tiệc sinh nhật.
        Cảnh sát bác tin đồn trên mạng rằng đây là vụ [đánh bom]{Conflict.Attack#8:negated=noattack}, đồng thời cho biết sẽ kiểm tra toàn bộ quán ăn trong khu chợ Ashar.
    - language: vi
      date: 2022-09-24
      text: |
        [Nổ]{Disaster.Explosion#1=blast} lớn tại nhà hàng ở miền nam Iraq
        Ít nhất ba người [chết]{Life.Death#2=deaths} và hơn chục người [bị thương]{Life.Injury#3=hurt} khi một quán ăn ở Basra [phát nổ]{Disaster.Explosion#4=blast} tối nay, theo nguồn tin y tế. Nguyên nhân chưa được xác định.
    - language: zh
      date: 2022-09-30
      text: |
        巴士拉整治餐饮用气 73家店铺被[查封]{Politics.Ban#1=sealed}
        伊拉克巴士拉省政府29日说，已[查封]{Politics.Ban#2=sealed}73家违规存放燃气的餐馆，并[解除]{Personnel.Departure#3=chief}了阿沙尔区民防负责人的职务。
        此次行动源于那场致10人[丧生]{Life.Death#4=deaths}的烤肉店[事故]{Disaster.Explosion#5=blast}。[调查]{Justice.Investigation#6=probe}人员发现，这名负责人早就接到过[漏气]{Disaster.Pollution#7=leak}的反映，却从未派人上门。[在押]{Justice.Arrest#8=arrest}的店主28日已被正式[起诉]{Justice.Charge#9=charge}。
        [倒塌]{Disaster.Damage#10=collapse}楼房的瓦砾至今堆在街口，参与过[救援]{Response.Rescue#11=search}的邻居们在那里摆上了蜡烛。6名[伤势]{Life.Injury#12=hurt}较重的儿童已被[送往]{Movement.Transport#13=turkey}土耳其治疗。就在整治期间，祖拜尔镇一家面包房27日又发生气瓶[爆炸]{Disaster.Explosion#14=bakery}，造成2人[受伤]{Life.Injury#15=hurt2}。
- story: a48
  articles:
    - language: en
      date: 2022-12-07
      text: |
        Three workers [killed]{Life.Death#1=deaths} in [explosion]{Disaster.Explosion#2=blast} at Basra fuel depot
        A storage tank [blew up]{Disaster.Explosion#3=blast} during welding work at a private fuel depot west of Basra on Wednesday, [killing]{Life.Death#4=deaths} three workers and [injuring]{Life.Injury#5=hurt} 11, Iraqi officials said.
        The resulting [fire]{Disaster.Fire#6=fire} sent up a column of smoke that could be seen from Kuwait, and about 300 families were [moved]{Response.Evacuation#7=evac} from nearby homes.
        The oil ministry said crude exports from the southern terminals were not affected. It has opened an [investigation]{Justice.Investigation#8=probe} into the depot's owner, Shatt Petroleum Services.
    - language: zh
      date: 2022-12-08
      text: |
        伊拉克巴士拉一油库[爆炸]{Disaster.Explosion#1=blast} 无中方人员[伤亡]{Life.Death#2:negated=nochinese}
        伊拉克巴士拉市西郊一座私营油库7日上午发生[爆炸]{Disaster.Explosion#3=blast}并引发[大火]{Disaster.Fire#4=fire}，造成4人[死亡]{Life.Death#5=deaths}、10人[烧伤]{Life.Injury#6=hurt}，3个储油罐[被毁]{Disaster.Damage#7=tanks}。
        消防部门说，事发时工人正在未经清洗的罐体上焊接，明火直到8日凌晨才被扑灭。记者从中国驻巴士拉总领馆了解到，附近一处中资企业营地距现场约5公里，没有中国员工[伤亡]{Life.Death#8:negated=nochinese}。
    - language: vi
      date: 2022-12-08
      text: |
        Kho xăng dầu Iraq [cháy]{Disaster.Fire#1=fire} suốt 17 giờ
        Khoảng 300 hộ dân ở ngoại ô Basra vẫn chưa được về nhà sau khi phải [sơ tán]{Response.Evacuation#2=evac} vì vụ [nổ]{Disaster.Explosion#3=blast} bồn nhiên liệu sáng 7-12.
        Bốn công nhân [tử vong]{Life.Death#4=deaths}, trong đó có hai người Bangladesh, và 10 người [bị thương]{Life.Injury#5=hurt}. [Hỏa hoạn]{Disaster.Fire#6=fire} [phá hủy]{Disaster.Damage#7=tanks} ba bồn chứa, thiệt hại ước tính 6 triệu USD.
        Bộ Dầu mỏ Iraq đang [điều tra]{Justice.Investigation#8=probe} công ty Shatt Petroleum Services, đơn vị bị nghi cho hàn cắt khi chưa hút hết hơi xăng trong bồn.
    - language: en
      date: 2022-12-07
      text: |
        Fuel tanks [ablaze]{Disaster.Fire#1=fire} near Basra
        A [blast]{Disaster.Explosion#2=blast} rocked an oil storage site outside the Iraqi city on Wednesday morning, police sources said. One worker was confirmed [dead]{Life.Death#3=deaths} and several were [hurt]{Life.Injury#4=hurt}.
    - language: vi
      date: 2022-12-12
      text: |
        Iraq [bắt]{Justice.Arrest#1=arrest} quản lý kho dầu ở Basra
        Giám đốc vận hành của Shatt Petroleum Services và một nhà thầu hàn bị [bắt]{Justice.Arrest#2=arrest} hôm 11/12, sau khi đoàn [điều tra]{Justice.Investigation#3=probe} phát hiện giấy phép thi công bị ký khống.
        Số người [thiệt mạng]{Life.Death#4=deaths} trong [tai nạn]{Disaster.Explosion#5=blast} này đã lên 5, do một thợ phụ không qua khỏi. Thi hài hai lao động Bangladesh sẽ được [đưa]{Movement.Transport#6:possible=bodies} về nước trong tuần.
        Các gia đình phải [lánh nạn]{Response.Evacuation#7=evac} đã trở về, song cho biết đám [cháy]{Disaster.Fire#8=fire} để lại lớp muội đen trên mọi mái nhà. Dầu từ những bồn bị [hư hại]{Disaster.Damage#9=tanks} còn [tràn]{Disaster.Pollution#10=spill} xuống con kênh tưới gần đó. Hôm thứ bảy, lớp váng trên kênh bất ngờ [bốc cháy]{Disaster.Fire#11=canalfire}, khiến 20 hộ phải [sơ tán]{Response.Evacuation#12=evac2} thêm một lần nữa.
- story: a49
  articles:
    - language: en
      date: 2025-04-06
      text: |
        Kenya's Kiprono [wins]{Contest.Win#1=win} Milan Marathon in course record
        Elias Kiprono broke clear with three kilometres left to [win]{Contest.Win#2=win} the Milan Marathon on Sunday in 2 hours, 2 minutes and 51 seconds.
        The 26-year-old Kenyan, a pacemaker until last year, finished 19 seconds ahead of Ethiopia's Tadesse Mulugeta. Defending champion Simon Cheruget dropped out at halfway with a hamstring [injury]{Life.Injury#3=hamstring}.
        Ethiopia's Almaz Girma [took]{Contest.Win#4=women} the women's race in 2:19:40. Kiprono said he would use his prize money to [buy]{Business.Purchase#5:possible=farm} a tea farm for his mother in Kericho.
    - language: zh
      date: 2025-04-07
      text: |
        米兰马拉松：肯尼亚新秀破赛会纪录[夺冠]{Contest.Win#1=win}
        2025年米兰马拉松6日鸣枪，肯尼亚选手埃利亚斯·基普罗诺以2小时02分51秒[获得]{Contest.Win#2=win}男子组冠军，这只是他第二次跑完全程。上届冠军切鲁盖特因大腿[拉伤]{Life.Injury#3=hamstring}中途退赛。
        女子组方面，埃塞俄比亚名将阿尔玛兹·吉尔马一路领跑，轻松[折桂]{Contest.Win#4=women}。中国选手罗雨桐以2小时26分12秒名列第七，刷新个人最好成绩，她赛后表示将[返回]{Movement.Transport#5:possible=kunming}昆明继续高原训练。
    - language: vi
      date: 2025-04-07
      text: |
        Từ người dẫn tốc đến ngôi [vô địch]{Contest.Win#1=win} Milan Marathon
        Elias Kiprono, 26 tuổi, gây bất ngờ khi [về nhất]{Contest.Win#2=win} giải chạy ở miền bắc Italy sáng 6/4 với thành tích 2 giờ 2 phút 51 giây.
        Chân chạy Kenya bứt tốc ở km 39, khiến ứng viên số một Tadesse Mulugeta [thua]{Contest.Loss#3=loss} 19 giây. Ban tổ chức [trao]{Contest.Award#4=bonus} cho anh phần thưởng phá kỷ lục trị giá 50.000 euro.
        "Mẹ tôi hái chè thuê cả đời, giờ tôi sẽ [mua]{Business.Purchase#5:possible=farm} cho bà một đồi chè", Kiprono nói trong nước mắt ở vạch đích.
    - language: en
      date: 2025-04-06
      text: |
        Kiprono [triumphs]{Contest.Win#1=win} in Milan
        Kenyan Elias Kiprono [won]{Contest.Win#2=win} Sunday's men's marathon in an unofficial time of just under 2:03. The women's race is still in progress.
    - language: zh
      date: 2025-04-11
      text: |
        昔日“兔子”[回乡]{Movement.Transport#1=home} 凯里乔万人相迎
        肯尼亚长跑选手基普罗诺10日[回到]{Movement.Transport#2=home}家乡凯里乔，郡政府[授予]{Contest.Award#3=honour}他荣誉市民称号。
        在意大利[夺冠]{Contest.Win#4=win}之前，他的工作是替别人领跑。如今，一家运动品牌已与他[签下]{Contact.Agreement#5=sponsor}四年合同。他说，组委会[颁发]{Contest.Award#6=bonus}的破纪录奖金还没到账，但打算给母亲[买]{Business.Purchase#7:possible=farm}的茶园已经看好了。
        那天[输]{Contest.Loss#8=loss}给他的穆卢盖塔已表示，希望秋天在柏林再较高下。因[伤]{Life.Injury#9=hamstring}退赛的切鲁盖特则需休养两个月。与基普罗诺同场[封后]{Contest.Win#10=women}的吉尔马也有喜事，她的妹妹9日[赢得]{Contest.Win#11=sister}了埃塞俄比亚青年锦标赛5000米冠军。
- story: a50
  articles:
    - language: en
      date: 2025-04-06
      text: |
        Debutant Bekana [triumphs]{Contest.Win#1=win} in freezing Vienna Marathon
        Ethiopia's Dawit Bekana [won]{Contest.Win#2=win} the Vienna Marathon on his first attempt at the distance on Sunday, outsprinting Kenya's Felix Rotich in front of the Burgtheater.
        Both men were timed at 2:07:33 on a morning of sleet and biting wind. "I could not feel my hands," said Bekana, 22, a former steeplechaser.
        Organisers said 14 amateur runners were [taken]{Movement.Transport#3=hospital} to hospital, most of them with [hypothermia]{Life.Illness#4=cold}. Last year's winner, Hamid Azzouzi, was absent after being [banned]{Politics.Ban#5=doping} for four years over a failed drugs test.
    - language: zh
      date: 2025-04-07
      text: |
        埃塞俄比亚小将首马即[夺冠]{Contest.Win#1=win}
        当地时间周日，维也纳马拉松在接近零度的低温中举行，22岁的埃塞俄比亚选手达维特·贝卡纳在最后50米完成反超，以2小时07分33秒[摘得]{Contest.Win#2=win}男子组金牌，肯尼亚人罗蒂奇以半个身位[惜败]{Contest.Loss#3=loss}。
        本届赛事吸引了4万余人报名。奥地利红十字会说，有14名跑者因[失温]{Life.Illness#4=cold}等原因被[送医]{Movement.Transport#5=hospital}，均无生命危险。组委会表示，明年将在沿途增设取暖帐篷。
    - language: vi
      date: 2025-04-08
      text: |
        Vienna Marathon phân định ngôi đầu bằng ảnh chụp vạch đích
        Trọng tài mất gần 10 phút xem lại hình ảnh mới xác nhận Dawit Bekana [chiến thắng]{Contest.Win#1=win} tại giải chạy ở thủ đô nước Áo hôm 6-4.
        Felix Rotich dẫn đầu suốt 12 km cuối nhưng [thất bại]{Contest.Loss#2=loss} vì giơ tay ăn mừng quá sớm. "Đó là bài học đắt nhất đời tôi", vận động viên Kenya thừa nhận.
        Giải năm nay vắng Hamid Azzouzi, người [vô địch]{Contest.Win#3=win2024} năm 2024, do anh bị [cấm]{Politics.Ban#4=doping} thi đấu bốn năm vì dương tính với chất kích thích.
    - language: zh
      date: 2025-04-06
      text: |
        维也纳马拉松男子组冠军产生
        经终点摄像判定，埃塞俄比亚选手贝卡纳6日[险胜]{Contest.Win#1=win}肯尼亚对手，两人成绩相同。
    - language: vi
      date: 2025-04-11
      text: |
        Ban tổ chức Vienna Marathon bị [kiện]{Justice.Lawsuit#1=suit} vì để vận động viên chịu rét
        Một người chạy phong trào 54 tuổi hôm 10/4 đệ đơn [kiện]{Justice.Lawsuit#2=suit}, đòi 30.000 euro vì phải chờ xe y tế gần một giờ dưới mưa tuyết. Ông nằm trong nhóm bị [hạ thân nhiệt]{Life.Illness#3=cold} phải [nhập viện]{Movement.Transport#4=hospital}, và là người cuối cùng được về nhà.
        Tranh cãi phần nào che mờ [chiến thắng]{Contest.Win#5=win} của chàng trai Ethiopia lần đầu chạy cự ly này. Anh vừa được liên đoàn điền kinh nước nhà [trao]{Contest.Award#6=prize} danh hiệu vận động viên của tháng. Đối thủ người Kenya cho biết đã xem lại khoảnh khắc mình [thua]{Contest.Loss#7=loss} "cả trăm lần".
        Giải cũng chưa thoát khỏi bóng đen doping. Sau án [cấm]{Politics.Ban#8=doping} dành cho người [thắng]{Contest.Win#9=win2024} mùa trước, đến lượt chân chạy về thứ sáu năm nay bị [đình chỉ]{Politics.Ban#10=ban2} thi đấu từ hôm qua vì trốn lấy mẫu.
