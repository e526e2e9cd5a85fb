- story: a01
  articles:
    - language: en
      date: 2023-04-18
      text: |
        [Quake]{Disaster.Earthquake#1=quake} in eastern Turkey [kills]{Life.Death#2=deaths} four
        A magnitude 5.8 [earthquake]{Disaster.Earthquake#3=quake} struck Erzincan province before dawn on Tuesday, [killing]{Life.Death#4=deaths} at least four people and [injuring]{Life.Injury#5=hurt} 60, the disaster agency AFAD said.
        Three of the victims belonged to one family whose stone house [collapsed]{Disaster.Damage#6=house} near the town of Uzumlu. Neighbours [pulled]{Response.Rescue#7=girl} a six-year-old girl from the rubble alive.
        Governor Selim Karabay urged residents to stay outdoors, warning that strong [aftershocks]{Disaster.Earthquake#8:possible=feared} could follow. The province lies on the North Anatolian Fault, and a [quake]{Disaster.Earthquake#9=quake1992} there in 1992 [killed]{Life.Death#10=deaths1992} hundreds.
    - language: zh
      date: 2023-04-19
      text: |
        土耳其东部[地震]{Disaster.Earthquake#1=quake}[遇难]{Life.Death#2=deaths}人数升至7人
        土耳其灾害与应急管理局19日说，该国东部埃尔津詹省18日凌晨发生的5.8级[地震]{Disaster.Earthquake#3=quake}已造成7人[死亡]{Life.Death#4=deaths}、112人[受伤]{Life.Injury#5=hurt}。
        据当地媒体报道，震中附近14个村庄约400栋房屋不同程度[受损]{Disaster.Damage#6=homes}，2000多名村民被[转移]{Response.Evacuation#7=evac}至体育馆过夜。土耳其红新月会已向灾区[发放]{Response.Aid#8=tents}600顶帐篷。
        中国驻土耳其大使馆表示，暂未收到中国公民[伤亡]{Life.Death#9:negated=nochinese}的报告。
    - language: vi
      date: 2023-04-19
      text: |
        Bé gái sống sót sau [động đất]{Disaster.Earthquake#1=quake} ở Thổ Nhĩ Kỳ
        Một bé gái 6 tuổi được hàng xóm [cứu]{Response.Rescue#2=girl} khỏi đống đổ nát, ba giờ sau khi ngôi nhà đá của gia đình ở tỉnh Erzincan bị [sập]{Disaster.Damage#3=house} rạng sáng 18/4.
        "Chúng tôi nghe tiếng khóc và cứ thế đào bằng tay", ông Hasan Demirel kể. Theo giới chức, trận [động đất]{Disaster.Earthquake#4=quake} mạnh 5,8 độ khiến 7 người [thiệt mạng]{Life.Death#5=deaths} và hơn 100 người [bị thương]{Life.Injury#6=hurt}.
        Khoảng 2.000 dân phải [sơ tán]{Response.Evacuation#7=evac} trong giá rét. Đến sáng nay, khu vực này đã ghi nhận 45 [dư chấn]{Disaster.Earthquake#8=aftershocks}, mạnh nhất 4,3 độ.
    - language: en
      date: 2023-04-18
      text: |
        Strong [tremor]{Disaster.Earthquake#1=quake} felt across eastern Turkey
        An [earthquake]{Disaster.Earthquake#2=quake} with a preliminary magnitude of 6.0 hit near the city of Erzincan early on Tuesday, European seismologists said. Broadcasters reported one person [dead]{Life.Death#3=deaths} and showed residents standing in the streets in their nightclothes.
    - language: zh
      date: 2023-04-23
      text: |
        土耳其埃尔津詹灾区再发4.9级[地震]{Disaster.Earthquake#1=quake2} 村民不敢回家
        22日深夜，土耳其埃尔津詹省又发生一次4.9级[地震]{Disaster.Earthquake#2=quake2}，3人在跑出帐篷时[摔伤]{Life.Injury#3=hurt2}，一所空置的小学校舍[倒塌]{Disaster.Damage#4=school}。
        当地尚未从几天前的[强震]{Disaster.Earthquake#5=quake}中恢复过来。随着一名老人在医院不治，那场[灾害]{Disaster.Earthquake#6=quake}的[死亡]{Life.Death#7=deaths}人数已达8人，百余名[受伤]{Life.Injury#8=hurt}者中仍有11人住院。被邻居从废墟中[刨出]{Response.Rescue#9=girl}的小女孩已经能下床走路，目前由姨妈照料。
        工程人员说，此前[受损]{Disaster.Damage#10=homes}的农房约有一半无法修复。阿塞拜疆23日[捐赠]{Response.Aid#11=cabins}了120间活动板房，将优先安置[撤]{Response.Evacuation#12=evac}到体育馆的老人和儿童。检方已对当地两家建筑承包商展开[调查]{Justice.Investigation#13=probe}。
- story: a02
  articles:
    - language: en
      date: 2023-09-11
      text: |
        Dozens [hurt]{Life.Injury#1=hurt} as [tremor]{Disaster.Earthquake#2=quake} rattles Turkey's Erzincan
        Thirty-four people were [injured]{Life.Injury#3=hurt}, most of them jumping from balconies in panic, when an [earthquake]{Disaster.Earthquake#4=quake} shook the eastern Turkish province of Erzincan on Sunday evening.
        The Kandilli Observatory put the magnitude at 5.3 and the epicentre in Tercan district, where the minaret of a village mosque [toppled]{Disaster.Damage#5=minaret} into an empty courtyard. No [deaths]{Life.Death#6:negated=nodeaths} were reported.
        Schools in the district were [closed]{Business.Closure#7=schools} on Monday, which should have been the first day of term, while engineers checked the buildings.
    - language: zh
      date: 2023-09-11
      text: |
        土耳其埃尔津詹省发生5.3级[地震]{Disaster.Earthquake#1=quake}
        当地时间10日20时42分，土耳其东部埃尔津詹省泰尔詹地区发生5.3级[地震]{Disaster.Earthquake#2=quake}，震源深度9公里，邻近的埃尔祖鲁姆省震感明显。
        该省卫生部门说，[地震]{Disaster.Earthquake#3=quake}没有造成人员[死亡]{Life.Death#4:negated=nodeaths}，但有29人[受伤]{Life.Injury#5=hurt}，其中两人被[送往]{Movement.Transport#6=hospital}省会的医院。社交媒体上的视频显示，一座清真寺的宣礼塔[倒塌]{Disaster.Damage#7=minaret}，不少居民裹着毛毯在街头过夜。
    - language: vi
      date: 2023-09-12
      text: |
        Miền đông Thổ Nhĩ Kỳ [rung chuyển]{Disaster.Earthquake#1=quake}, 41 người [bị thương]{Life.Injury#2=hurt}
        Các trường học ở huyện Tercan, tỉnh Erzincan vẫn [đóng cửa]{Business.Closure#3=schools} trong ngày 12-9 để kiểm tra kết cấu sau trận [động đất]{Disaster.Earthquake#4=quake} 5,3 độ tối chủ nhật.
        Chính quyền tỉnh cho biết số người [bị thương]{Life.Injury#5=hurt} đã tăng lên 41, chủ yếu là gãy tay chân do hoảng loạn. Khoảng 90 căn nhà bị [nứt]{Disaster.Damage#6=homes} tường, phần lớn xây bằng gạch đất từ nhiều thập niên trước.
        Bộ Môi trường và Đô thị cam kết sẽ [hỗ trợ]{Response.Aid#7:possible=grant} mỗi hộ 20.000 lira để sửa nhà trước mùa đông.
    - language: zh
      date: 2023-09-10
      text: |
        快讯：土耳其东部发生[地震]{Disaster.Earthquake#1=quake}
        据土耳其媒体刚刚报道，该国埃尔津詹省今晚发生5级以上[地震]{Disaster.Earthquake#2=quake}，已有数人[受伤]{Life.Injury#3=hurt}。具体震级仍在测定中。
    - language: vi
      date: 2023-09-15
      text: |
        Học sinh vùng [động đất]{Disaster.Earthquake#1=quake} Thổ Nhĩ Kỳ khai giảng trong lều
        Khoảng 2.300 học sinh huyện Tercan sáng 15/9 bắt đầu năm học mới trong những căn lều dựng giữa sân vận động. Trường của các em bị [đóng cửa]{Business.Closure#2=schools} từ đầu tuần, và kỹ sư kết luận bốn dãy lớp không còn an toàn.
        Nỗi lo càng lớn khi một [dư chấn]{Disaster.Earthquake#3=aftershock} 4,1 độ xảy ra trưa qua, làm [sập]{Disaster.Damage#4=barn} một chuồng gia súc và khiến người chủ [bị thương]{Life.Injury#5=farmer} nhẹ. "Nó không là gì so với trận [động đất]{Disaster.Earthquake#6=quake} hôm trước, nhưng bọn trẻ khóc thét", cô giáo Elif Sancak kể.
        Hầu hết người [bị thương]{Life.Injury#7=hurt} do nhảy khỏi ban công tối hôm đó đã xuất viện. Tại ngôi làng có tháp giáo đường bị [đổ]{Disaster.Damage#8=minaret}, một doanh nhân xa quê vừa [tặng]{Response.Aid#9=gift} hai triệu lira để xây lại. Khoản [hỗ trợ]{Response.Aid#10:possible=grant} sửa nhà mà chính phủ hứa dự kiến đến tay người dân vào tháng 10.
- story: a03
  articles:
    - language: en
      date: 2024-05-14
      text: |
        Denmark's Nordhavn Fragt [buys]{Business.Purchase#1=buy} Polish haulier for 420 million euros
        Danish logistics group Nordhavn Fragt said on Tuesday it had [acquired]{Business.Purchase#2=buy} Poznan-based Wartrans from its founding family, adding 2,300 trucks to its fleet.
        Chief Executive Mette Kjaerulf told analysts there would be no [job cuts]{Business.Layoff#3:negated=nocuts} in Poland, where drivers are scarce. Wartrans, which Henryk Sobala [founded]{Business.Founding#4=founded} in 1991 with two second-hand lorries, will keep its name for three years.
        Nordhavn shares [rose]{Business.Rise#5=shares} 3.1% in Copenhagen. The group has been expanding eastward since it [bought]{Business.Purchase#6=czech} Czech warehouse operator Labesklad in 2021.
    - language: zh
      date: 2024-05-15
      text: |
        丹麦北港货运4.2亿欧元[收购]{Business.Purchase#1=buy}波兰瓦尔运输
        欧洲公路货运业整合再添一例。5月14日，丹麦北港货运集团宣布，已以现金[买下]{Business.Purchase#2=buy}波兰瓦尔运输公司全部股权。
        瓦尔运输总部位于波兹南，是中欧班列在波兰境内的主要短驳承运商之一，去年营收[增长]{Business.Rise#3=revenue}12%。北港货运首席执行官梅特·凯鲁尔夫称，公司看重的正是其中国客户，不会因此[裁员]{Business.Layoff#4:negated=nocuts}。
        消息公布当天，北港货运股价收[涨]{Business.Rise#5=shares}3.1%。
    - language: vi
      date: 2024-05-15
      text: |
        Hãng xe tải gia đình Ba Lan [bán mình]{Business.Purchase#1=buy} giá 420 triệu euro
        Gia đình Sobala đã [bán]{Business.Purchase#2=buy} toàn bộ công ty vận tải Wartrans cho tập đoàn Nordhavn Fragt của Đan Mạch, theo thông báo hôm 14/5.
        Ông Henryk Sobala, 71 tuổi, [thành lập]{Business.Founding#3=founded} doanh nghiệp năm 1991 tại Poznan và hiện có gần 4.000 nhân viên. Ông cho biết các con không muốn nối nghiệp, còn bản thân sẽ [nghỉ hưu]{Personnel.Departure#4:possible=retire} vào cuối năm.
        Sau thương vụ [thâu tóm]{Business.Purchase#5=buy}, Nordhavn Fragt dự kiến [đầu tư]{Business.Investment#6:possible=electric} thêm 60 triệu euro cho đội xe điện chạy tuyến Warsaw - Berlin.
    - language: vi
      date: 2024-05-14
      text: |
        Nordhavn Fragt [mua]{Business.Purchase#1=buy} một hãng vận tải Ba Lan
        Tập đoàn logistics Đan Mạch sáng nay thông báo đã [mua lại]{Business.Purchase#2=buy} Wartrans với giá hơn 400 triệu euro. Cổ phiếu bên mua [tăng]{Business.Rise#3=shares} gần 2% ngay khi thị trường Copenhagen mở cửa.
    - language: en
      date: 2024-05-20
      text: |
        Wartrans drivers seek guarantees from new Danish owner
        About 150 lorry drivers [rallied]{Conflict.Protest#1=rally} outside Wartrans headquarters in Poznan on Monday, saying they had learned of their employer's [sale]{Business.Purchase#2=buy} from the radio.
        Nordhavn Fragt has insisted that the [takeover]{Business.Purchase#3=buy} will bring no [redundancies]{Business.Layoff#4:negated=nocuts}, but the union wants that in writing. "They said the same when they [swallowed]{Business.Purchase#5=czech} the Czechs," said shop steward Marek Dudziak. The two sides will [meet]{Contact.Meeting#6:possible=talks} on Thursday, in what may be one of the last duties of the 71-year-old who [started]{Business.Founding#7=founded} the firm, before he [retires]{Personnel.Departure#8:possible=retire}.
        The Danish group, meanwhile, is still shopping. It disclosed on Friday that it had [bought]{Business.Purchase#9=broker} a small customs broker in Gdynia for 11 million euros. Its stock [fell]{Business.Fall#10=drop} 2.4% on Monday on worries about debt, giving up most of the [gain]{Business.Rise#11=shares} that greeted the Polish [acquisition]{Business.Purchase#12=buy}.
- story: a04
  articles:
    - language: en
      date: 2024-05-14
      text: |
        Moroccan cold-store operator Frigatlas [sold]{Business.Purchase#1=buy} to Danish group
        Private equity firm Zagora Capital has [sold]{Business.Purchase#2=buy} its 80% stake in Frigatlas, a Tangier-based operator of refrigerated warehouses, to Denmark's Nordhavn Fragt for 95 million euros, the companies said on Tuesday.
        The [purchase]{Business.Purchase#3=buy} gives Nordhavn its first foothold in Africa and a share of the booming trade in berries and tomatoes. Zagora [invested]{Business.Investment#4=zagora} 22 million euros in the business in 2017.
        Finance director Salma Benjelloun was [named]{Personnel.Appointment#5=ceo} chief executive with immediate effect. A new depot is due to [open]{Business.Founding#6:possible=depot} in Agadir next year.
    - language: zh
      date: 2024-05-14
      text: |
        北港货运进军非洲 [收购]{Business.Purchase#1=buy}摩洛哥冷链企业
        丹麦物流企业北港货运周二发布公告称，已斥资9500万欧元[购入]{Business.Purchase#2=buy}摩洛哥阿特拉斯冷链公司80%的股份，卖方为扎古拉资本。
        标的公司在丹吉尔和卡萨布兰卡经营6座冷库，主要服务对欧果蔬出口商。公告显示，原财务总监萨尔玛·本杰隆已[出任]{Personnel.Appointment#3=ceo}该公司首席执行官。
        分析人士指出，摩洛哥浆果出口量五年间[翻番]{Business.Rise#4=berries}，冷库供不应求，此次[收购]{Business.Purchase#5=buy}的价格并不算高。
    - language: vi
      date: 2024-05-16
      text: |
        Tập đoàn Đan Mạch [mua]{Business.Purchase#1=buy} chuỗi kho lạnh Morocco
        Nordhavn Fragt hôm 14-5 hoàn tất việc [mua lại]{Business.Purchase#2=buy} 80% cổ phần Frigatlas, doanh nghiệp kho lạnh có trụ sở ở Tangier, với giá khoảng 103 triệu USD.
        Bên bán là quỹ Zagora Capital, đơn vị từng [rót]{Business.Investment#3=zagora} 22 triệu euro vào đây bảy năm trước. Phần vốn còn lại vẫn do ban điều hành nắm giữ.
        Chủ mới cho biết sẽ [khai trương]{Business.Founding#4:possible=depot} một kho tại Agadir trong năm 2025, nhằm phục vụ các nhà xuất khẩu cà chua và thủy sản ở miền nam Morocco.
    - language: zh
      date: 2024-05-14
      text: |
        【快讯】丹麦北港货运[拿下]{Business.Purchase#1=buy}摩洛哥一冷库运营商控股权
        北港货运5月14日午间公告，已从一家私募基金手中[收购]{Business.Purchase#2=buy}阿特拉斯冷链多数股权。该公司总部设在丹吉尔。
    - language: en
      date: 2024-05-19
      text: |
        Zagora turns to fish after cold-storage windfall
        Days after [selling]{Business.Purchase#1=buy} its biggest holding, Moroccan fund Zagora Capital has [bought]{Business.Purchase#2=cannery} a sardine cannery in Safi for 18 million euros, managing partner Driss Alaoui said in an interview published on Sunday.
        The [sale]{Business.Purchase#3=buy} of the warehouse business to the Danes returned more than four times what the fund [put]{Business.Investment#4=zagora} in. "We had three offers, and theirs was not the highest," Alaoui said. Zagora has also [invested]{Business.Investment#5=solar} 6 million euros in a maker of solar irrigation pumps.
        At Frigatlas, Salma Benjelloun has used her first days since being [promoted]{Personnel.Appointment#6=ceo} to reassure growers that rates will not [rise]{Business.Rise#7:negated=rates} this season. On Friday she [hired]{Personnel.Appointment#8=cfo} a Casablanca banker, Mehdi Tazi, to fill her old post. His first task is to find land for the southern depot that the company has promised to [open]{Business.Founding#9:possible=depot}.
- story: a05
  articles:
    - language: en
      date: 2023-11-08
      text: |
        Vietnam [jails]{Justice.Sentence#1=sentence} property boss for 18 years over phantom flats
        A Hanoi court on Tuesday [sentenced]{Justice.Sentence#2=sentence} a developer to 18 years in prison for [swindling]{Crime.Fraud#3=fraud} more than 300 home buyers out of $9 million, state media reported.
        Luong Dinh Khai, 52, was found [guilty]{Justice.Conviction#4=guilty} after a two-day [trial]{Justice.Trial#5=trial} of taking deposits for a tower block that never had a building permit. He was [arrested]{Justice.Arrest#6=arrest} at Noi Bai airport in March last year.
        His lawyer said he would [appeal]{Justice.Appeal#7:possible=appeal}, arguing that the project had merely been delayed by red tape.
    - language: zh
      date: 2023-11-09
      text: |
        越南一房企董事长因[诈骗]{Crime.Fraud#1=fraud}[获刑]{Justice.Sentence#2=sentence}18年
        据越南媒体报道，河内市人民法院7日[判处]{Justice.Sentence#3=sentence}安禄地产公司董事长梁庭凯有期徒刑18年，并[责令退赔]{Justice.Fine#4=repay}全部赃款。
        法院查明，2018年至2021年间，梁庭凯虚构河东郡一处公寓项目，[骗取]{Crime.Fraud#5=fraud}312名购房者共2180亿越南盾。他于去年3月准备出境时[落网]{Justice.Arrest#6=arrest}。
        报道说，数百名受害人旁听了[庭审]{Justice.Trial#7=trial}，其中不少是拿出毕生积蓄的退休人员。
    - language: vi
      date: 2023-11-07
      text: |
        Chủ tịch địa ốc An Lộc [lĩnh]{Justice.Sentence#1=sentence} 18 năm tù
        Chiều 7/11, sau hai ngày [xét xử]{Justice.Trial#2=trial}, TAND Hà Nội [tuyên phạt]{Justice.Sentence#3=sentence} bị cáo Lương Đình Khải 18 năm tù về tội [Lừa đảo]{Crime.Fraud#4=fraud} chiếm đoạt tài sản.
        Tòa [buộc bồi thường]{Justice.Fine#5=repay} 218 tỷ đồng cho 312 bị hại. Theo bản án, dự án tại quận Hà Đông chỉ là bãi đất trống, song ông Khải vẫn cho in bản vẽ, dựng nhà mẫu để khách tin tưởng đặt cọc.
        Nói lời sau cùng, bị cáo xin lỗi khách hàng. Năm 2009, ông này từng bị tòa án ở Bắc Ninh [phạt]{Justice.Sentence#6=sentence2009} hai năm tù treo do làm giả giấy tờ.
    - language: vi
      date: 2023-11-07
      text: |
        Ông Lương Đình Khải bị [phạt]{Justice.Sentence#1=sentence} 18 năm tù
        TAND Hà Nội vừa [tuyên án]{Justice.Sentence#2=sentence} với chủ tịch một công ty địa ốc bị cáo buộc [lừa]{Crime.Fraud#3=fraud} hàng trăm người mua căn hộ. Thông tin chi tiết đang được cập nhật.
    - language: zh
      date: 2023-11-13
      text: |
        河内“空中楼阁”案余波未了 两名销售主管[被捕]{Justice.Arrest#1=arrest2}
        河内警方13日通报，安禄地产两名前销售主管已于上周末被[拘留]{Justice.Arrest#2=arrest2}，二人涉嫌销毁公司账册。
        警方说，线索来自该公司董事长在[受审]{Justice.Trial#3=trial}时的供述。这名商人因用一栋并不存在的公寓楼[行骗]{Crime.Fraud#4=fraud}，日前被[判]{Justice.Sentence#5=sentence}重刑。其律师称，他在机场[被抓]{Justice.Arrest#6=arrest}后一直配合办案，18年的[判决]{Justice.Sentence#7=sentence}过重，已于当天正式提起[上诉]{Justice.Appeal#8=appealfiled}。
        购房者更关心的是钱。法院虽已[判令退赔]{Justice.Fine#9=repay}，但查封的资产只够抵偿三成。12日，约80名受害人在河东郡政府门前[静坐]{Conflict.Protest#10=sitin}，要求尽快[拍卖]{Business.Purchase#11:possible=auction}涉案地块。
- story: a06
  articles:
    - language: en
      date: 2023-11-10
      text: |
        Hanoi bank teller [gets]{Justice.Sentence#1=sentence} life for [embezzling]{Crime.Fraud#2=fraud} savings
        A former bank employee who [siphoned]{Crime.Fraud#3=fraud} about $3 million from elderly customers' accounts was [sentenced]{Justice.Sentence#4=sentence} to life imprisonment by the Hanoi People's Court on Friday.
        Pham Thu Huyen, 38, [pleaded guilty]{Justice.Conviction#5=guilty} and told the one-day [hearing]{Justice.Trial#6=trial} that she had lost nearly all the money trading currencies online. She was [detained]{Justice.Arrest#7=arrest} in August 2022, after a pensioner found that her account was empty.
        Her employer, Tay Ho Commercial Bank, said it had already [reimbursed]{Business.Payment#8=refund} all 46 depositors in full.
    - language: zh
      date: 2023-11-11
      text: |
        [侵吞]{Crime.Fraud#1=fraud}储户存款 河内一银行女职员被[判]{Justice.Sentence#2=sentence}无期
        越南河内市人民法院10日开庭[审理]{Justice.Trial#3=trial}一起银行职员职务犯罪案，当庭[判处]{Justice.Sentence#4=sentence}被告人范秋玄无期徒刑。
        检方[指控]{Justice.Charge#5=charge}，范秋玄在西湖商业银行任柜员期间伪造客户签名，先后[侵吞]{Crime.Fraud#6=fraud}存款730亿越南盾，用于网上炒汇。她在庭上表示[认罪]{Justice.Conviction#7=guilty}。
        案发后，该行已向46名储户全额[赔付]{Business.Payment#8=refund}，涉事支行行长被[免职]{Personnel.Departure#9=manager}。
    - language: vi
      date: 2023-11-10
      text: |
        Nữ giao dịch viên [tham ô]{Crime.Fraud#1=fraud} 73 tỉ đồng [lãnh án]{Justice.Sentence#2=sentence} chung thân
        Phạm Thu Huyền khuỵu xuống khi nghe TAND TP Hà Nội [tuyên]{Justice.Sentence#3=sentence} mức án tù chung thân vào cuối giờ chiều nay 10-11.
        Huyền bị [truy tố]{Justice.Charge#4=charge} vì giả chữ ký của 46 khách hàng cao tuổi để [chiếm đoạt]{Crime.Fraud#5=fraud} tiền tiết kiệm trong suốt ba năm. Khi bị [bắt]{Justice.Arrest#6=arrest} hồi tháng 8 năm ngoái, tài khoản của bị cáo chỉ còn 12 triệu đồng.
        Tại [phiên tòa]{Justice.Trial#7=trial}, đại diện Ngân hàng Tây Hồ thừa nhận có sơ hở trong khâu kiểm soát. Gia đình cho hay Huyền sẽ [kháng cáo]{Justice.Appeal#8:possible=appeal} xin giảm nhẹ.
    - language: en
      date: 2023-11-10
      text: |
        Vietnamese ex-teller [jailed]{Justice.Sentence#1=sentence} for life
        A court in the Vietnamese capital [handed]{Justice.Sentence#2=sentence} a life term on Friday to a woman who [embezzled]{Crime.Fraud#3=fraud} money from dozens of savers, state television said. It did not name the bank where she worked.
    - language: vi
      date: 2023-11-15
      text: |
        [Bắt]{Justice.Arrest#1=arrest2} thêm một kiểm soát viên Ngân hàng Tây Hồ
        Công an Hà Nội ngày 15/11 [bắt tạm giam]{Justice.Arrest#2=arrest2} bà Đỗ Lan Phương, 45 tuổi, người đã duyệt hàng trăm lệnh rút tiền mang chữ ký giả.
        Tên bà Phương được nhắc nhiều lần trong [phiên xử]{Justice.Trial#3=trial} cấp dưới cũ của bà tuần trước. Nữ giao dịch viên này [nhận tội]{Justice.Conviction#4=guilty} và phải [nhận]{Justice.Sentence#5=sentence} án chung thân vì [rút ruột]{Crime.Fraud#6=fraud} sổ tiết kiệm của những người già. Từ lúc bị [tạm giam]{Justice.Arrest#7=arrest}, cô ta luôn khai chỉ hành động một mình.
        Tuy nhiên, cơ quan chức năng nghi bà Phương đã [nhận hối lộ]{Crime.Fraud#8=bribe} 900 triệu đồng để bỏ qua khâu đối chiếu. Ngân hàng cho biết việc [hoàn trả]{Business.Payment#9=refund} cho khách đã xong từ lâu, giám đốc chi nhánh cũng đã bị [miễn nhiệm]{Personnel.Departure#10=manager}. Riêng bà Phương bị [sa thải]{Personnel.Departure#11=fired} hôm qua.
- story: a07
  articles:
    - language: en
      date: 2022-08-21
      text: |
        Bus [plunges]{Disaster.Crash#1=crash} into river in central Kenya, 19 [dead]{Life.Death#2=deaths}
        At least 19 people were [killed]{Life.Death#3=deaths} when a bus [fell]{Disaster.Crash#4=crash} from a bridge near Embu on Saturday evening, police said on Sunday.
        The passengers were [returning]{Movement.Transport#5=journey} to Nairobi from a [wedding]{Life.Marriage#6=wedding} in Meru. County police commander Joseph Mwaniki said the brakes appeared to have failed on a steep descent, and that 23 [injured]{Life.Injury#7=hurt} people were being treated.
        Red Cross divers were still [searching]{Response.Rescue#8=search} the water for three children. Residents have long complained that the bridge is too narrow.
    - language: zh
      date: 2022-08-22
      text: |
        肯尼亚客车[坠河]{Disaster.Crash#1=crash}事故[死亡]{Life.Death#2=deaths}人数升至24人
        肯尼亚警方22日证实，中部恩布郡20日傍晚发生的客车[坠河]{Disaster.Crash#3=crash}事故已致24人[遇难]{Life.Death#4=deaths}，另有21人[受伤]{Life.Injury#5=hurt}，[搜救]{Response.Rescue#6=search}工作于当天上午结束。
        警方说，这辆核载41人的客车实载45人，下坡时失控，[坠入]{Disaster.Crash#7=crash}约30米深的河谷。肯尼亚国家交通安全局已[暂停]{Politics.Ban#8=suspend}涉事公司的运营资格，并就车辆保养情况展开[调查]{Justice.Investigation#9=probe}。
    - language: vi
      date: 2022-08-22
      text: |
        Xe chở khách dự [đám cưới]{Life.Marriage#1=wedding} [lao]{Disaster.Crash#2=crash} xuống sông ở Kenya
        Ít nhất 22 người [chết]{Life.Death#3=deaths} trong vụ [tai nạn]{Disaster.Crash#4=crash} tối 20/8 gần thị trấn Embu, khi cả đoàn đang [trở về]{Movement.Transport#5=journey} thủ đô Nairobi.
        "Tài xế hét lên rằng xe mất phanh và bảo mọi người bám chặt", chị Grace Wanjiru, hành khách [bị thương]{Life.Injury#6=grace} ở vai, kể lại. Nhà chức trách đã [đình chỉ]{Politics.Ban#7=suspend} hoạt động của hãng xe.
        Cây cầu này được coi là điểm đen giao thông. Năm 2019, một xe tải cũng [rơi]{Disaster.Crash#8=crash2019} xuống sông tại đây làm 5 người [thiệt mạng]{Life.Death#9=deaths2019}.
    - language: en
      date: 2022-08-20
      text: |
        Bus [goes off]{Disaster.Crash#1=crash} bridge near Embu
        At least eight people were [killed]{Life.Death#2=deaths} when a Nairobi-bound bus [plunged]{Disaster.Crash#3=crash} into a river on Saturday evening, a county official said. Villagers with torches were [looking]{Response.Rescue#4=search} for survivors.
    - language: zh
      date: 2022-08-26
      text: |
        肯尼亚“夺命桥”一周内再出[事故]{Disaster.Crash#1=crash2}
        肯尼亚恩布郡一辆运茶货车25日在过桥时[侧翻]{Disaster.Crash#2=crash2}，司机当场[死亡]{Life.Death#3=driver}，一名装卸工[受伤]{Life.Injury#4=loader}。
        事发地点距上次客车[坠河]{Disaster.Crash#5=crash}处不足50米。那辆车上的乘客刚参加完亲友的[婚礼]{Life.Marriage#6=wedding}，最终有25人[丧生]{Life.Death#7=deaths}，[受伤]{Life.Injury#8=hurt}者中仍有7人未出院。26日，当地为遇难者举行了集体追思会。
        交通安全部门的[调查]{Justice.Investigation#9=probe}发现，客车的刹车片早已磨穿，车主已于24日[被捕]{Justice.Arrest#10=owner}，对其公司的[停运令]{Politics.Ban#11=suspend}继续有效。公路局承诺[投资]{Business.Investment#12:possible=widen}4亿先令改建桥梁。不过居民说，三年前卡车[落水]{Disaster.Crash#13=crash2019}后，他们就听过同样的话。
- story: a08
  articles:
    - language: en
      date: 2022-08-20
      text: |
        Eleven [killed]{Life.Death#1=deaths} in Kenya highway [collision]{Disaster.Crash#2=crash}
        A minibus [collided]{Disaster.Crash#3=crash} head-on with a cement lorry outside the western Kenyan city of Kisumu early on Saturday, [killing]{Life.Death#4=deaths} 11 people, most of them market traders.
        Six others were [hurt]{Life.Injury#5=hurt} and were [taken]{Movement.Transport#6=hospital} to the county referral hospital, traffic chief Beatrice Achieng said. Witnesses said the lorry had been overtaking in thick fog at about 5 a.m.
        Its driver ran off into a sugar cane field and has not been [arrested]{Justice.Arrest#7:negated=notheld}, Achieng said, appealing to him to come forward.
    - language: zh
      date: 2022-08-21
      text: |
        肯尼亚西部两车[相撞]{Disaster.Crash#1=crash}致13[死]{Life.Death#2=deaths}4[伤]{Life.Injury#3=hurt}
        肯尼亚西部基苏木市郊20日清晨发生一起严重交通[事故]{Disaster.Crash#4=crash}，一辆小型客车与一辆满载水泥的卡车迎面[相撞]{Disaster.Crash#5=crash}，目前已造成13人[死亡]{Life.Death#6=deaths}、4人[重伤]{Life.Injury#7=hurt}。
        当地警方21日说，事发时路段有浓雾，卡车司机涉嫌违规超车，弃车逃逸后已于当天凌晨在亲戚家中[被捕]{Justice.Arrest#8=arrest}。上百名居民在事发地点[抗议]{Conflict.Protest#9=protest}，要求政府加装减速带和路灯。
    - language: vi
      date: 2022-08-22
      text: |
        Kenya [bắt]{Justice.Arrest#1=arrest} tài xế xe tải gây [tai nạn]{Disaster.Crash#2=crash} làm 13 người [chết]{Life.Death#3=deaths}
        Cảnh sát thành phố Kisumu hôm qua [bắt giữ]{Justice.Arrest#4=arrest} Peter Odhiambo, 44 tuổi, người lái chiếc xe chở xi măng [tông]{Disaster.Crash#5=crash} trực diện xe khách 16 chỗ rạng sáng 20-8.
        Phần lớn trong số 13 người [tử vong]{Life.Death#6=deaths} là tiểu thương bán cá. Bốn người [bị thương]{Life.Injury#7=hurt} vẫn đang được điều trị tích cực.
        Bức xúc vì đoạn đường không có đèn, người dân đã [biểu tình]{Conflict.Protest#8=protest}, chặn quốc lộ suốt ba giờ. Nghi phạm dự kiến [hầu tòa]{Justice.Trial#9:possible=court} trong tuần này.
    - language: zh
      date: 2022-08-20
      text: |
        肯尼亚发生严重[车祸]{Disaster.Crash#1=crash} 至少7人[死亡]{Life.Death#2=deaths}
        据肯尼亚媒体20日报道，一辆小巴当天早晨在基苏木附近与卡车[相撞]{Disaster.Crash#3=crash}，至少7人[死亡]{Life.Death#4=deaths}，多人[受伤]{Life.Injury#5=hurt}。现场交通一度中断。
    - language: vi
      date: 2022-08-25
      text: |
        Tài xế xe xi măng ở Kenya [ra tòa]{Justice.Trial#1=hearing}, không được [tại ngoại]{Justice.Release#2:negated=nobail}
        Peter Odhiambo ngày 25/8 [trình diện]{Justice.Trial#3=hearing} tòa án Kisumu và bị [truy tố]{Justice.Charge#4=charge} 13 tội danh lái xe nguy hiểm. Thẩm phán bác đơn xin [bảo lãnh]{Justice.Release#5:negated=nobail} vì bị cáo từng bỏ trốn, chỉ bị [tóm]{Justice.Arrest#6=arrest} khi đang nấp ở nhà họ hàng.
        Ông ta khai sương mù quá dày nên không thấy chiếc xe khách cho tới lúc [va chạm]{Disaster.Crash#7=crash}. Bên ngoài, thân nhân những tiểu thương [thiệt mạng]{Life.Death#8=deaths} mang di ảnh [tuần hành]{Conflict.Protest#9=march} quanh trụ sở tòa. Khác với lần [chặn đường]{Conflict.Protest#10=protest} ngay sau [thảm kịch]{Disaster.Crash#11=crash}, giao thông không bị ảnh hưởng.
        Trong khi đó, đoạn quốc lộ này vẫn chưa có đèn. Tối qua, một xe máy [đâm]{Disaster.Crash#12=crash2} vào đuôi máy kéo chở mía cách hiện trường cũ hai km, làm hai thanh niên [bị thương]{Life.Injury#13=hurt2}.
- story: a09
  articles:
    - language: en
      date: 2024-02-18
      text: |
        Alexandria Falcons [edge]{Contest.Win#1=win} Sfax Mariners in overtime
        Omar Shalaby scored 31 points as Egypt's Alexandria Falcons [beat]{Contest.Win#2=win} Sfax Mariners of Tunisia 88-85 after overtime on Saturday to finish top of their North African basketball league group.
        The visitors led by 14 in the third quarter before their centre Yassine Trabelsi [twisted]{Life.Injury#3=ankle} his ankle and limped off. It was their first [defeat]{Contest.Loss#4=loss} of the season.
        "We stole that one, and we know it," said Falcons coach Dragan Vukelic, who was [hired]{Personnel.Appointment#5=coach} only in December. The quarter-finals begin in April.
    - language: zh
      date: 2024-02-18
      text: |
        北非篮球联赛：亚历山大猎鹰加时[险胜]{Contest.Win#1=win}
        北非篮球联赛17日晚结束小组赛争夺，埃及亚历山大猎鹰队主场经过加时以88比85[战胜]{Contest.Win#2=win}突尼斯斯法克斯水手队，以小组第一晋级八强。
        猎鹰队后卫沙拉比独得31分，并在常规时间最后3秒命中扳平比分的三分球，赛后[获评]{Contest.Award#3=mvp}全场最佳球员。水手队主力中锋特拉贝尔西第三节脚踝[扭伤]{Life.Injury#4=ankle}，球队内线随即失守，最终遗憾[告负]{Contest.Loss#5=loss}。
    - language: vi
      date: 2024-02-19
      text: |
        Sfax Mariners [thua]{Contest.Loss#1=loss} ngược dù dẫn 14 điểm
        Đại diện Tunisia [thất bại]{Contest.Loss#2=loss} 85-88 trên sân Alexandria Falcons ở lượt cuối vòng bảng giải bóng rổ Bắc Phi tối 17/2.
        Bước ngoặt đến ở hiệp ba, khi trung phong Yassine Trabelsi [chấn thương]{Life.Injury#3=ankle} cổ chân và có thể phải nghỉ sáu tuần. Chủ nhà tận dụng cơ hội để kéo trận đấu vào hiệp phụ rồi giành [chiến thắng]{Contest.Win#4=win}.
        Từ khi được [bổ nhiệm]{Personnel.Appointment#5=coach} cuối năm ngoái, HLV người Serbia Dragan Vukelic đã đưa đội bóng Ai Cập từ cuối bảng lên dẫn đầu.
    - language: vi
      date: 2024-02-17
      text: |
        Falcons [thắng]{Contest.Win#1=win} nghẹt thở, đứng đầu bảng
        Chủ nhà Alexandria Falcons vừa [hạ]{Contest.Win#2=win} Sfax Mariners 88-85 sau hiệp phụ tại giải bóng rổ Bắc Phi. Omar Shalaby ghi nhiều điểm nhất trận.
    - language: en
      date: 2024-02-22
      text: |
        Short-handed Mariners [slump]{Contest.Loss#1=loss2} again
        Sfax Mariners [lost]{Contest.Loss#2=loss2} 79-66 at Monastir Corsairs in the Tunisian league on Wednesday, still visibly shaken by their overtime [defeat]{Contest.Loss#3=loss} in Egypt.
        They badly missed Yassine Trabelsi, whose [injury]{Life.Injury#4=ankle} in that game has been confirmed as ligament damage. To make matters worse, guard Anis Jebali [broke]{Life.Injury#5=finger} a finger in the warm-up. The club responded on Thursday by [signing]{Personnel.Appointment#6=centre} Senegalese centre Moussa Faye until June.
        The team that [beat]{Contest.Win#7=win} them had a happier week. Alexandria Falcons [routed]{Contest.Win#8=win2} Tanta Weavers 101-74 on Tuesday even though they rested Omar Shalaby, who was [named]{Contest.Award#9=mvp} player of the game against the Tunisians. The Egyptians look transformed since their Serbian coach [took over]{Personnel.Appointment#10=coach}.
- story: a10
  articles:
    - language: en
      date: 2024-05-26
      text: |
        Falcons [crush]{Contest.Win#1=win} Mariners for first regional title
        Alexandria Falcons [defeated]{Contest.Win#2=win} Sfax Mariners 94-71 in the North African basketball league final in Rabat on Saturday night, leading from the opening basket.
        American forward Tyrell Boone, who [joined]{Personnel.Appointment#3=boone} the Egyptian club in March, had 26 points and 12 rebounds and was [named]{Contest.Award#4=mvp} most valuable player of the finals. Mariners coach Nabil Gharbi [resigned]{Personnel.Departure#5=quit} within an hour of the [loss]{Contest.Loss#6=loss}.
        The Tunisians had [knocked out]{Contest.Win#7=semi} holders Oran Lions in Thursday's semi-final but looked exhausted, missing their first nine shots.
    - language: zh
      date: 2024-05-26
      text: |
        亚历山大猎鹰首次[夺得]{Contest.Win#1=win}北非篮球联赛冠军
        当地时间25日，北非篮球联赛决赛在摩洛哥首都拉巴特举行，埃及亚历山大猎鹰队以94比71[大胜]{Contest.Win#2=win}突尼斯斯法克斯水手队。
        猎鹰队半场便领先20分，美国外援布恩贡献26分和12个篮板，[荣膺]{Contest.Award#3=mvp}最有价值球员。水手队主教练加尔比在赛后发布会上宣布[辞职]{Personnel.Departure#4=quit}，称自己应对[失利]{Contest.Loss#5=loss}负全部责任。猎鹰队将于27日[返回]{Movement.Transport#6:possible=home}埃及，与球迷一同庆祝。
    - language: vi
      date: 2024-05-27
      text: |
        HLV [từ chức]{Personnel.Departure#1=quit} ngay sau trận chung kết bóng rổ Bắc Phi
        Ông Nabil Gharbi tuyên bố [rời ghế]{Personnel.Departure#2=quit} huấn luyện viên Sfax Mariners sau khi đội nhà [thua]{Contest.Loss#3=loss} Alexandria Falcons 71-94 tại Rabat hôm 25-5.
        "Các cầu thủ đã cạn sức, còn tôi không tìm ra giải pháp", nhà cầm quân 58 tuổi nói. Hai ngày trước đó, học trò của ông phải rất vất vả mới [vượt qua]{Contest.Win#4=semi} Oran Lions ở bán kết.
        Về phía Falcons, đây là lần đầu câu lạc bộ Ai Cập [vô địch]{Contest.Win#5=win} giải đấu, với dấu ấn lớn của ngoại binh Tyrell Boone.
    - language: zh
      date: 2024-05-25
      text: |
        终场：猎鹰94比71[击败]{Contest.Win#1=win}水手
        北非篮球联赛决赛刚刚在拉巴特结束，来自埃及的亚历山大猎鹰队[捧杯]{Contest.Win#2=win}，全场从未落后。
    - language: en
      date: 2024-05-30
      text: |
        Mariners [turn to]{Personnel.Appointment#1=newcoach} former captain after final humiliation
        Sfax Mariners [appointed]{Personnel.Appointment#2=newcoach} Walid Kammoun as head coach on Thursday, filling the vacancy left when his predecessor [walked away]{Personnel.Departure#3=quit} in the Rabat press room.
        Kammoun, 41, said one 23-point [defeat]{Contest.Loss#4=loss} should not erase a good season. "People forget that these players had just [beaten]{Contest.Win#5=semi} the holders," he said. Sporting director Hatem Zouari has also [resigned]{Personnel.Departure#6=quit2}, the club confirmed.
        In Alexandria, thousands lined the Corniche when the Falcons [flew]{Movement.Transport#7=flewhome} home on Monday to celebrate their [triumph]{Contest.Win#8=win}. They may struggle to keep the team together. Tyrell Boone, [signed]{Personnel.Appointment#9=boone} on a three-month contract, has had offers from Spain and France since [collecting]{Contest.Award#10=mvp} the finals' top individual prize.
