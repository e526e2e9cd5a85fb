- story: f01
  articles:
    - language: en
      date: 2023-05-10
      text: |
        Oil [spill]{Disaster.Pollution#1=spill} blackens beaches in eastern Thailand
        Thai authorities [closed]{Business.Closure#2=beach} a five-kilometre stretch of beach in Rayong province on Wednesday as crude from an undersea pipeline [leak]{Disaster.Pollution#3=spill} began washing ashore.
        Operator Siam Lantern Refining said about 60,000 litres [escaped]{Disaster.Pollution#4=spill} on Monday night from a [ruptured]{Disaster.Damage#5=pipe} hose at its offshore mooring. The navy has [sent]{Movement.Transport#6=navy} four ships to lay booms and spray dispersant.
        Hotel owners, who remember the [spill]{Disaster.Pollution#7=spill2013} that fouled nearby Samet island in 2013, said guests were already cancelling and that they might [sue]{Justice.Lawsuit#8:possible=suit}.
    - language: zh
      date: 2023-05-09
      text: |
        泰国罗勇府近海发生原油[泄漏]{Disaster.Pollution#1=spill}
        泰国污染控制厅9日通报，暹罗明灯炼油公司一条海底输油软管8日22时许[破裂]{Disaster.Damage#2=pipe}，约5万升原油[流入]{Disaster.Pollution#3=spill}泰国湾，海面油污带面积约12平方公里。
        泰国海军已[出动]{Movement.Transport#4=navy}4艘舰艇布设围油栏。受西南风影响，油污最快10日逼近海岸，当地政府已[禁止]{Politics.Ban#5=fishing}渔船在附近海域作业。
        涉事企业表示，管道阀门已经关闭，公司愿意[赔偿]{Business.Payment#6:possible=comp}渔民和旅游从业者的损失。
    - language: vi
      date: 2023-05-11
      text: |
        Bãi biển Thái Lan [đóng cửa]{Business.Closure#1=beach} vì [tràn]{Disaster.Pollution#2=spill} dầu
        Hàng trăm binh sĩ và tình nguyện viên hôm qua phải xúc từng bao cát đen trên bãi Mae Ramphueng, tỉnh Rayong, nơi đã [ngừng đón khách]{Business.Closure#3=beach} sau sự cố [rò rỉ]{Disaster.Pollution#4=spill} 60.000 lít dầu thô đêm 8/5.
        Cảnh sát đang [điều tra]{Justice.Investigation#5=probe} hãng lọc dầu Siam Lantern, do đoạn ống bị [vỡ]{Disaster.Damage#6=pipe} đã quá hạn thay thế gần một năm.
        Khoảng 800 ngư dân mất thu nhập vì lệnh [cấm]{Politics.Ban#7=fishing} đánh bắt. Doanh nghiệp hứa [đền bù]{Business.Payment#8:possible=comp} nhưng chưa đưa ra con số cụ thể.
    - language: vi
      date: 2023-05-09
      text: |
        [Rò rỉ]{Disaster.Pollution#1=spill} dầu ngoài khơi Thái Lan
        Một đường ống dưới biển ở tỉnh Rayong bị [vỡ]{Disaster.Damage#2=pipe} cách đây vài giờ, khiến ước tính 20.000 lít dầu [tràn]{Disaster.Pollution#3=spill} ra ngoài. Chưa rõ vệt dầu có vào bờ hay không.
    - language: en
      date: 2023-05-14
      text: |
        Rayong hoteliers [sue]{Justice.Lawsuit#1=filed} refiner as new sheen appears
        Forty hotels and restaurants have [sued]{Justice.Lawsuit#2=filed} Siam Lantern Refining for 900 million baht, saying the [slick]{Disaster.Pollution#3=spill} has emptied the Thai resort coast for the season. Their beach remains [closed]{Business.Closure#4=beach}, although most of the blackened sand has been carted away.
        A further 3,000 litres [leaked]{Disaster.Pollution#5=spill2} on Saturday while divers were lifting the [burst]{Disaster.Damage#6=pipe} hose for police, who want it as evidence in their [inquiry]{Justice.Investigation#7=probe}. Navy vessels [deployed]{Movement.Transport#8=navy} after the first [discharge]{Disaster.Pollution#9=spill} contained it within hours.
        The industry ministry responded by [suspending]{Politics.Ban#10=mooring} all use of the mooring. Fishermen, still [barred]{Politics.Ban#11=fishing} from their grounds, have heard no more about the promised [compensation]{Business.Payment#12:possible=comp}.
        "It took the squid four years to come back after the [spill]{Disaster.Pollution#13=spill2013} a decade ago," said boat owner Prasit Kaewmanee. "I am too old to wait again."
- story: f02
  articles:
    - language: en
      date: 2023-10-03
      text: |
        Barge [leaks]{Disaster.Pollution#1=spill} fuel oil off Thai industrial port
        A barge [spilled]{Disaster.Pollution#2=spill} some 20 tonnes of fuel oil into the Gulf of Thailand after [striking]{Disaster.Crash#3=crash} a breakwater at Map Ta Phut port in Rayong on Monday, the Marine Department said.
        All six crew were [rescued]{Response.Rescue#4=crew} by a harbour tug. The slick has drifted into mussel farms east of the port, where growers said on Tuesday that an entire season's harvest was [ruined]{Disaster.Damage#5=farms}.
        Police [detained]{Justice.Arrest#6=captain} the 55-year-old captain, who failed a breath test. Tourist beaches have so far been spared.
    - language: zh
      date: 2023-10-04
      text: |
        泰国一驳船[撞上]{Disaster.Crash#1=crash}防波堤 20吨燃油[外泄]{Disaster.Pollution#2=spill}
        泰国海事部门3日说，罗勇府马达普港[漏油]{Disaster.Pollution#3=spill}事故的海面清理工作已完成约七成，船体破口已被潜水员封堵。
        2日清晨，驳船“昭披耶18号”进港时与防波堤发生[碰撞]{Disaster.Crash#4=crash}，6名船员全部[获救]{Response.Rescue#5=crew}。附近40多家养殖户的贻贝筏架[受损]{Disaster.Damage#6=farms}，初步估计损失3000万泰铢。
        船长因涉嫌酒后驾船被警方[拘留]{Justice.Arrest#7=captain}，船东的运营许可已被[暂停]{Politics.Ban#8=licence}60天。
    - language: vi
      date: 2023-10-04
      text: |
        Người nuôi vẹm Thái Lan trắng tay sau vụ [tràn]{Disaster.Pollution#1=spill} dầu
        Sáng nay, khoảng 100 ngư dân đã [biểu tình]{Conflict.Protest#2=protest} trước tòa nhà chính quyền tỉnh Rayong, đòi chủ một sà lan [bồi thường]{Business.Payment#3:possible=comp} 30 triệu baht.
        Phương tiện này [đâm]{Disaster.Crash#4=crash} vào đê chắn sóng cảng Map Ta Phut hôm 2-10, khiến 20 tấn dầu nhiên liệu [chảy]{Disaster.Pollution#5=spill} ra biển và làm [hỏng]{Disaster.Damage#6=farms} hàng trăm bè vẹm sắp thu hoạch.
        Nhà chức trách cho biết đã [đình chỉ]{Politics.Ban#7=licence} giấy phép của hãng vận tải trong hai tháng, đồng thời khuyến cáo người dân chưa ăn hải sản trong khu vực.
    - language: zh
      date: 2023-10-02
      text: |
        泰国罗勇一驳船[撞]{Disaster.Crash#1=crash}堤[漏油]{Disaster.Pollution#2=spill}
        一艘驳船2日早晨在泰国罗勇府一处工业港[触碰]{Disaster.Crash#3=crash}防波堤，少量燃油[泄漏]{Disaster.Pollution#4=spill}入海。船员已被[救起]{Response.Rescue#5=crew}。
    - language: en
      date: 2023-10-07
      text: |
        Barge owner makes first [payment]{Business.Payment#1=paid} to Thai shellfish growers
        The owner of the Chao Phraya 18 [paid]{Business.Payment#2=paid} 8 million baht to 43 mussel farmers on Friday, two days after they [picketed]{Conflict.Protest#3=protest} the Rayong governor's office. They say it is barely a quarter of the value of the rafts [destroyed]{Disaster.Damage#4=farms} by the [leak]{Disaster.Pollution#5=spill}.
        The vessel's master, [held]{Justice.Arrest#6=captain} since he was brought ashore, has been [charged]{Justice.Charge#7=charge} with navigating while drunk. A deckhand who was [pulled]{Response.Rescue#8=crew} to safety told police that nobody was on the bridge at the moment of [impact]{Disaster.Crash#9=crash}.
        Records show that another of the firm's barges [rammed]{Disaster.Crash#10=pier} a pier at Si Racha in 2021 and [spilled]{Disaster.Pollution#11=diesel} two tonnes of diesel. It was [fined]{Justice.Fine#12=oldfine} 60,000 baht on that occasion.
        Officials said the current two-month [suspension]{Politics.Ban#13=licence} could be made permanent.
- story: f03
  articles:
    - language: en
      date: 2024-06-21
      text: |
        Laos [deports]{Justice.Extradition#1=handover} 164 [scam]{Crime.Fraud#2=fraud} suspects to China
        Laos has [handed over]{Justice.Extradition#3=handover} 164 Chinese nationals accused of running an online investment [fraud]{Crime.Fraud#4=fraud}, China's Ministry of Public Security said on Friday.
        The suspects crossed the border at Mohan in Yunnan province on Thursday, each flanked by two officers. They were [arrested]{Justice.Arrest#5=arrest} earlier this month when police from both countries [raided]{Justice.Investigation#6=raid} a hotel compound in Bokeo province.
        Investigators say the group posed as stock advisers and [swindled]{Crime.Fraud#7=fraud} retirees out of 380 million yuan ($52 million). Its alleged leader remains at large.
    - language: zh
      date: 2024-06-20
      text: |
        164名电[诈]{Crime.Fraud#1=fraud}嫌疑人从老挝被[押解]{Justice.Extradition#2=handover}回国
        今天上午，老挝警方在云南磨憨口岸将164名犯罪嫌疑人[移交]{Justice.Extradition#3=handover}我方，同时交接的还有手机、电脑等涉案物品2000余件。
        今年3月，湖南长沙一名退休教师[报案]{Contact.Message#4=report}，警方顺线追踪，发现一个盘踞在老挝波乔省的团伙以荐股为名[骗取]{Crime.Fraud#5=fraud}资金3.8亿元。6月8日，两国警方联合[突查]{Justice.Investigation#6=raid}该窝点，将上述人员一举[抓获]{Justice.Arrest#7=arrest}。
        据悉，这批嫌疑人将分乘专列[前往]{Movement.Transport#8:possible=train}湖南，警方同时敦促在逃头目尽早投案。
    - language: vi
      date: 2024-06-22
      text: |
        Lào [trục xuất]{Justice.Extradition#1=handover} hơn 160 người Trung Quốc
        Công an Lào hôm 20/6 [bàn giao]{Justice.Extradition#2=handover} cho Trung Quốc 164 nghi phạm tại cửa khẩu Ma Hàm, tỉnh Vân Nam, trong đợt trấn áp tội phạm mạng ở vùng Tam Giác Vàng.
        Nhóm này bị [bắt]{Justice.Arrest#3=arrest} ngày 8/6 trong một khách sạn ở tỉnh Bokeo, với cáo buộc giả danh chuyên gia chứng khoán để [lừa đảo]{Crime.Fraud#4=fraud} người cao tuổi.
        Trong cuộc [đột kích]{Justice.Investigation#5=raid}, cảnh sát còn [giải cứu]{Response.Rescue#6=saved} 12 lao động nước ngoài bị ép làm việc. Kẻ cầm đầu, được xác định là Ngô Chí Cương, đã kịp bỏ trốn.
    - language: vi
      date: 2024-06-20
      text: |
        Lào [trao trả]{Justice.Extradition#1=handover} nghi phạm cho Trung Quốc
        Hơn 100 người Trung Quốc bị nghi [lừa đảo]{Crime.Fraud#2=fraud} qua mạng đã được Lào [bàn giao]{Justice.Extradition#3=handover} tại biên giới sáng nay 20-6, theo truyền hình Trung Quốc.
    - language: zh
      date: 2024-06-26
      text: |
        跨境荐股[诈骗]{Crime.Fraud#1=fraud}团伙头目在泰国[落网]{Justice.Arrest#2=boss}
        记者26日从湖南警方获悉，在逃头目吴志刚24日在泰国清莱被当地警方[抓获]{Justice.Arrest#3=boss}，有望于近期被[遣返]{Justice.Extradition#4:possible=bossback}。他在那次联合[突袭]{Justice.Investigation#5=raid}前几小时乘船[逃往]{Movement.Transport#6=fled}湄公河对岸，手下164人则悉数[被捕]{Justice.Arrest#7=arrest}。
        这些人经磨憨口岸[移交]{Justice.Extradition#8=handover}后，已被[押送]{Movement.Transport#9=hunan}至长沙。根据他们的供述，警方又在深圳[抓获]{Justice.Arrest#10=launderers}11名为该团伙[洗钱]{Crime.Fraud#11=laundering}的嫌疑人，冻结资金6200万元。行动中被[解救]{Response.Rescue#12=saved}的12名外籍人员目前由老方安置。
        “那是我一辈子的积蓄，没想到还有指望。”最早[报警]{Contact.Message#13=report}的退休教师刘女士说，她被[骗]{Crime.Fraud#14=fraud}走了86万元。
- story: f04
  articles:
    - language: en
      date: 2024-09-12
      text: |
        Fugitive Chinese fund boss [extradited]{Justice.Extradition#1=handover} from Laos
        A businesswoman wanted in China over a 2 billion yuan ($280 million) Ponzi [scheme]{Crime.Fraud#2=fraud} was [extradited]{Justice.Extradition#3=handover} from Laos on Wednesday after five years on the run, state media said.
        Fang Lihua, 54, [fled]{Movement.Transport#4=flight} abroad in 2019, days before her Hangzhou wealth management firm [went bust]{Business.Bankruptcy#5=bust}. She was [arrested]{Justice.Arrest#6=arrest} in April in Vientiane, where she had been running a tea shop under an assumed name.
        Her husband and business partner was [sentenced]{Justice.Sentence#7=husband} to life in prison in 2021.
    - language: zh
      date: 2024-09-11
      text: |
        [外逃]{Movement.Transport#1=flight}五年 “汇茂财富”实控人方丽华被[引渡]{Justice.Extradition#2=handover}回国
        9月11日下午，涉嫌集资[诈骗]{Crime.Fraud#3=fraud}的方丽华被从老挝[引渡]{Justice.Extradition#4=handover}回国，在杭州萧山机场由民警押下飞机。
        警方介绍，2015年至2019年，方丽华等人虚构养老项目，[骗取]{Crime.Fraud#5=fraud}9000余人资金约20亿元，其公司随后[破产]{Business.Bankruptcy#6=bust}。今年4月，老挝警方根据红色通报在万象将其[抓获]{Justice.Arrest#7=arrest}。
        办案人员表示，已查封涉案房产37处，追回的款项将按比例[返还]{Business.Payment#8:possible=repay}受害人。
    - language: vi
      date: 2024-09-13
      text: |
        Bà chủ quán trà ở Vientiane hóa ra là trùm [lừa đảo]{Crime.Fraud#1=fraud}
        Phương Lệ Hoa, 54 tuổi, đã bị Lào [dẫn độ]{Justice.Extradition#2=handover} về thành phố Hàng Châu, Trung Quốc ngày 11-9 để đối mặt với cáo buộc [chiếm đoạt]{Crime.Fraud#3=fraud} 2 tỉ nhân dân tệ.
        Sau khi [trốn]{Movement.Transport#4=flight} ra nước ngoài năm 2019, bà ta phẫu thuật khuôn mặt và dùng hộ chiếu giả. Tung tích chỉ bị lộ khi một du khách đồng hương nhận ra giọng nói, dẫn tới vụ [bắt giữ]{Justice.Arrest#5=arrest} hồi tháng 4.
        Chồng bà Phương đã [lãnh]{Justice.Sentence#6=husband} án chung thân cách đây ba năm.
    - language: en
      date: 2024-09-11
      text: |
        Laos [returns]{Justice.Extradition#1=handover} fugitive to China
        A woman wanted for financial [fraud]{Crime.Fraud#2=fraud} was [extradited]{Justice.Extradition#3=handover} to China from Laos on Wednesday, state television said in a brief report. It gave only her surname, Fang.
    - language: vi
      date: 2024-09-16
      text: |
        Em trai bà trùm Hối Mậu bị [bắt]{Justice.Arrest#1=brother}
        Công an Hàng Châu ngày 15/9 [bắt]{Justice.Arrest#2=brother} Phương Kiến Bình với cáo buộc giúp chị gái [rửa tiền]{Crime.Fraud#3=laundering}. Manh mối do chính người chị cung cấp trong buổi thẩm vấn đầu tiên sau khi bị [áp giải]{Justice.Extradition#4=handover} từ Lào về.
        Bà ta khai đã [mua]{Business.Purchase#5=flats} ba căn hộ đứng tên em ngay trước lúc [bỏ trốn]{Movement.Transport#6=flight}. Khi công ty [sụp đổ]{Business.Bankruptcy#7=bust}, hơn 9.000 người, đa số là người già, mới biết mình bị [lừa]{Crime.Fraud#8=fraud}. Nhiều người đã thôi hy vọng sau ngày chồng bà ta bị [tuyên]{Justice.Sentence#9=husband} án chung thân, cho tới khi nghe tin chủ một quán trà ở Vientiane [sa lưới]{Justice.Arrest#10=arrest}.
        Đây là nghi phạm thứ hai của đường dây được đưa từ nước ngoài về, sau kế toán trưởng bị Campuchia [trục xuất]{Justice.Extradition#11=accountant} năm 2022. Giới chức ước tính các bị hại sẽ được [hoàn trả]{Business.Payment#12:possible=repay} khoảng 20% số tiền.
- story: f05
  articles:
    - language: en
      date: 2022-06-28
      text: |
        Argentine budget airline Pampa Air files for [bankruptcy]{Business.Bankruptcy#1=bust}
        Low-cost carrier Pampa Air declared itself [insolvent]{Business.Bankruptcy#2=bust} in a Buenos Aires court on Monday and [ceased]{Business.Closure#3=stop} operations, stranding about 14,000 passengers weeks before the winter holidays.
        The airline owes $210 million and has seen its fuel bill [double]{Business.Rise#4=fuel} in a year. Rescue [talks]{Contact.Meeting#5=talks} with a Chilean investment fund ended without result on Friday, chairman Federico Lanusse said.
        Its 1,100 employees, who have not been [paid]{Business.Payment#6:negated=wages} since April, plan to [march]{Conflict.Protest#7:possible=planned} on the transport ministry on Wednesday.
    - language: zh
      date: 2022-06-28
      text: |
        阿根廷廉价航空公司潘帕航空申请[破产]{Business.Bankruptcy#1=bust}
        阿根廷潘帕航空27日向法院申请[破产]{Business.Bankruptcy#2=bust}，并自当天中午起全面[停运]{Business.Closure#3=stop}，布宜诺斯艾利斯等地机场有上万名旅客滞留。
        该公司[成立]{Business.Founding#4=founded}于2017年，拥有9架客机，经营16条国内航线。公司在声明中说，新冠[疫情]{Disaster.Outbreak#5=covid}耗尽了现金储备，加之航油价格[飙升]{Business.Rise#6=fuel}、比索持续[贬值]{Business.Fall#7=peso}，经营已难以为继。
        阿根廷交通部表示，正协调其他航空公司为持票旅客提供空余座位。
    - language: vi
      date: 2022-06-30
      text: |
        Nhân viên hãng bay Argentina [xuống đường]{Conflict.Protest#1=march} đòi lương
        Hàng trăm phi công, tiếp viên Pampa Air ngày 29/6 [tuần hành]{Conflict.Protest#2=march} tại Buenos Aires, hai ngày sau khi hãng hàng không giá rẻ này tuyên bố [phá sản]{Business.Bankruptcy#3=bust} với khoản nợ 210 triệu USD.
        Họ cho biết chưa được [trả]{Business.Payment#4:negated=wages} lương từ tháng 4 và chỉ biết tin công ty [ngừng hoạt động]{Business.Closure#5=stop} qua truyền hình.
        [Ra đời]{Business.Founding#6=founded} cách đây 5 năm, Pampa Air từng nổi tiếng với giá vé rẻ hơn xe khách. Hy vọng cuối cùng của hãng tắt vào tuần trước, khi cuộc [đàm phán]{Contact.Meeting#7=talks} với một quỹ Chile đổ vỡ.
    - language: en
      date: 2022-06-27
      text: |
        Pampa Air [halts]{Business.Closure#1=stop} all flights
        Argentina's Pampa Air [stopped]{Business.Closure#2=stop} flying at midday on Monday and said it had filed for [bankruptcy]{Business.Bankruptcy#3=bust}. It told passengers not to go to the airport.
    - language: zh
      date: 2022-07-02
      text: |
        潘帕航空[倒闭]{Business.Bankruptcy#1=bust}余波：票代跟着[破产]{Business.Bankruptcy#2=agency} 董事长被[限制]{Politics.Ban#3=travel}出境
        阿根廷在线旅行社“南方之旅”1日申请[破产]{Business.Bankruptcy#4=agency}，称潘帕航空突然[停飞]{Business.Closure#5=stop}使其400万美元预付款无法收回。同一天，法官[禁止]{Politics.Ban#6=travel}这家航空公司的董事长拉努塞离境。
        法院文件显示，在与智利基金的[谈判]{Contact.Meeting#7=talks}破裂后，公司仍照常接受了三天订票。拉努塞辩称，若不是油价[翻倍]{Business.Rise#8=fuel}和本币[贬值]{Business.Fall#9=peso}，这家[创办]{Business.Founding#10=founded}仅五年的企业不至于[资不抵债]{Business.Bankruptcy#11=bust}。
        一直没[领到]{Business.Payment#12:negated=wages}工资的员工继周三[游行]{Conflict.Protest#13=march}之后，1日又在霍尔赫·纽贝里机场大厅[静坐]{Conflict.Protest#14=sitin}。交通部官员当晚与工会举行[会谈]{Contact.Meeting#15=union}，但未拿出安置方案。少了一个竞争对手，阿根廷国内热门航线票价一周内已[上涨]{Business.Rise#16=fares}约三成。
- story: f06
  articles:
    - language: en
      date: 2022-09-15
      text: |
        Century-old Argentine retailer Casa Belmonte declared [bankrupt]{Business.Bankruptcy#1=bust}
        A Buenos Aires judge declared appliance chain Casa Belmonte [bankrupt]{Business.Bankruptcy#2=bust} on Wednesday after creditors rejected its final restructuring offer, ending 103 years of family ownership.
        The company has already [shut]{Business.Closure#3=stores} 58 of its 74 stores and [laid off]{Business.Layoff#4=jobs} 1,900 workers since January. Sales [collapsed]{Business.Fall#5=sales} as soaring credit costs killed off the instalment plans on which its customers relied.
        Court-appointed trustees will [auction]{Business.Purchase#6:possible=auction} the brand and the landmark flagship building on Florida Street before the end of the year.
    - language: zh
      date: 2022-09-16
      text: |
        阿根廷百年家电连锁企业贝尔蒙特[破产]{Business.Bankruptcy#1=bust}
        布宜诺斯艾利斯一家商事法院14日裁定，老牌零售商贝尔蒙特之家[破产]{Business.Bankruptcy#2=bust}清算，其债务总额约合1.5亿美元，债权人中包括数家中国家电供应商。
        这家企业由意大利移民于1919年[创办]{Business.Founding#3=founded}。今年上半年，其销售额同比[锐减]{Business.Fall#4=sales}六成，58家门店先后[关闭]{Business.Closure#5=stores}。
        根据裁定，公司商标及总部大楼将于年内[拍卖]{Business.Purchase#6:possible=auction}。法官还[禁止]{Politics.Ban#7=travel}三名董事在清算结束前离境。
    - language: vi
      date: 2022-09-16
      text: |
        Chuỗi điện máy 103 tuổi của Argentina [vỡ nợ]{Business.Bankruptcy#1=bust}
        Casa Belmonte, thương hiệu gắn với chiếc tủ lạnh đầu tiên của nhiều gia đình Argentina, bị tòa án tuyên [phá sản]{Business.Bankruptcy#2=bust} hôm 14-9.
        Được [thành lập]{Business.Founding#3=founded} năm 1919, công ty sống nhờ hình thức trả góp, nhưng mô hình này không trụ nổi trước lạm phát. Từ đầu năm, 1.900 nhân viên đã bị [sa thải]{Business.Layoff#4=jobs}.
        Ba thành viên hội đồng quản trị bị [cấm]{Politics.Ban#5=travel} xuất cảnh. Trong khi đó, hàng ngàn khách đã đặt cọc chưa biết có được [hoàn]{Business.Payment#6:possible=refund} tiền hay không.
    - language: zh
      date: 2022-09-15
      text: |
        阿根廷一老牌零售商被裁定[破产]{Business.Bankruptcy#1=bust}
        据阿根廷媒体报道，法院当地时间14日宣告家电连锁店贝尔蒙特之家[破产]{Business.Bankruptcy#2=bust}。该公司尚未发表声明。
    - language: vi
      date: 2022-09-20
      text: |
        Những cửa hàng Casa Belmonte cuối cùng [tắt đèn]{Business.Closure#1=last}
        Quản tài viên ngày 19/9 [đóng cửa]{Business.Closure#2=last} 16 điểm bán còn lại của Casa Belmonte và [cho nghỉ việc]{Business.Layoff#3=jobs2} 520 người. Họ từng mừng vì trụ được qua đợt [cắt giảm]{Business.Layoff#4=jobs} 1.900 đồng nghiệp, khi 58 chi nhánh lần lượt [ngừng hoạt động]{Business.Closure#5=stores}.
        "Ông nội tôi làm ở đây gần như từ ngày công ty [ra đời]{Business.Founding#6=founded}", thủ kho Oscar Ferreyra nói. Ông chỉ biết tin doanh nghiệp [phá sản]{Business.Bankruptcy#7=bust} qua radio.
        Hệ lụy đã lan sang các đối tác: hãng tủ lạnh Frigosur ở Rosario, vốn điêu đứng từ khi doanh số của chuỗi [lao dốc]{Business.Fall#8=sales}, vừa tuyên bố [vỡ nợ]{Business.Bankruptcy#9=frigosur}. Hai tập đoàn bán lẻ đang quan tâm tới cuộc [đấu giá]{Business.Purchase#10:possible=auction} tòa nhà trên phố Florida. Trong khi đó, một thành viên gia đình sáng lập đã [kháng cáo]{Justice.Appeal#11=appeal} lệnh [cấm]{Politics.Ban#12=travel} rời khỏi đất nước.
- story: f07
  articles:
    - language: en
      date: 2025-05-16
      text: |
        Japan's Kirisawa [opens]{Business.Founding#1=opening} $320 million sensor plant in Vietnam
        Japanese components maker Kirisawa Electronics [opened]{Business.Founding#2=opening} a factory in the northern Vietnamese port city of Haiphong on Friday, its largest outside Japan.
        The company has [invested]{Business.Investment#3=invest} $320 million in the site, which will turn out camera sensors for cars. President Noboru Hayashida said it had [hired]{Personnel.Appointment#4=hired} 1,500 workers so far and was worried less about costs than about summer power supplies.
        Kirisawa [closed]{Business.Closure#5=suzhou} an older plant in Suzhou, China, last year. Its first Vietnamese factory [opened]{Business.Founding#6=first} near Hanoi in 2012.
    - language: zh
      date: 2025-05-17
      text: |
        日本桐泽电子越南海防工厂[投产]{Business.Founding#1=opening}
        日本桐泽电子位于越南海防市的车载传感器工厂16日正式[投产]{Business.Founding#2=opening}。该项目[投资]{Business.Investment#3=invest}3.2亿美元，占地18公顷，设计年产能4000万件，产品主要供应日本和东南亚车企。
        社长林田升在仪式上表示，若订单符合预期，公司将于2027年[追加]{Business.Investment#4:possible=phase2}1.5亿美元建设二期。
        桐泽去年[关闭]{Business.Closure#5=suzhou}了运营近二十年的苏州工厂，但强调上海的研发团队将予以保留，中国仍是其重要市场。
    - language: vi
      date: 2025-05-16
      text: |
        Hải Phòng có thêm nhà máy cảm biến 320 triệu USD
        Sáng 16/5, Tập đoàn Kirisawa (Nhật Bản) [khánh thành]{Business.Founding#1=opening} nhà máy tại khu công nghiệp Đình Vũ sau 20 tháng xây dựng.
        Doanh nghiệp đã [tuyển]{Personnel.Appointment#2=hired} 1.500 lao động, trong đó có 200 kỹ sư, và dự kiến [rót]{Business.Investment#3:possible=phase2} thêm 150 triệu USD cho giai đoạn hai. Nhân dịp này, tập đoàn [ký]{Contact.Agreement#4=training} thỏa thuận đào tạo với một trường đại học của thành phố.
        Chủ tịch Noboru Hayashida cho biết ông chọn Hải Phòng vì gần cảng nước sâu, đồng thời đề nghị địa phương bảo đảm cấp điện ổn định.
    - language: vi
      date: 2025-05-16
      text: |
        Kirisawa [đưa vào hoạt động]{Business.Founding#1=opening} nhà máy ở Hải Phòng
        Nhà máy linh kiện ôtô của hãng Nhật Bản Kirisawa vừa được [khánh thành]{Business.Founding#2=opening} sáng nay. Doanh nghiệp đã [rót]{Business.Investment#3=invest} hơn 300 triệu USD vào dự án.
    - language: en
      date: 2025-05-21
      text: |
        Suppliers follow Kirisawa to Haiphong
        Lens maker Tomioka Optical [opened]{Business.Founding#1=lens} a workshop in Haiphong on Wednesday, across the road from the sensor plant that its biggest customer [inaugurated]{Business.Founding#2=opening} last week. It has [invested]{Business.Investment#3=lensinvest} $28 million, a fraction of what its neighbour [spent]{Business.Investment#4=invest}.
        "When Kirisawa [shut]{Business.Closure#5=suzhou} Suzhou, we could either move or lose them," said general manager Kenta Arai. Finding staff has been harder than he expected, since the bigger firm has already [taken on]{Personnel.Appointment#6=hired} 1,500 people and [tied up]{Contact.Agreement#7=training} a deal for a local university's graduates.
        Electricity is the other worry. The city's utility [signed]{Contact.Agreement#8=power} an agreement with both companies on Tuesday guaranteeing supply through the summer.
        Kirisawa, which has been in Vietnam since it [set up]{Business.Founding#9=first} a factory outside the capital 13 years ago, has made that a condition of a further $150 million [investment]{Business.Investment#10:possible=phase2}.
- story: f08
  articles:
    - language: en
      date: 2025-08-27
      text: |
        Korean battery supplier [starts up]{Business.Founding#1=opening} Haiphong factory
        South Korea's Daeryun Materials [inaugurated]{Business.Founding#2=opening} a copper foil plant in Haiphong on Tuesday, betting on Vietnam as a base for supplying electric vehicle battery makers across Asia.
        The company [put]{Business.Investment#3=invest} $210 million into the project, a third of it [borrowed]{Business.Payment#4=loan} from Korean state banks. Most of the first three years' output is covered by a contract [signed]{Contact.Agreement#5=contract} in July with an Indonesian cell producer.
        Daeryun shares [gained]{Business.Rise#6=shares} 4.5% in Seoul on Wednesday, their best day since the spring.
    - language: zh
      date: 2025-08-27
      text: |
        韩国大伦材料首座海外工厂在越南[落成]{Business.Founding#1=opening}
        韩国大伦材料公司周二在越南海防市为其电池铜箔工厂举行[开业]{Business.Founding#2=opening}仪式。工厂共[投入]{Business.Investment#3=invest}2.1亿美元，年产能2.5万吨。
        公司代表理事朴俊浩说，越南的工业电价比韩国低约四成，这是选址的决定性因素。上月，大伦已与一家印尼电池企业[签订]{Contact.Agreement#4=contract}三年供货合同。
        不过，由于行业产能过剩，铜箔加工费两年来已[下跌]{Business.Fall#5=fees}近半，分析人士认为新厂短期内难以盈利。
    - language: vi
      date: 2025-08-26
      text: |
        Nhà máy lá đồng cho pin xe điện [đi vào hoạt động]{Business.Founding#1=opening}
        Chiều nay 26-8, Công ty Daeryun Materials của Hàn Quốc [khánh thành]{Business.Founding#2=opening} nhà máy rộng 12 ha ở khu công nghiệp Tràng Duệ, TP Hải Phòng.
        Theo tổng giám đốc Park Jun-ho, công ty đã [đầu tư]{Business.Investment#3=invest} 210 triệu USD và sẽ [tuyển dụng]{Personnel.Appointment#4:possible=hiring} khoảng 600 người từ nay đến giữa năm sau. Lô hàng đầu tiên dự kiến được [xuất]{Movement.Transport#5:possible=shipment} sang Indonesia trong tháng 10.
        Tại buổi lễ, doanh nghiệp [trao tặng]{Response.Aid#6=gift} 2 tỉ đồng cho quỹ khuyến học của thành phố.
    - language: zh
      date: 2025-08-26
      text: |
        大伦材料越南工厂[投产]{Business.Founding#1=opening}
        韩国大伦材料26日宣布，其位于海防的铜箔工厂当天正式[启用]{Business.Founding#2=opening}。公司未透露初期产量。
    - language: en
      date: 2025-08-31
      text: |
        Daeryun lands second customer for Vietnam foil, [shuts]{Business.Closure#1=iksan} line at home
        Daeryun Materials has [signed]{Contact.Agreement#2=india} a five-year supply deal with an Indian scooter battery maker, filling the capacity left at its newly [opened]{Business.Founding#3=opening} Vietnamese site after an earlier Indonesian [order]{Contact.Agreement#4=contract}.
        The South Korean company also said on Sunday that it had [closed]{Business.Closure#5=iksan} its oldest production line, in Iksan, where power costs are far higher. Processing fees across the industry have [halved]{Business.Fall#6=fees} in two years.
        Its union said that the $210 million [sunk]{Business.Investment#7=invest} into Haiphong, part of it [lent]{Business.Payment#8=loan} by state banks, had been used to export Korean jobs, and threatened to [strike]{Conflict.Protest#9:possible=strike}. Managers replied that the 600 people they plan to [recruit]{Personnel.Appointment#10:possible=hiring} there would not replace anyone.
        The stock, which [rose]{Business.Rise#11=shares} after the [ribbon-cutting]{Business.Founding#12=opening}, [slid]{Business.Fall#13=friday} 3% on Friday. The first rolls are still due to be [shipped]{Movement.Transport#14:possible=shipment} in October.
- story: f09
  articles:
    - language: en
      date: 2022-03-22
      text: |
        Philippine novelist Amparo Villareal [dies]{Life.Death#1=death} at 88
        Amparo Villareal, whose novels of sugar plantation life were read by generations of Filipino students, [died]{Life.Death#2=death} of pneumonia in Manila on Monday, her family said.
        [Born]{Life.Birth#3=birth} in Bacolod in 1933, she worked as a court stenographer before [publishing]{Business.Launch#4=novel} "The Bitter Harvest Moon" in 1971. The book was [banned]{Politics.Ban#5=ban} under martial law, and she was [detained]{Justice.Arrest#6=jail} for 14 months.
        She [received]{Contest.Award#7=prize} the country's highest literary honour in 2006. "She was correcting proofs until last week," her daughter Luz said on Tuesday.
    - language: zh
      date: 2022-03-23
      text: |
        菲律宾著名作家比利亚雷亚尔[逝世]{Life.Death#1=death}
        菲律宾女作家安帕罗·比利亚雷亚尔21日在马尼拉一家医院[病逝]{Life.Death#2=death}，享年88岁。家属说，她本月初[患上]{Life.Illness#3=ill}肺炎，此后病情不断加重。
        比利亚雷亚尔一生著有11部长篇小说，1971年[问世]{Business.Launch#4=novel}的《苦涩的收获月》描写甘蔗园雇工的命运，被译成十余种文字。2006年，她[获得]{Contest.Award#5=prize}菲律宾文学界最高荣誉。
        据出版方介绍，她生前完成的回忆录将于今年秋天[出版]{Business.Launch#6:possible=memoir}。
    - language: vi
      date: 2022-03-23
      text: |
        Tác giả "Mùa trăng đắng" [qua đời]{Life.Death#1=death}
        Nhà văn Philippines Amparo Villareal [mất]{Life.Death#2=death} hôm 21/3 ở tuổi 88, sau gần ba tuần chống chọi với bệnh [viêm phổi]{Life.Illness#3=ill}.
        Bà [sinh]{Life.Birth#4=birth} ra trong một gia đình làm thuê ở Bacolod. Thời thiết quân luật, cuốn tiểu thuyết nổi tiếng nhất của bà bị [cấm]{Politics.Ban#5=ban} lưu hành, còn tác giả bị [giam]{Justice.Arrest#6=jail} hơn một năm.
        Năm 2014, bà từng [đến]{Movement.Transport#7=hanoi} Hà Nội giao lưu với độc giả. Dịch giả Lê Minh Châu nhớ về bà như một người "nói rất khẽ nhưng viết không nhân nhượng".
    - language: vi
      date: 2022-03-21
      text: |
        Nhà văn Amparo Villareal [từ trần]{Life.Death#1=death}
        Truyền thông Philippines tối nay đưa tin tiểu thuyết gia Amparo Villareal đã [qua đời]{Life.Death#2=death}, thọ 88 tuổi. Gia đình chưa cho biết nguyên nhân.
    - language: zh
      date: 2022-03-27
      text: |
        数千读者送别“甘蔗园的女儿”
        菲律宾作家比利亚雷亚尔的灵柩26日从马尼拉[运回]{Movement.Transport#1=coffin}她的[出生]{Life.Birth#2=birth}地巴科洛德，数千人在道路两旁等候。她将与2009年[去世]{Life.Death#3=husband}的丈夫合葬。
        老人[离世]{Life.Death#4=death}后，各地书店的存货几天内便告罄，出版社25日紧急[推出]{Business.Launch#5=edition}了《苦涩的收获月》纪念版。这部小说[出版]{Business.Launch#6=novel}不久即遭[查禁]{Politics.Ban#7=ban}，新版首次收入了她[入狱]{Justice.Arrest#8=jail}期间写下的札记。
        市政府在告别仪式上[追授]{Contest.Award#9=medal}她荣誉市民奖章。女儿卢斯说，母亲向来不看重这些，当年[领]{Contest.Award#10=prize}了国家最高文学奖，证书却一直压在箱底。她说，母亲[染上]{Life.Illness#11=ill}肺炎后最惦记的，是那本秋天才能[面世]{Business.Launch#12:possible=memoir}的回忆录。
- story: f10
  articles:
    - language: en
      date: 2022-04-17
      text: |
        Filipino film director Ramon Dizon [dead]{Life.Death#1=death} at 79
        Ramon Dizon, who brought the slums of Manila to the world's film festivals, [died]{Life.Death#2=death} at his home in the capital on Saturday, his production company said. He had been [diagnosed]{Life.Illness#3=ill} with lung cancer two years ago.
        A jeepney driver's son, Dizon made 34 features and [won]{Contest.Award#4=prize} a best director prize in Europe in 1988 for "Low Tide". His last film was [released]{Business.Launch#5=lastfilm} in 2019.
        He is survived by the actress Celia Montes, whom he [married]{Life.Marriage#6=wedding} in 1975, and three sons.
    - language: zh
      date: 2022-04-17
      text: |
        菲律宾导演拉蒙·迪松[去世]{Life.Death#1=death} 终年79岁
        据菲律宾媒体报道，该国现实主义电影代表人物拉蒙·迪松16日清晨在马尼拉家中[辞世]{Life.Death#2=death}。他2020年被[查出]{Life.Illness#3=ill}肺癌，但一直未对外公开。
        迪松1942年[出生]{Life.Birth#4=birth}于马尼拉汤都区，惯用非职业演员。1988年，他凭借《退潮》在欧洲[摘得]{Contest.Award#5=prize}最佳导演奖，由此蜚声国际影坛。
        菲律宾电影界人士纷纷表示哀悼。《退潮》修复版原定下月[上映]{Business.Launch#6:possible=restored}，发行方称计划不变。
    - language: vi
      date: 2022-04-18
      text: |
        Điện ảnh Philippines tiễn biệt đạo diễn Ramon Dizon
        Hàng trăm nghệ sĩ và khán giả tối qua xếp hàng viếng đạo diễn Ramon Dizon tại Manila, một ngày sau khi ông [từ trần]{Life.Death#1=death} ở tuổi 79.
        Nữ diễn viên Celia Montes, người [kết hôn]{Life.Marriage#2=wedding} với ông năm 1975, cho biết chồng bà vẫn viết kịch bản dù [mắc]{Life.Illness#3=ill} ung thư phổi. "Anh ấy [ra đi]{Life.Death#4=death} trong giấc ngủ", bà nói.
        Bộ phim cuối cùng của ông [công chiếu]{Business.Launch#5=lastfilm} năm 2019. Gia đình dự định [lập]{Business.Founding#6:possible=fund} một quỹ mang tên ông dành cho các nhà làm phim trẻ.
    - language: en
      date: 2022-04-16
      text: |
        Director Ramon Dizon has [died]{Life.Death#1=death}, producers say
        Veteran Philippine filmmaker Ramon Dizon [passed away]{Life.Death#2=death} on Saturday morning, his studio said in a two-line statement. He was 79.
    - language: vi
      date: 2022-04-22
      text: |
        Vợ đạo diễn "Triều xuống" [lập]{Business.Founding#1=founded} quỹ cho người làm phim trẻ
        Bà Celia Montes ngày 21-4 chính thức [thành lập]{Business.Founding#2=founded} Quỹ Ramon Dizon, chưa đầy một tuần sau khi chồng [mất]{Life.Death#3=death}. Một hãng phim đã [tặng]{Response.Aid#4=gift} quỹ 10 triệu peso.
        Bà kể hai người [cưới]{Life.Marriage#5=wedding} nhau giữa hai cảnh quay, và ông giấu cả các con chuyện mình [bị ung thư]{Life.Illness#6=ill} để kịp viết xong kịch bản cuối. Văn phòng quỹ đặt tại Tondo, khu lao động nơi ông [chào đời]{Life.Birth#7=birth}.
        Giới điện ảnh nước này vừa nhận thêm tin buồn khi nhà quay phim Ernesto Salonga [qua đời]{Life.Death#8=salonga} hôm thứ tư, sau một cơn [đột quỵ]{Life.Illness#9=stroke}. Ông Salonga chính là người cầm máy cho tác phẩm giúp bạn mình [đoạt]{Contest.Award#10=prize} giải ở châu Âu. Buổi [ra mắt]{Business.Launch#11:possible=restored} bản phục chế vào tháng tới sẽ là dịp tưởng niệm cả hai.
