types:
  PublicApology:
    description: A person or organisation publicly says sorry for something that they did or are responsible for.
    roles:
      apologiser: who says sorry
      addressee: who is apologised to
      wrong: what the apology is for
      time: when the apology is made
    examples:
      - "[Northgate Water]{apologiser>1} [apologised]{PublicApology#1} to [40,000 customers]{addressee>1} on [Tuesday]{time>1} for [a sewage leak]{wrong>1} that closed three beaches and is being investigated by regulators."
      - "[Families of the victims]{addressee>1} received a formal [apology]{PublicApology#1} from [the prime minister]{apologiser>1} in parliament [yesterday]{time>1}, 34 years after the ferry sank."
      - "[Striker]{apologiser>1} [says sorry]{PublicApology#1} to [fans]{addressee>1} for [nightclub brawl]{wrong>1}"
      - "[Councillor Ray Tibbs]{apologiser>1} refused to [apologise]{PublicApology#1:negated} for [his remarks about nurses]{wrong>1} and said the hospital was in a sorry state long before he was elected."
      - "Hundreds of students marched through Austin demanding that [the police chief]{apologiser>1} [apologize]{PublicApology#1:possible} to [the teenager]{addressee>1} for [her wrongful arrest]{wrong>1}."
      - "In a televised [mea culpa]{PublicApology#1} on [Sunday night]{time>1}, [bank chairman Otto Reiss]{apologiser>1} took the blame for [the hidden fees]{wrong>1} and announced that he would step down."
      - "[The archbishop]{apologiser>1} [begged forgiveness]{PublicApology#1} from [survivors]{addressee>1} for [decades of abuse at church schools]{wrong>1} at an open-air Mass on [Saturday]{time>1}, as the diocese filed for bankruptcy."
      - "Calling the timetable an apology for a service, passengers jeered as [the rail firm's director]{apologiser>1} [apologised]{PublicApology#1} for [last week's cancellations]{wrong>1} at a public meeting in Crewe."
      - "[The Evening Courier]{apologiser>1} printed a front-page [apology]{PublicApology#1} to [actress Lila Monroe]{addressee>1} on [Friday]{time>1} over [a false story about her divorce]{wrong>1} and paid her £60,000."
      - "[The airline]{apologiser>1} said on [Monday]{time>1} it was deeply [sorry]{PublicApology#1} for [leaving a disabled passenger on the tarmac]{wrong>1}, adding that two ground staff had been suspended."
      - "[The prison service]{apologiser>1} [expressed regret]{PublicApology#1} to [nearby residents]{addressee>1} for [its slow warning]{wrong>1} after [two inmates]{Escapee>2} [escaped]{Jailbreak#2} from [Ranby jail]{Facility>2} on [Boxing Day]{Time>2}."
      - "[The coach]{apologiser>1}, who said he felt sorry for his beaten players, [apologized]{PublicApology#1} on air to [the referee]{addressee>1}, and [the club]{apologiser>2} posted its own [apology]{PublicApology#2} [an hour later]{time>2}."
      - "[12日晚]{time>1}，[味千里餐饮]{apologiser>1}就[后厨使用过期食材]{wrong>1}向[消费者]{addressee>1}公开[道歉]{PublicApology#1}，涉事门店已被责令停业。"
      - "在事故发布会上，[市长周明远]{apologiser>1}向[遇难者家属]{addressee>1}鞠躬[致歉]{PublicApology#1}，这起燃气爆炸共造成11人死亡。"
      - "[男星]{apologiser>1}为[酒驾]{wrong>1}发文[认错]{PublicApology#1} 三家品牌宣布解约"
      - "判决生效已半年，[博主“老猫说车”]{apologiser>1}至今未向[原告]{addressee>1}[赔礼道歉]{PublicApology#1:negated}，法院已对其罚款5万元。"
      - "被[错误羁押]{wrong>1}六年的[农民吴长福]{addressee>1}[昨天]{time>1}等来了[省高院]{apologiser>1}的公开[道歉]{PublicApology#1}，并获得国家赔偿187万元。"
      - "数百名业主聚集在售楼处，要求[开发商]{apologiser>1}就[虚假宣传]{wrong>1}登报[致歉]{PublicApology#1:possible}并退还定金。"
      - "因[数据造假]{wrong>1}被调查的[日本森川制钢社长]{apologiser>1}[周五]{time>1}在记者会上[谢罪]{PublicApology#1}，随后宣布辞职。"
      - "“抱歉，无可奉告。”前一天还这样回绝记者的[景区负责人]{apologiser>1}，[今天上午]{time>1}通过直播向[滞留游客]{addressee>1}[赔不是]{PublicApology#1}，并承诺全额退票。"
      - "[航空公司]{apologiser>1}[当晚]{time>1}发布声明，对[航班延误14小时]{wrong>1}[深表歉意]{PublicApology#1}，每名旅客获赔400元。"
      - "主队0比5惨败后，[队长高远]{apologiser>1}走到看台前对[球迷]{addressee>1}[说对不起]{PublicApology#1}，[俱乐部]{apologiser>2}也在[次日]{time>2}公开[致歉]{PublicApology#2}。"
      - "曾出版《道歉的艺术》的[作家秦牧野]{apologiser>1}，[本周一]{time>1}因[辱骂读者]{wrong>1}在微博上[道歉]{PublicApology#1}，其新书签售会已被取消。"
      - "[公寓运营方]{apologiser>1 landlord>2}[3日]{time>1}向[租户们]{addressee>1}公开[道歉]{PublicApology#1}，承认不该在寒潮期间强行[清退]{Eviction#2}[46户人家]{tenant>2}，并对未能入住的新客表示遗憾。"
      - "[Chiều 6/5]{time>1}, [lãnh đạo Bệnh viện An Phúc]{apologiser>1} công khai [xin lỗi]{PublicApology#1} [gia đình sản phụ]{addressee>1} về [sự cố trao nhầm con]{wrong>1} và cho biết đã đình chỉ hai hộ sinh."
      - "[Ông Lương Văn Thìn]{addressee>1}, người ngồi tù oan gần chín năm, được [VKSND tỉnh]{apologiser>1} [xin lỗi]{PublicApology#1} tại trụ sở xã [sáng nay]{time>1} và nhận bồi thường 2,3 tỷ đồng."
      - "[Hoa hậu]{apologiser>1} [cúi đầu nhận lỗi]{PublicApology#1} vì [phát ngôn chê quê nhà]{wrong>1}"
      - "Dù đã bị phạt 7,5 triệu đồng, [chủ kênh TikTok]{apologiser>1} vẫn không [xin lỗi]{PublicApology#1:negated} [bà cụ bán xôi]{addressee>1} mà đổ lỗi cho người dựng video."
      - "Trong đơn khởi kiện, [ca sĩ Thùy Miên]{addressee>1} yêu cầu [tờ báo]{apologiser>1} [xin lỗi]{PublicApology#1:possible} trên ba số liên tiếp về [bài viết sai sự thật]{wrong>1}."
      - "[Công ty Điện lực Sông Lam]{apologiser>1} [hôm qua]{time>1} đăng thông báo [cáo lỗi]{PublicApology#1} với [khách hàng]{addressee>1} vì [việc tính sai hóa đơn]{wrong>1}, sau khi trạm biến áp bị cháy."
      - "Lời [xin lỗi]{PublicApology#1} của [huấn luyện viên Đào Trọng Nghĩa]{apologiser>1} gửi tới [người hâm mộ]{addressee>1} được đưa ra [tối 21/11]{time>1}, ít phút trước khi ông tuyên bố từ chức."
      - "[Chủ tịch hãng xe]{apologiser>1} [tạ lỗi]{PublicApology#1} với [gia đình các nạn nhân]{addressee>1} trên truyền hình, thừa nhận lỗi phanh đã gây ra ba vụ tai nạn chết người."
      - "[Ban tổ chức đêm nhạc]{apologiser>1} mong [khán giả]{addressee>1} [lượng thứ]{PublicApology#1} về [cảnh chen lấn ở cổng]{wrong>1} trong thông cáo phát [sáng 2/1]{time>1}, khi năm người vẫn đang nằm viện."
      - "Nổi tiếng với ca khúc Xin Lỗi Mùa Thu, [nhạc sĩ Bảo Khôi]{apologiser>1} [cuối tuần qua]{time>1} lên sân khấu [xin lỗi]{PublicApology#1} [đồng nghiệp]{addressee>1} vì [hành vi hành hung]{wrong>1}."
      - "Trước Quốc hội, [bộ trưởng]{apologiser>1} [nhận lỗi]{PublicApology#1} với [cử tri]{addressee>1} về [tình trạng thiếu thuốc]{wrong>1}, trong bối cảnh giá nhiều loại biệt dược tăng gấp đôi."
      - "[Chính phủ Hà Lan]{apologiser>1} [xin lỗi]{PublicApology#1} [các cựu binh]{addressee>1} [năm 2022]{time>1}, và [quân đội]{apologiser>2} cũng [bày tỏ hối lỗi]{PublicApology#2} trong lễ tưởng niệm [một năm sau]{time>2}."
  LotteryWin:
    description: Someone wins a lottery prize.
    roles:
      Winner: who wins
      Prize: the sum or prize won
      Game: the lottery or draw
      Ticket_Price: what was spent on the ticket
      Seller: the shop or agent that sold the ticket
    examples:
      - "[A Tulsa school bus driver]{Winner>1} [won]{LotteryWin#1} [$48 million]{Prize>1} in [Saturday's Powerball draw]{Game>1} with a [$2]{Ticket_Price>1} ticket from [Dale's Food Mart]{Seller>1}, and quit her job on Monday."
      - "[The £3.1m jackpot]{Prize>1} was [scooped]{LotteryWin#1} by [a syndicate of twelve nurses]{Winner>1}, weeks after their ward in Swansea was closed by flooding."
      - "[Retired welder]{Winner>1} [hits the jackpot]{LotteryWin#1} on [€5]{Ticket_Price>1} [scratchcard]{Game>1}"
      - "[Nobody]{Winner>1} [won]{LotteryWin#1:negated} [the top prize]{Prize>1} in [Friday's EuroMillions]{Game>1}, the operator said, as it won a court battle to keep its licence."
      - "[One player]{Winner>1} could [land]{LotteryWin#1:possible} [a record $1.2 billion]{Prize>1} in [tonight's Mega Millions]{Game>1}, and ticket sales have tripled since the weekend."
      - "Six years after his [£9m]{Prize>1} [Lotto]{Game>1} [win]{LotteryWin#1}, [Gary Plumb]{Winner>1} has been declared bankrupt and is on trial for insurance fraud."
      - "[Marisol Vega]{Winner>1}, who called cancer care a postcode lottery when she was diagnosed last year, has [netted]{LotteryWin#1} [£250,000]{Prize>1} in [the Thunderball draw]{Game>1}."
      - "[Corner shop Patel's News]{Seller>1} sold the ticket with which [a Leeds student]{Winner>1} [bagged]{LotteryWin#1} [£1 million]{Prize>1}, only days after the premises were robbed at knifepoint."
      - "[Residents of a village near Teruel]{Winner>1} [shared]{LotteryWin#1} [€80 million]{Prize>1} in [Spain's Christmas lottery]{Game>1} after buying [€20]{Ticket_Price>1} tickets at [the local bar]{Seller>1}, months after a wildfire destroyed their olive groves."
      - "[A Halifax couple]{Winner>1,2} who [won]{LotteryWin#1} [C$100,000]{Prize>1} in 2016 have [struck lucky]{LotteryWin#2} again, this time for [C$5 million]{Prize>2} in [Lotto 6/49]{Game>2}, and have donated a tenth to a hospice."
      - "[The former boxer]{Winner>1}, who never won a title, [matched all six numbers]{LotteryWin#1} in [the state lottery]{Game>1} for [$7.4 million]{Prize>1} and has bought his old gym."
      - "A month after [her landlord]{landlord>2} [evicted]{Eviction#2} [her]{tenant>2} over [unpaid rent]{grounds>2}, [Joanne Tull]{Winner>1} [picked up]{LotteryWin#1} [$600,000]{Prize>1} on a [$10]{Ticket_Price>1} lottery ticket from [a Tampa gas station]{Seller>1}."
      - "[南宁一位彩民]{Winner>1}在[民族大道一家投注站]{Seller>1}花[10元]{Ticket_Price>1}购彩，[中得]{LotteryWin#1}[双色球]{Game>1}[奖金876万元]{Prize>1}，领奖时当场捐出20万元。"
      - "[大乐透]{Game>1}昨晚开出的[1800万元头奖]{Prize>1}被[绍兴一家工厂的15名工友]{Winner>1}[揽获]{LotteryWin#1}，而该厂上月刚宣布停产。"
      - "[外卖小哥]{Winner>1}[20元]{Ticket_Price>1}[刮出]{LotteryWin#1}[100万]{Prize>1} 次日照常送餐"
      - "警方查明，[李某]{Winner>1}根本没有[中奖]{LotteryWin#1:negated}，却拿着伪造的彩票骗走亲友60余万元，目前已被刑事拘留。"
      - "[老张]{Winner>1}常说，要是哪天[中]{LotteryWin#1:possible}了[500万元]{Prize>1}，就把在火灾中烧毁的老屋重新盖起来。"
      - "[丈夫]{Winner>1}[喜中]{LotteryWin#1}[福彩]{Game>1}[一等奖]{Prize>1}后隐瞒不报并提出离婚，法院判决其向前妻支付400万元。"
      - "公司刚中标一项市政工程，[会计赵女士]{Winner>1}又凭一张[6元]{Ticket_Price>1}的彩票[斩获]{LotteryWin#1}[七星彩]{Game>1}[500万元大奖]{Prize>1}，同事们直呼双喜临门。"
      - "据美国媒体报道，[一名刚被裁员的卡车司机]{Winner>1}[赢得]{LotteryWin#1}[强力球]{Game>1}[2.3亿美元]{Prize>1}，彩票售自[俄亥俄州一家加油站]{Seller>1}。"
      - "[中奖]{LotteryWin#1}[千万元]{Prize>1}仅四年，[陈某]{Winner>1}便因投资失败欠下巨债，近日因盗窃被判刑三年。"
      - "[退休教师王先生]{Winner>1,2}去年[命中]{LotteryWin#1}[排列五]{Game>1}[10万元]{Prize>1}，今年又在[小区门口的体彩店]{Seller>2}[擒获]{LotteryWin#2}[大乐透]{Game>2}[二等奖]{Prize>2}，他用奖金还清了房贷。"
      - "在车牌摇号中八年未中签的[刘女士]{Winner>1}，上周随手买了[两元]{Ticket_Price>1}彩票，竟[抱走]{LotteryWin#1}[快乐8]{Game>1}的[500万元]{Prize>1}。"
      - "民警提醒市民警惕“中奖短信”骗局时提到，辖区[一名保安]{Winner>1}确实在[火车站福彩亭]{Seller>1}[中出]{LotteryWin#1}过[80万元]{Prize>1}，但领奖无须预交任何费用。"
      - "[Một thợ hồ ở Long An]{Winner>1} [trúng]{LotteryWin#1} [Jackpot 92 tỷ đồng]{Prize>1} của [Power 6/55]{Game>1} nhờ tấm vé [10.000 đồng]{Ticket_Price>1}, và đã ủng hộ 500 triệu cho đồng bào vùng lũ."
      - "[Giải đặc biệt 2 tỷ đồng]{Prize>1} của [xổ số Bến Tre]{Game>1} [thuộc về]{LotteryWin#1} [bà Võ Thị Nhàn]{Winner>1}, người vừa mất căn nhà trong vụ sạt lở tháng trước."
      - "[Cả xóm chài]{Winner>1} [trúng số]{LotteryWin#1} [hơn 20 tỷ đồng]{Prize>1} sau bão"
      - "[Ông Huỳnh Văn Đực]{Winner>1} khẳng định mình không [trúng độc đắc]{LotteryWin#1:negated} như lời đồn, và đã trình báo công an vì bị kẻ lạ đột nhập."
      - "[Người chơi]{Winner>1} có thể [ẵm]{LotteryWin#1:possible} [gần 300 tỷ đồng]{Prize>1} trong [kỳ quay Mega 6/45 tối nay]{Game>1}, khiến doanh số vé tại TP HCM tăng gấp ba."
      - "Mua ủng hộ [cụ bà bán dạo]{Seller>1} năm tờ vé số ế với giá [50.000 đồng]{Ticket_Price>1}, [anh tài xế]{Winner>1} bất ngờ [trúng]{LotteryWin#1} [10 tỷ đồng]{Prize>1} rồi tặng lại cụ một căn nhà."
      - "Công ty vừa trúng thầu dự án cầu đường thì [giám đốc Mai Xuân Trường]{Winner>1} cũng [trúng thưởng]{LotteryWin#1} [30 tỷ đồng]{Prize>1} từ [Vietlott]{Game>1}."
      - "Ba năm sau lần [trúng số]{LotteryWin#1} [6 tỷ đồng]{Prize>1}, [Nguyễn Văn Tèo]{Winner>1} trắng tay vì cờ bạc và vừa bị bắt về tội trộm cắp."
      - "[Đại lý Tài Lộc ở Cần Thơ]{Seller>1} xác nhận đã bán tờ vé giúp [một nữ công nhân]{Winner>1} [giành]{LotteryWin#1} [giải nhất]{Prize>1}, chỉ một tuần sau khi chị bị cho nghỉ việc."
      - "Đang nằm viện vì trúng gió, [ông Sáu Lành]{Winner>1} được con báo tin đã [trúng]{LotteryWin#1} [giải an ủi 50 triệu đồng]{Prize>1} của [đài Vĩnh Long]{Game>1}."
      - "[Một cụ ông ở Canada]{Winner>1} [thắng]{LotteryWin#1} [40 triệu USD]{Prize>1} giải [Lotto Max]{Game>1} với tấm vé [5 USD]{Ticket_Price>1}, đúng một năm sau ngày vợ ông qua đời."
      - "[Chị Hạnh]{Winner>1} [trúng]{LotteryWin#1} [4 tỷ đồng]{Prize>1}, [em gái chị]{Winner>2} cũng [trúng giải]{LotteryWin#2} [2 tỷ đồng]{Prize>2} với vé mua cùng [một quầy ở chợ Sa Đéc]{Seller>1,2}; hai người đã trả hết nợ ngân hàng."
  Eviction:
    description: Tenants are made to leave a home or premises that they rent. Not an evacuation from danger.
    roles:
      landlord: the owner or authority that puts them out
      tenant: who has to leave
      property: the home or premises they lose
      grounds: why they are put out
      arrears: the sum of rent owed
    examples:
      - "[Crestline Properties]{landlord>1} [evicted]{Eviction#1} [a mother of three]{tenant>1} from [her Baltimore apartment]{property>1} over [$2,300]{arrears>1} in [unpaid rent]{grounds>1}, a week after she was laid off."
      - "[Forty families]{tenant>1} were [turfed out]{Eviction#1} of [a Hackney tower block]{property>1} by [its new owner]{landlord>1} to make way for [a hotel conversion]{grounds>1}, sparking a march on the town hall."
      - "[Widow, 88]{tenant>1}, [thrown out]{Eviction#1} of [rented cottage]{property>1} after 50 years"
      - "A judge ruled on Monday that [the housing association]{landlord>1} cannot [evict]{Eviction#1:negated} [Samir Dass]{tenant>1}, who owes [£4,100]{arrears>1} and was injured in a factory accident last year."
      - "[About 300 stallholders]{tenant>1} face [eviction]{Eviction#1:possible} from [the covered market]{property>1} after [the city council]{landlord>1} agreed to sell the site to a developer."
      - "Police arrested nine protesters during the [eviction]{Eviction#1} of [a pensioner]{tenant>1} from [a rented flat in Barcelona]{property>1} by [an investment fund]{landlord>1} on Thursday."
      - "[Reality star Kim Dorsey]{tenant>1}, best known for being evicted from a TV talent house in week one, has been [kicked out]{Eviction#1} of [her Malibu rental]{property>1} for [holding all-night parties]{grounds>1}."
      - "[The mall's owner]{landlord>1} [locked out]{Eviction#1} [a bookshop]{tenant>1} that was [$58,000]{arrears>1} behind on its lease, and the shop filed for bankruptcy the next day."
      - "Although the state's eviction moratorium was still in force, [landlord Victor Hale]{landlord>1} [forced out]{Eviction#1} [six households]{tenant>1} for [complaining about mould]{grounds>1}, prosecutors said in charging him."
      - "Bailiffs acting for [the Thornby estate]{landlord>1} [removed]{Eviction#1} [a tenant farmer]{tenant>1} from [his 200-acre holding]{property>1} at dawn, and later removed a barricade built by his neighbours."
      - "[Ousted]{Eviction#1} from [their Dublin house]{property>1} for [subletting]{grounds>1}, [the four students]{tenant>1} have sued [the owner]{landlord>1} for the return of a €3,000 deposit."
      - "[The housing authority]{landlord>1 apologiser>2} [apologized]{PublicApology#2} on [Wednesday]{time>2} after it [put out]{Eviction#1} [a blind veteran]{tenant>1} over a debt of [$94]{arrears>1}."
      - "因[拖欠房租]{grounds>1}[1.8万元]{arrears>1}，[租客小郑]{tenant>1}被[房东]{landlord>1}[赶出]{Eviction#1}了位于通州的[出租屋]{property>1}，双方争执中一人受伤。"
      - "长租公寓运营商资金链断裂后，[多名业主]{landlord>1}换锁[驱赶]{Eviction#1}已预付一年租金的[房客]{tenant>1}，警方已对该公司立案侦查。"
      - "[商场]{landlord>1}一夜[清退]{Eviction#1}[60家商户]{tenant>1} 店主集体起诉"
      - "[区住房保障中心]{landlord>1}表示，不会因[欠租]{grounds>1}将[这位患病老人]{tenant>1}[逐出]{Eviction#1:negated}[公租房]{property>1}，并已为其发放救助金。"
      - "[产权单位]{landlord>1}贴出通知称，因[楼房改建]{grounds>1}，月底将对[三号楼]{property>1}的[28户承租人]{tenant>1}实施[强制腾退]{Eviction#1:possible}，住户已向街道投诉。"
      - "法院执行人员昨日将欠租[46万元]{arrears>1}的[一家健身房]{tenant>1}[强制迁出]{Eviction#1}[涉案商铺]{property>1}，其负责人因阻碍执行被拘留。"
      - "在平台清退违规账号的同一周，[主播阿凯]{tenant>1}也因[深夜直播扰民]{grounds>1}被[房东]{landlord>1}[扫地出门]{Eviction#1}。"
      - "纽约房租一年上涨12%，[一对华人老夫妇]{tenant>1}上月遭[物业公司]{landlord>1}[逼迁]{Eviction#1}，被迫离开住了三十年的[唐人街公寓]{property>1}。"
      - "[市住建局]{landlord>1}通报，[17户家庭]{tenant>1}因[违规转租]{grounds>1}已被[清出]{Eviction#1}[保障房小区]{property>1}，另有两名工作人员因受贿被查。"
      - "刚做完手术的[林女士]{tenant>1}赶回住处时才得知，自己已被[二房东]{landlord>1}[撵出]{Eviction#1}[合租房]{property>1}，只因少交了[900元]{arrears>1}。"
      - "[园区管理方]{landlord>1,2}去年以[消防不达标]{grounds>1}为由[赶走]{Eviction#1}了[十几位租用画室的艺术家]{tenant>1}，今年又[驱离]{Eviction#2}了[最后一家书店]{tenant>2}，随后将地块出售。"
      - "该国在驱逐两名外交官的当天，首都还有[上百名租户]{tenant>1}被[一家地产基金]{landlord>1}[驱逐]{Eviction#1}，引发数千人上街抗议。"
      - "Nợ [12 triệu đồng]{arrears>1} tiền phòng, [vợ chồng chị Lê Thị Thắm]{tenant>1} bị [chủ trọ]{landlord>1} [đuổi]{Eviction#1} khỏi [căn phòng ở Bình Tân]{property>1}, chỉ một tháng sau khi nhà máy cắt giảm lao động."
      - "[Ban quản lý chợ]{landlord>1} sáng qua đã [cưỡng chế di dời]{Eviction#1} [35 tiểu thương]{tenant>1} khỏi [dãy ki-ốt cho thuê]{property>1} vì [hết hạn hợp đồng]{grounds>1}, một người bị tạm giữ do chống đối."
      - "[Sinh viên]{tenant>1} bị [tống ra đường]{Eviction#1} giữa đêm vì [phản đối tăng giá điện]{grounds>1}"
      - "[Bà Tám]{landlord>1} cho biết không [đuổi]{Eviction#1:negated} [người thuê nào]{tenant>1} trong đợt dịch, dù nhiều công nhân bị đuổi việc và bà phải vay ngân hàng để trả nợ."
      - "[Hơn 80 hộ dân]{tenant>1} có nguy cơ bị [buộc dọn đi]{Eviction#1:possible} khỏi [khu nhà thuê ở Long Biên]{property>1} sau khi [chủ đầu tư]{landlord>1} bán dự án cho đối tác ngoại."
      - "[Chuỗi trà sữa Mây]{tenant>1} khởi kiện [trung tâm thương mại]{landlord>1} sau khi bị [trục xuất]{Eviction#1} khỏi [mặt bằng tầng trệt]{property>1} vì khoản nợ [1,4 tỷ đồng]{arrears>1}."
      - "Vụ [trục xuất]{Eviction#1} [một cụ bà 79 tuổi]{tenant>1} khỏi [căn hộ thuê ở Madrid]{property>1} do [một quỹ đầu tư]{landlord>1} tiến hành đã khiến hàng nghìn người xuống đường biểu tình."
      - "Phát hiện nhóm khách thuê [sử dụng ma túy]{grounds>1}, [ông Trần Đình Phúc]{landlord>1} báo công an rồi [tống cổ]{Eviction#1} [cả nhóm]{tenant>1} khỏi [căn nhà ở Đà Lạt]{property>1}."
      - "Theo đuổi vụ kiện suốt ba năm, [Công ty Nhà Sài Thành]{landlord>1} cuối cùng đã [trục xuất]{Eviction#1} [một phòng khám]{tenant>1} khỏi [tòa nhà trên đường Pasteur]{property>1} do [chây ì tiền thuê]{grounds>1}."
      - "[Chín hộ]{tenant>1} bị [Sở Xây dựng]{landlord>1} [cưỡng chế]{Eviction#1} ra khỏi [khu nhà ở xã hội cho thuê]{property>1} vì [cho thuê lại trái phép]{grounds>1}, mỗi hộ còn bị phạt 40 triệu đồng."
      - "Vừa sinh con được hai tuần, [chị Hồng]{tenant>1} bị [chủ nhà]{landlord>1} khóa cửa, [đuổi ra ngoài]{Eviction#1} với lý do [trẻ khóc đêm]{grounds>1}, phải bế con về quê."
      - "[Chủ chung cư mini]{landlord>1,2} [mời]{Eviction#1} [hai gia đình]{tenant>1} ra khỏi nhà hồi tháng 3, rồi [đuổi]{Eviction#2} nốt [những người thuê còn lại]{tenant>2} để [cải tạo thành khách sạn]{grounds>2}, dù trước đó còn mời họ ký gia hạn."
  Jailbreak:
    description: A prisoner or detainee escapes from a prison, a detention centre or an escort. Lawful release does not count.
    roles:
      Escapee: who gets out
      Facility: the prison or custody escaped from
      Means: the tool, route or trick used
      Helper: who helps them get out
      Time: when they get out
    examples:
      - "[Five inmates]{Escapee>1} [escaped]{Jailbreak#1} from [a maximum-security prison near Lisbon]{Facility>1} on [Saturday]{Time>1} using [a ladder]{Means>1} supplied by [two accomplices]{Helper>1}, and the governor has resigned."
      - "[Armed robber Dean Culley]{Escapee>1}, who [broke out]{Jailbreak#1} of [Wandsworth prison]{Facility>1} in [March]{Time>1}, was arrested in Malaga after a fight broke out in a bar."
      - "[Gunmen]{Helper>1} [spring]{Jailbreak#1} [cartel boss]{Escapee>1} from [prison van]{Facility>1}, killing two guards"
      - "Guards foiled a [breakout]{Jailbreak#1:negated} by [eleven prisoners]{Escapee>1} at [the county jail]{Facility>1} on [Sunday night]{Time>1} after spotting [a tunnel]{Means>1} beneath the laundry."
      - "Prosecutors told the court that [the defendant]{Escapee>1} was plotting to [escape]{Jailbreak#1:possible} from [Rikers Island]{Facility>1} with [a forged release order]{Means>1}, and bail was denied."
      - "[A prison nurse]{Helper>1} was sentenced to six years on Friday for her part in [last summer]{Time>1}'s [jailbreak]{Jailbreak#1} by [two convicted murderers]{Escapee>1}."
      - "[More than 200 detainees]{Escapee>1} [fled]{Jailbreak#1} [Maiduguri's main prison]{Facility>1} through [a collapsed wall]{Means>1} on [Tuesday]{Time>1}, as thousands of residents fled the floods."
      - "[A fraudster]{Escapee>1} jailed for selling software to jailbreak phones has [absconded]{Jailbreak#1} from [Ford open prison]{Facility>1}, Sussex Police said."
      - "Hidden in [a laundry cart]{Means>1} pushed by [his cellmate]{Helper>1}, [Luis Ferrer]{Escapee>1} [slipped out]{Jailbreak#1} of [the remand centre]{Facility>1} [shortly before dawn]{Time>1} and stole a car."
      - "An inquiry into the [escape]{Jailbreak#1} of [a terror suspect]{Escapee>1} from [Pentonville]{Facility>1} on [6 May]{Time>1} found that a third of the officers had not turned up for work."
      - "[The gang leader]{Escapee>1,2} [tunnelled out]{Jailbreak#1} of [a Sao Paulo jail]{Facility>1} in [2014]{Time>1}, was recaptured, and [got away]{Jailbreak#2} again by [helicopter]{Means>2} [last week]{Time>2}."
      - "[Three teenagers]{Escapee>1} [bolted]{Jailbreak#1} from [a youth detention center in Louisiana]{Facility>1} [overnight]{Time>1} with [a stolen key card]{Means>1}; a guard they attacked escaped serious injury."
      - "[18日傍晚]{Time>1}，[罪犯朱某]{Escapee>1}借助[一根绳索]{Means>1}从[吉林一所监狱]{Facility>1}[越狱]{Jailbreak#1}，警方悬赏15万元缉捕，监狱长已被免职。"
      - "海地官员说，[武装团伙]{Helper>1}[周六夜间]{Time>1}袭击了[太子港一座监狱]{Facility>1}，[数千名囚犯]{Escapee>1}趁乱[出逃]{Jailbreak#1}，至少12人死亡。"
      - "[巴拉圭75名囚犯]{Escapee>1}挖[地道]{Means>1}集体[越狱]{Jailbreak#1} 多名狱警被捕"
      - "[两名在押人员]{Escapee>1}[前天凌晨]{Time>1}企图用[钢锯]{Means>1}从[看守所]{Facility>1}[脱逃]{Jailbreak#1:negated}，被值班民警当场制止，其中一人摔伤。"
      - "检方指控，[狱警马某]{Helper>1}收受贿赂30万元，帮助[毒贩阿坤]{Escapee>1}于[2018年]{Time>1}凭[一套警服]{Means>1}[混出]{Jailbreak#1}[监区]{Facility>1}。"
      - "因担心[这名黑帮头目]{Escapee>1}[越狱]{Jailbreak#1:possible}，厄瓜多尔当局出动上千名士兵，将其转移到另一座城市关押。"
      - "曾因提供手机“越狱”服务并诈骗获刑的[孙某]{Escapee>1}，[上周三]{Time>1}在就医途中从[押解车]{Facility>1}上[逃脱]{Jailbreak#1}，两天后在网吧落网。"
      - "[法国一名抢劫惯犯]{Escapee>1}[1日上午]{Time>1}乘坐[同伙]{Helper>1}劫持的[直升机]{Means>1}[逃离]{Jailbreak#1}[巴黎近郊的监狱]{Facility>1}，近三千名警察参与搜捕。"
      - "地震震塌了围墙，[帕卢监狱]{Facility>1}[数百名犯人]{Escapee>1}[当晚]{Time>1}[逃出]{Jailbreak#1}，附近居民也纷纷逃出家门避险。"
      - "[1998年]{Time>1}从[劳改农场]{Facility>1}[逃跑]{Jailbreak#1}的[何某]{Escapee>1}，隐姓埋名二十多年，还因逃税被罚过款，近日在新疆被抓获。"
      - "[三名重刑犯]{Escapee>1}[9月2日]{Time>1}杀害一名看守后用[其门禁卡]{Means>1}[逃狱]{Jailbreak#1}，这已是[该看守所]{Facility>1,2}第二次出事，[前年]{Time>2}也有[一名嫌犯]{Escapee>2}[翻墙逃走]{Jailbreak#2}。"
      - "[极端组织成员]{Helper>1}[5日深夜]{Time>1}用[炸药]{Means>1}[劫狱]{Jailbreak#1}，从[阿布贾郊外一所监狱]{Facility>1}带走[64名同伙]{Escapee>1}，总统次日赶赴现场。"
      - "[Rạng sáng 7/12]{Time>1}, [hai phạm nhân]{Escapee>1} dùng [lưỡi cưa tự chế]{Means>1} [vượt ngục]{Jailbreak#1} khỏi [một trại giam ở Hà Tĩnh]{Facility>1}, sau đó trộm xe máy của người dân."
      - "[Triệu Văn Sơn]{Escapee>1}, kẻ [trốn]{Jailbreak#1} khỏi [trại tạm giam quân khu]{Facility>1} [hồi tháng 6]{Time>1}, vừa bị bắt tại Tam Kỳ khi đang chơi game."
      - "[Hơn 1.000 tù nhân]{Escapee>1} [phá ngục]{Jailbreak#1} giữa bạo loạn ở Mozambique"
      - "Cán bộ quản giáo đã chặn đứng vụ [trốn trại]{Jailbreak#1:negated} của [ba bị can]{Escapee>1} [đêm 14/2]{Time>1}, thu giữ [sợi dây bện từ chăn]{Means>1} mà nhóm này dùng để leo tường."
      - "Theo lời khai, [Lâm]{Escapee>1} định [vượt ngục]{Jailbreak#1:possible} vào [đêm giao thừa]{Time>1} với sự giúp sức của [người tình]{Helper>1}, rồi sang Campuchia."
      - "Đang thụ án về tội trốn thuế, [Đinh Công Hậu]{Escapee>1} được [em trai]{Helper>1} giúp [đào thoát]{Jailbreak#1} khỏi [trại giam]{Facility>1} bằng [xe chở rác]{Means>1} [chiều qua]{Time>1}."
      - "Ba cựu quản giáo hầu tòa vì thiếu trách nhiệm trong vụ [vượt ngục]{Jailbreak#1} của [hai tử tù]{Escapee>1} tại [phòng biệt giam]{Facility>1} [năm 2017]{Time>1}."
      - "[Các tay súng]{Helper>1} tấn công [xe chở phạm nhân]{Facility>1} ở miền bắc nước Pháp [hôm 14/5]{Time>1}, [giải thoát]{Jailbreak#1} [một trùm ma túy]{Escapee>1} và bắn chết hai nhân viên áp giải."
      - "Lợi dụng mưa lớn gây mất điện, [năm can phạm]{Escapee>1} chui qua [lỗ thông gió]{Means>1} [bỏ trốn]{Jailbreak#1} khỏi [nhà tạm giữ công an huyện]{Facility>1} lúc [2h sáng]{Time>1}."
      - "Khai học theo bộ phim Vượt ngục, [phạm nhân người Brazil]{Escapee>1} đã [tẩu thoát]{Jailbreak#1} qua [đường hầm dài 30 m]{Means>1} [tuần trước]{Time>1} nhưng bị bắt lại sau ba ngày."
      - "[Ông Ba Kiên]{Escapee>1}, người từng [thoát]{Jailbreak#1} khỏi [nhà tù Phú Quốc]{Facility>1} [năm 1971]{Time>1} và nhiều lần thoát chết trong chiến tranh, vừa qua đời ở tuổi 84."
      - "[Giám đốc nhà tù]{apologiser>2} lên truyền hình [xin lỗi]{PublicApology#2} [người dân]{addressee>2} sau khi [một kẻ giết người]{Escapee>1} [trốn tù]{Jailbreak#1} bằng [giấy ra trại giả]{Means>1} [hôm chủ nhật]{Time>1}."
  ArchaeologicalFind:
    description: Ancient objects, human remains or ruins are discovered, in a dig or by chance.
    roles:
      finder: who makes the discovery
      find: the objects or remains found
      site: where they are found
      period: how old they are, or their era
      date_found: when the discovery is made
    examples:
      - "[Archaeologists]{finder>1} [unearthed]{ArchaeologicalFind#1} [a mosaic floor]{find>1} from [the third century]{period>1} beneath [a Leicester car park]{site>1} [last month]{date_found>1}, halting work on a £40m hotel."
      - "[A hoard of 600 silver coins]{find>1} dating to [the Viking age]{period>1} was [found]{ArchaeologicalFind#1} in [a Jutland field]{site>1} by [a nine-year-old girl]{finder>1}, who has received a state reward."
      - "Drought [reveals]{ArchaeologicalFind#1} [[3,400-year-old]{period>1} palace]{find>1} in [Iraqi reservoir]{site>1}"
      - "[The team]{finder>1} did not [find]{ArchaeologicalFind#1:negated} [the queen's tomb]{find>1} at [Saqqara]{site>1} [this season]{date_found>1}, and an audit found that a third of its grant had been misspent."
      - "[Divers]{finder>1} hope to [locate]{ArchaeologicalFind#1:possible} [a [Phoenician]{period>1} wreck]{find>1} off [Gozo]{site>1} [next summer]{date_found>1}, after a storm forced them back to port in June."
      - "The [discovery]{ArchaeologicalFind#1} of [twelve [Bronze Age]{period>1} graves]{find>1} near [Salisbury]{site>1} in [2021]{date_found>1} by [road crews]{finder>1} led campaigners to sue the highways agency."
      - "[A farmer]{finder>1} digging a well in [Oaxaca]{site>1} [stumbled upon]{ArchaeologicalFind#1} [a painted burial chamber]{find>1} on [Tuesday]{date_found>1}, and soldiers were sent to guard it against looters."
      - "While reporters were digging up the mayor's old tax returns, [gas workers]{finder>1} outside [his Lima office]{site>1} [dug up]{ArchaeologicalFind#1} [a mummy]{find>1} thought to be [1,000 years old]{period>1}."
      - "[Two bronze helmets]{find>1} from [the sixth century BC]{period>1} [came to light]{ArchaeologicalFind#1} at [Velia]{site>1} in [February]{date_found>1} after a landslide, the culture ministry said."
      - "[Students from Cork]{finder>1,2} [uncovered]{ArchaeologicalFind#1} [a [Neolithic]{period>1} house]{find>1} on [the island]{site>1,2} in [May]{date_found>1} and [excavated]{ArchaeologicalFind#2} [a dugout canoe]{find>2} [weeks later]{date_found>2}, shortly before their professor retired."
      - "[Researchers]{finder>1} using lasers have [detected]{ArchaeologicalFind#1} [a lost [Maya]{period>1} city]{find>1} in [the Campeche jungle]{site>1}, where police last year uncovered a timber smuggling ring."
      - "[Metal detectorist Alf Rudge]{finder>1} was fined £2,000 for failing to report his [2019]{date_found>1} [find]{ArchaeologicalFind#1}, [a gold [Saxon]{period>1} brooch]{find>1}, which he sold to a dealer."
      - "[省考古研究院]{finder>1}[今年3月]{date_found>1}在[宝鸡一处工地]{site>1}[发现]{ArchaeologicalFind#1}[42座[西周]{period>1}墓葬]{find>1}，该项目随即被责令停工。"
      - "[广汉一处祭祀坑]{site>1}[近日]{date_found>1}[出土]{ArchaeologicalFind#1}[一件青铜面具]{find>1}，距今[约3000年]{period>1}，消息公布后当地酒店价格上涨近一倍。"
      - "[村民]{finder>1}修猪圈[挖出]{ArchaeologicalFind#1}[两百斤[宋代]{period>1}铜钱]{find>1} 主动上交获奖励"
      - "[考古队]{finder>1}在[主墓室]{site>1}未[找到]{ArchaeologicalFind#1:negated}[墓志]{find>1}，却发现现场监控线路被人剪断，警方已介入调查。"
      - "专家在论证会上表示，[明年]{date_found>1}有望在[遗址北区]{site>1}[揭露]{ArchaeologicalFind#1:possible}出[[唐代]{period>1}城门基址]{find>1}，省财政已为此拨款800万元。"
      - "[一艘[明代]{period>1}沉船]{find>1}于[2022年]{date_found>1}被[深潜科考队]{finder>1}在[南海西北陆坡]{site>1}[探获]{ArchaeologicalFind#1}，专题博物馆已于上周开馆。"
      - "暴雨引发山体滑坡后，[[汉代]{period>1}崖墓群]{find>1}在[乐山一处山坡]{site>1}[重见天日]{ArchaeologicalFind#1}，附近12户居民已被转移。"
      - "当地一边挖掘旅游资源、招商引资，一边配合北京来的[考古人员]{finder>1}在[古渡口]{site>1}[发掘出]{ArchaeologicalFind#1}[上千枚[战国]{period>1}竹简]{find>1}。"
      - "埃及文物部门宣布，[一支联合考古队]{finder>1}[上月]{date_found>1}在[卢克索西岸]{site>1}[清理出]{ArchaeologicalFind#1}[30具彩绘木棺]{find>1}，同时追回了一批被盗文物。"
      - "[1974年]{date_found>1}[这批陶俑]{find>1}的[发现]{ArchaeologicalFind#1}改变了小村的命运，最后一位当事人已于本周去世，享年91岁。"
      - "[地铁施工人员]{finder>1}[周一]{date_found>1}在[洛阳老城]{site>1}[掘出]{ArchaeologicalFind#1}[一方[北魏]{period>1}石碑]{find>1}，[文物部门]{finder>2}[次日]{date_found>2}又在[旁边]{site>2}[探明]{ArchaeologicalFind#2}[一段夯土城墙]{find>2}，线路开通因此推迟。"
      - "[渔民老陈]{finder>1}[去年冬天]{date_found>1}从[赣江]{site>1}[捞出]{ArchaeologicalFind#1}[一把[春秋时期]{period>1}的青铜剑]{find>1}，转卖时被民警发现，古剑已被收缴。"
      - "[Các nhà khảo cổ]{finder>1} vừa [phát hiện]{ArchaeologicalFind#1} [hơn 100 ngôi mộ]{find>1} có niên đại [khoảng 3.500 năm]{period>1} tại [di chỉ Vườn Chuối]{site>1}, khiến dự án mở đường phải tạm dừng."
      - "[Chiếc trống đồng]{find>1} thuộc [văn hóa Đông Sơn]{period>1} được [ông Hà Văn Lữ]{finder>1} [đào được]{ArchaeologicalFind#1} trong [vườn nhà]{site>1} [hôm 9/4]{date_found>1}, và gia đình đã được thưởng 30 triệu đồng."
      - "[Phát lộ]{ArchaeologicalFind#1} [nền cung điện [thời Lý]{period>1}]{find>1} dưới [công trường ở Hà Nội]{site>1}"
      - "Sau hai tháng, [đoàn nghiên cứu]{finder>1} chưa [tìm thấy]{ArchaeologicalFind#1:negated} [dấu tích lăng mộ]{find>1} ở [gò Dương Xuân]{site>1}, trong khi hố thăm dò bị ngập do mưa lớn."
      - "Tại hội thảo, [Viện Khảo cổ học]{finder>1} kỳ vọng sẽ [tìm ra]{ArchaeologicalFind#1:possible} [bến cảng cổ]{find>1} của [thời Óc Eo]{period>1} ở [An Giang]{site>1} trong [năm tới]{date_found>1}."
      - "[Ngư dân Bình Châu]{finder>1} [tình cờ thấy]{ArchaeologicalFind#1} [một con tàu đắm chở gốm]{find>1} từ [thế kỷ 14]{period>1} [hồi tháng 9]{date_found>1}, sau đó công an phát hiện nhiều người lặn trộm cổ vật."
      - "Sạt lở bờ sông sau bão làm [lộ ra]{ArchaeologicalFind#1} [một giếng gạch [thời Champa]{period>1}]{find>1} ở [Quảng Nam]{site>1} [tuần trước]{date_found>1}, chính quyền đã cử người canh giữ."
      - "Trong lúc dân mạng khai quật phát ngôn cũ của giám đốc bảo tàng, [cán bộ của ông]{finder>1} lại [khai quật được]{ArchaeologicalFind#1} [hai pho tượng đá]{find>1} [nghìn năm tuổi]{period>1} ở [chân tháp]{site>1}."
      - "Việc [tìm thấy]{ArchaeologicalFind#1} [bãi cọc gỗ]{find>1} [thời Trần]{period>1} tại [cánh đồng Cao Quỳ]{site>1} [cuối năm 2019]{date_found>1} đã thúc đẩy Hải Phòng đầu tư hơn 400 tỷ đồng làm khu bảo tồn."
      - "[Nhóm công nhân]{finder>1} đặt ống nước ở [Rome]{site>1} [hôm thứ hai]{date_found>1} [đào trúng]{ArchaeologicalFind#1} [một bức tượng cẩm thạch]{find>1} [2.000 năm tuổi]{period>1}, làm gãy một cánh tay tượng."
      - "[Ba bộ di cốt]{find>1} cách nay [10.000 năm]{period>1} [xuất lộ]{ArchaeologicalFind#1} trong [một hang đá ở Hà Nam]{site>1} [tháng 3]{date_found>1}, nơi doanh nghiệp từng bị phạt vì đào đá trái phép."
      - "[Đoàn khảo cổ Việt - Nhật]{finder>1,2} [thu được]{ArchaeologicalFind#1} [hàng nghìn mảnh gốm]{find>1} ở [Hội An]{site>1} và [phát hiện]{ArchaeologicalFind#2} [một lò nung]{find>2} [thế kỷ 17]{period>2} ở [Thanh Hà]{site>2} trước khi về nước."
  Ordination:
    description: Someone is made a priest, deacon, bishop, minister, rabbi, monk or nun in a religious rite.
    roles:
      Ordinand: who is ordained
      Officiant: who performs the rite
      Rank: the order or religious status received
      Venue: where the rite is held
      Date: when
    examples:
      - "[Bishop Alan Frere]{Officiant>1} [ordained]{Ordination#1} [seven men]{Ordinand>1} as [priests]{Rank>1} at [St Anne's Cathedral]{Venue>1} on [Saturday]{Date>1}, the first service there since a fire destroyed the roof."
      - "[Former detective Ruth Okoye]{Ordinand>1}, who resigned from the force in 2018, was [consecrated]{Ordination#1} [a bishop]{Rank>1} by [the archbishop]{Officiant>1} in [York Minster]{Venue>1} [yesterday]{Date>1}."
      - "[Boys]{Ordinand>1} rescued from flood [ordained]{Ordination#1} as [novice monks]{Rank>1} in [Chiang Rai]{Venue>1}"
      - "The diocese said [the accused man]{Ordinand>1} was never [ordained]{Ordination#1:negated} [a priest]{Rank>1} and had been wearing a borrowed cassock when he was arrested for stealing from parishioners."
      - "[A widowed father of four]{Ordinand>1} is due to [take holy orders]{Ordination#1:possible} in [Cork]{Venue>1} [next June]{Date>1}, having sold the pub where he took orders for thirty years."
      - "Protesters gathered outside [the Boston synagogue]{Venue>1} on [Sunday]{Date>1} during the [ordination]{Ordination#1} of [three women]{Ordinand>1} as [rabbis]{Rank>1} by [Rabbi Miriam Adler]{Officiant>1}."
      - "[Father Tomas Reyes]{Ordinand>1}, who died on Monday aged 94, [entered the priesthood]{Ordination#1} in [Manila]{Venue>1} in [1956]{Date>1} and later founded two schools."
      - "Saying that fate had ordained it, [the ex-banker]{Ordinand>1} [took vows]{Ordination#1} as [a Buddhist nun]{Rank>1} before [the abbot]{Officiant>1} at [a monastery in Nepal]{Venue>1}, a year after her divorce."
      - "The Vatican has opened an inquiry into the secret [consecration]{Ordination#1} of [two traditionalist clerics]{Ordinand>1} as [bishops]{Rank>1} by [a retired prelate]{Officiant>1} [last autumn]{Date>1}."
      - "[Ordained]{Ordination#1} [a deacon]{Rank>1} in [2022]{Date>1}, [Sam Whitlow]{Ordinand>1,2} was [priested]{Ordination#2} at [Truro Cathedral]{Venue>2} on [Friday]{Date>2} and has been appointed chaplain to the lifeboat crew."
      - "[Forty novices]{Ordinand>1} received full [ordination]{Ordination#1} from [senior monks]{Officiant>1} at [a Kandy temple]{Venue>1} [this week]{Date>1}, while a new shrine was consecrated next door."
      - "[A janitor]{Winner>1 Ordinand>2} who [won]{LotteryWin#1} [$2 million]{Prize>1} in [the Georgia lottery]{Game>1} was [ordained]{Ordination#2} [a Baptist minister]{Rank>2} in [Macon]{Venue>2} on [Easter Sunday]{Date>2}."
      - "[6月29日]{Date>1}，[五名执事]{Ordinand>1}在[太原主教座堂]{Venue>1}由[孟怀德主教]{Officiant>1}[祝圣]{Ordination#1}为[神父]{Rank>1}，这座教堂去年曾因暴雨受损关闭。"
      - "[三百余名戒子]{Ordinand>1}[上周]{Date>1}在[普陀山]{Venue>1}[受戒]{Ordination#1}，因台风来袭，部分观礼信众被提前疏散。"
      - "[名校博士]{Ordinand>1}辞职后在[终南山]{Venue>1}[剃度]{Ordination#1}为[僧]{Rank>1}"
      - "市佛教协会证实，[释某]{Ordinand>1}从未[受戒]{Ordination#1:negated}，其戒牒系伪造，此人已因诈骗信众200万元被逮捕。"
      - "[修士陈嘉乐]{Ordinand>1}将于[明年5月]{Date>1}在[香港]{Venue>1}[晋铎]{Ordination#1:possible}，他十年前从一家投资银行辞职，随后赴罗马求学。"
      - "[省基督教两会的三位牧师]{Officiant>1}[周日]{Date>1}在[南京莫愁路堂]{Venue>1}[按立]{Ordination#1}[12名传道人]{Ordinand>1}为[牧师]{Rank>1}，会后还向灾区捐款8万元。"
      - "[了尘长老]{Ordinand>1}昨日圆寂，他[1947年]{Date>1}在[宝华山]{Venue>1}[受具足戒]{Ordination#1}，一生持戒精严，创办了两所佛学院。"
      - "曾因赌博受过训诫、后来戒酒戒赌的[泰国拳手颂猜]{Ordinand>1}，[本月初]{Date>1}在[清迈一座寺庙]{Venue>1}由[住持]{Officiant>1}[剃度]{Ordination#1}，成为[比丘]{Rank>1}。"
      - "[李若望]{Ordinand>1}的[晋牧]{Ordination#1}典礼[昨天上午]{Date>1}在[济南洪家楼教堂]{Venue>1}举行，由[房志诚主教]{Officiant>1}主礼，此前该职位因前任去世空缺了三年。"
      - "[方丈明觉法师]{Officiant>1}[4月]{Date>1}为[86名沙弥]{Ordinand>1}[传戒]{Ordination#1}，同月寺里新落成的藏经楼也举行了开光仪式。"
      - "[2015年]{Date>1}[领受圣秩]{Ordination#1}成为[执事]{Rank>1}的[黄保禄]{Ordinand>1,2}，[次年]{Date>2}在[台南]{Venue>2}[晋升铎品]{Ordination#2}，如今被派往秘鲁服务。"
      - "在同事纷纷晋升的那一年，[护士周静]{Ordinand>1}卖掉房子，到[五台山普寿寺]{Venue>1}[落发]{Ordination#1}为[尼]{Rank>1}，为她主持仪式的是[如慧法师]{Officiant>1}。"
      - "[Sáng 27/6]{Date>1}, [Giám mục Giuse Trần Minh Đạo]{Officiant>1} [truyền chức]{Ordination#1} [linh mục]{Rank>1} cho [14 phó tế]{Ordinand>1} tại [nhà thờ chính tòa Xuân Lộc]{Venue>1}, nơi vừa mở cửa lại sau trùng tu."
      - "[Cha Phêrô Lê Văn Hiến]{Ordinand>1}, người vừa qua đời ở tuổi 92, [thụ phong]{Ordination#1} [linh mục]{Rank>1} [năm 1961]{Date>1} tại [Huế]{Venue>1} và từng lập ba trại phong."
      - "[Hơn 500 giới tử]{Ordinand>1} [thọ giới]{Ordination#1} tại [Đồng Nai]{Venue>1} giữa mưa bão"
      - "Giáo phận khẳng định [ông Hồ Hữu Tài]{Ordinand>1} chưa từng [chịu chức]{Ordination#1:negated} [linh mục]{Rank>1}, sau khi ông này bị tố lừa tiền của nhiều giáo dân."
      - "Vừa được bổ nhiệm tháng trước, [linh mục Đa Minh Vũ Quang Tín]{Ordinand>1} sẽ được [tấn phong]{Ordination#1:possible} [giám mục]{Rank>1} vào [ngày 14/2]{Date>1} tại [Phát Diệm]{Venue>1}."
      - "Sau khi ly hôn và bán công ty, [nữ doanh nhân Tống Diệu Lan]{Ordinand>1} được [Ni trưởng Như Hải]{Officiant>1} làm lễ [xuống tóc]{Ordination#1} thành [sa di ni]{Rank>1} ở [một ngôi chùa tại Lâm Đồng]{Venue>1}."
      - "Lễ [phong chức]{Ordination#1} [mục sư]{Rank>1} cho [chín truyền đạo người Ê Đê]{Ordinand>1} diễn ra [hôm qua]{Date>1} ở [Buôn Ma Thuột]{Venue>1}, cùng ngày hội thánh trao quà cho 200 hộ nghèo."
      - "Có anh trai vừa được phong hàm đại tá, [thầy Antôn Ngô Đức Huy]{Ordinand>1} [lãnh chức]{Ordination#1} [phó tế]{Rank>1} từ tay [Đức Tổng giám mục]{Officiant>1} [cuối tuần qua]{Date>1}."
      - "[Hòa thượng Thích Minh Quả]{Officiant>1} [truyền giới]{Ordination#1} [tỳ kheo]{Rank>1} cho [60 sa di]{Ordinand>1} tại [chùa Long Sơn]{Venue>1} [hồi tháng 4]{Date>1}, ít lâu trước khi ngài nhập viện."
      - "Từng thụ án bảy năm vì cướp tài sản, [anh Thạch Sô Phi]{Ordinand>1} [xuất gia]{Ordination#1} làm [sư]{Rank>1} tại [một chùa Khmer ở Trà Vinh]{Venue>1} [năm 2019]{Date>1} và nay mở lớp dạy chữ miễn phí."
      - "[Người anh]{Ordinand>1} [chịu chức]{Ordination#1} ở [Rome]{Venue>1} [năm ngoái]{Date>1}, còn [người em]{Ordinand>2} được [Hồng y Marco Belli]{Officiant>2} [đặt tay truyền chức]{Ordination#2} [sáng nay]{Date>2}, khi cha mẹ họ vừa bay từ Nghệ An sang."
      - "Trong khi chủ tịch xã bị cách chức, [con trai ông]{Ordinand>1} lặng lẽ [thọ đại giới]{Ordination#1} tại [Thiền viện Trúc Lâm]{Venue>1} [rằm tháng bảy]{Date>1}, chính thức trở thành [tỳ kheo]{Rank>1}."
