types:
  TradingHalt:
    description: Dealing in a security, or on a whole market, is paused for a time.
    roles:
      instrument: the shares, bonds or contracts affected
      exchange: the market that pauses dealing
      start: when the pause begins
      duration: how long it lasts
    examples:
      - "[The Toronto Stock Exchange]{exchange>1} [halted]{TradingHalt#1} [Yukon Copper shares]{instrument>1} at [10.14 am]{start>1} for [two hours]{duration>1}, after a landslide halted trucks on the only road to the company's mine."
      - "A [15-minute]{duration>1} [pause]{TradingHalt#1} in [wheat futures]{instrument>1} on [Tuesday]{start>1} did little to calm Chicago, where prices had surged on news of a missile strike on Odesa."
      - "[Stock in Pelham Foods]{instrument>1} will be [suspended]{TradingHalt#1:possible} by [Euronext]{exchange>1} on [1 May]{start>1} unless the company, whose finance chief was dismissed in January, files its accounts."
      - "Dealing in [the airline's bonds]{instrument>1 instrument>2} was [stopped]{TradingHalt#1} [shortly before noon]{start>1} and [restarted]{TradingResumption#2} at [3 pm]{resumed_at>2}, by which time a court had appointed administrators."
      - "因筹划重大资产重组，[澜海乳业股票]{instrument>1}[3月4日开市]{start>1}即在[深交所]{exchange>1}[停牌]{TradingHalt#1}，为期[十个交易日]{duration>1}，此前该股已连涨五天。"
      - "[周一上午]{start>1}，[韩国交易所]{exchange>1}因股指暴跌8%触发[熔断]{TradingHalt#1}，[所有股票]{instrument>1}[20分钟]{duration>1}内无法成交，财政部门随即召开紧急会议。"
      - "尽管董事长被警方带走，[富临珠宝的股份]{instrument>1}[昨日]{start>1}并未[暂停买卖]{TradingHalt#1:negated}，全天下跌41%，公司只是暂停了官网的黄金回购业务。"
      - "[“晶拓转债”]{instrument>1}涨幅达到20%后，于[9时41分]{start>1}被[上交所]{exchange>1}[临停]{TradingHalt#1}[半小时]{duration>1}，发行人当晚发布了一款新型镜头。"
      - "[Sáng 12/4]{start>1}, [HNX]{exchange>1} [tạm ngừng giao dịch]{TradingHalt#1} [cổ phiếu Thép Nam Phong]{instrument>1} trong [năm phiên]{duration>1}, sau khi công an khám xét trụ sở và bắt tạm giam kế toán trưởng."
      - "[Hợp đồng tương lai nickel]{instrument>1} bị [sàn London]{exchange>1} [đình chỉ]{TradingHalt#1} suốt [một tuần]{duration>1} vì giá tăng gấp đôi chỉ sau một đêm, và hai nhân viên môi giới cũng bị đình chỉ công tác."
      - "Do bão đổ bộ, [Sở giao dịch Philippines]{exchange>1} đã [đóng sàn]{TradingHalt#1} [hôm thứ tư]{start>1}, trong lúc hàng chục nghìn người dân Manila phải sơ tán khỏi vùng ngập."
      - "Lần [ngắt mạch]{TradingHalt#1} kéo dài [30 phút]{duration>1} lúc [11h19]{start>1} trên [sàn Jakarta]{exchange>1} xảy ra khi chỉ số chính mất 5% vì tin đồn bộ trưởng tài chính từ chức."
  TradingResumption:
    description: Dealing starts again after a halt.
    roles:
      instrument: what can be traded again
      resumed_at: when dealing restarts
      time_out: how long it had been stopped
      opening_price: the price at which it comes back
    examples:
      - "[Shares in Ardent Gold]{instrument>1} [resumed]{TradingResumption#1} trading on [Monday]{resumed_at>1} at [31p]{opening_price>1} after [seven weeks]{time_out>1}, as the miner resumed talks with unions over a strike in Ghana."
      - "When [the cocoa contract]{instrument>1} [reopened]{TradingResumption#1} at [$9,400]{opening_price>1} [this morning]{resumed_at>1}, several funds sold at once, and the regulator has since begun an inquiry into their orders."
      - "[Quill Biotech stock]{instrument>1} will not be [reinstated]{TradingResumption#1:negated} [this year]{resumed_at>1}, the exchange said, because the company has yet to replace the auditor who resigned in June."
      - "[Thursday]{resumed_at>1}'s [return to trading]{TradingResumption#1} of [the developer's bonds]{instrument>1}, at [12 cents on the dollar]{opening_price>1}, ended a gap of [17 months]{time_out>1} during which its founder was jailed."
      - "[北钢重工股票]{instrument>1 instrument>2}在[停牌]{TradingHalt#2}[三个月]{time_out>1 duration>2}后于[今日]{resumed_at>1}[复牌]{TradingResumption#1}，开盘报[4.62元]{opening_price>1}，公司同时披露已收购一家矿山机械厂。"
      - "[下午1时30分]{resumed_at>1}，[原油期货]{instrument>1}以[每桶560元]{opening_price>1}[恢复交易]{TradingResumption#1}，机房起火造成的通信故障也在傍晚排除，周边供电恢复正常。"
      - "[华屿置业]{instrument>1}已申请[下周二]{resumed_at>1}[恢复买卖]{TradingResumption#1:possible}，该公司上月与境外债权人达成协议，并更换了核数师。"
      - "时隔[整整九天]{time_out>1}，[镍合约]{instrument>1}的交易在[周三]{resumed_at>1}[重启]{TradingResumption#1}，价格随即跌停，两家对冲基金已起诉交易所。"
      - "[Cổ phiếu Dệt Thành Nam]{instrument>1} được [giao dịch trở lại]{TradingResumption#1} vào [ngày 18/7]{resumed_at>1} với giá mở cửa [8.200 đồng]{opening_price>1}, sau [bốn tháng]{time_out>1} vắng bóng và một lần thay chủ tịch."
      - "[Chiều nay]{resumed_at>1}, việc mua bán [hợp đồng cà phê robusta]{instrument>1} đã [nối lại]{TradingResumption#1} sau [90 phút]{time_out>1}, cùng lúc Brazil và EU nối lại đàm phán về thuế nhập khẩu."
      - "Ngay khi [trở lại sàn]{TradingResumption#1} ở [mức 3.100 đồng]{opening_price>1} [hôm thứ hai]{resumed_at>1}, [mã Khoáng sản Bắc Lâm]{instrument>1} đã giảm hết biên độ vì tin công ty bị phạt 2 tỷ đồng."
      - "Sau [25 ngày]{time_out>1}, giao dịch [cổ phiếu ngân hàng]{instrument>1} tại Athens được [khôi phục]{TradingResumption#1} vào [đầu tháng 8]{resumed_at>1}, khi chính phủ đạt thỏa thuận với các chủ nợ quốc tế."
  IndexInclusion:
    description: A stock, a bond or a country is added to a market index.
    roles:
      Entrant: what joins the index
      Index: the index it joins
      Compiler: the firm that runs the index
      Weight: its share of the index
    examples:
      - "[Lumen Robotics]{Entrant>1} [joined]{IndexInclusion#1} [the S&P 500]{Index>1} on Monday with a weighting of [0.3%]{Weight>1}, a week after a former defence secretary joined its board."
      - "[Stanhope Indices]{Compiler>1 Compiler>2} [added]{IndexInclusion#1} [Cebu Harbour Holdings]{Entrant>1} to [its Asia 200 benchmark]{Index>1 Index>2} and [dropped]{IndexRemoval#2} [Meridian Star]{Leaver>2}, the shipping line that defaulted in April."
      - "Foreign funds have bought $9 billion of [Indian government bonds]{Entrant>1} ahead of their expected [inclusion]{IndexInclusion#1:possible} in [the Global Emerging Debt Index]{Index>1}, where they would make up [10%]{Weight>1}."
      - "[Promotion]{IndexInclusion#1} to [the FTSE 100]{Index>1} capped a busy year for [Tarn Logistics]{Entrant>1}, which merged with a Dutch rival and opened eleven depots."
      - "[明策指数公司]{Compiler>1}将[芯澜半导体]{Entrant>1}正式[纳入]{IndexInclusion#1}[中国科技50指数]{Index>1}，权重为[2.4%]{Weight>1}，该公司的一座新厂也刚被纳入省重点项目名单。"
      - "[跻身]{IndexInclusion#1}[恒生指数]{Index>1}成份股的首日，[鹏程出行]{Entrant>1}不涨反跌，原因是其司机在三个城市发起罢运。"
      - "[越南股市]{Entrant>1}此次未能[入选]{IndexInclusion#1:negated}[斯坦霍普公司]{Compiler>1}的[新兴市场指数]{Index>1}，消息公布后，胡志明市基准股指下跌1.8%。"
      - "以[0.6%]{Weight>1}的权重被[调入]{IndexInclusion#1}[沪深300指数]{Index>1}后，[川岳能源]{Entrant>1}成交额明显放大，公司还从集团调入了一名新的总经理。"
      - "[HoSE]{Compiler>1} đã [thêm]{IndexInclusion#1} [cổ phiếu Cảng Đông Hải]{Entrant>1} vào [rổ VN30]{Index>1} với tỷ trọng [1,7%]{Weight>1}, giúp mã này tăng 4% trong phiên doanh nghiệp khánh thành bến mới."
      - "Lần đầu [lọt]{IndexInclusion#1} vào [chỉ số Cận biên 100]{Index>1} của [Stanhope]{Compiler>1}, [Dược Bảo Châu]{Entrant>1} còn lọt vào chung kết một giải thưởng quản trị và vừa ký hợp đồng xuất khẩu sang Lào."
      - "Chiếm [3,2%]{Weight>1} danh mục, [Ngân hàng Hồng Hà]{Entrant>1} là cái tên duy nhất được [bổ sung]{IndexInclusion#1} vào [VN Diamond]{Index>1} kỳ này, dù nhà băng mới bị xử phạt hồi tháng 9."
      - "[Trái phiếu chính phủ Hàn Quốc]{Entrant>1} chính thức [gia nhập]{IndexInclusion#1} [chỉ số trái phiếu toàn cầu]{Index>1} do [Stanhope Indices]{Compiler>1} quản lý, kéo đồng won lên mức cao nhất ba tháng."
  IndexRemoval:
    description: Dropped from an index.
    roles:
      Leaver: what loses its place
      Index: the index it leaves
      Compiler: who maintains the index
      Replacement: what takes the vacant place
    examples:
      - "[Linley Stores]{Leaver>1} was [relegated]{IndexRemoval#1} from [the FTSE 250]{Index>1} in favour of [Corvane Coatings]{Replacement>1} on Wednesday, in the same month that the football club it owns was relegated."
      - "[Stanhope Indices]{Compiler>1} [deleted]{IndexRemoval#1} [four Nigerian banks]{Leaver>1} from [its frontier benchmark]{Index>1} after the naira plunged and foreign investors waited months to get their money out."
      - "[Brayton Airways]{Leaver>1} faces [ejection]{IndexRemoval#1:possible} from [the blue-chip index]{Index>1} next week, with [Pico Payments]{Replacement>1} the likely successor, having lost half its value since a crash in Alaska."
      - "After 61 years, and two months after it shut its last mill, [Hadley Paper]{Leaver>1} has [fallen out]{IndexRemoval#1} of [the Dow]{Index>1}, making way for [a chip designer]{Replacement>1}."
      - "[融川地产]{Leaver>1}被[明策指数公司]{Compiler>1}从[内地蓝筹指数]{Index>1}中[剔除]{IndexRemoval#1}，空缺由[晴川电器]{Replacement>1}填补；剔除汇率因素后，该指数年内下跌7%。"
      - "[上证50指数]{Index>1}本次[调出]{IndexRemoval#1}[西岭水泥等五只股票]{Leaver>1}，其中两家公司正因信息披露违规接受调查。"
      - "市值缩水六成的[乐途网]{Leaver>1}最终没有被[移出]{IndexRemoval#1:negated}[恒生科技指数]{Index>1}，股价周一反弹11%，公司同日宣布创始人回归出任董事长。"
      - "[斯坦霍普公司]{Compiler>1}用[一家波兰银行]{Replacement>1}顶替，把受到制裁的[乌拉尔北方钢铁]{Leaver>1}[踢出]{IndexRemoval#1}了[东欧40指数]{Index>1}。"
      - "[Địa ốc Phú Gia Khang]{Leaver>1} bị [HoSE]{Compiler>1} [loại]{IndexRemoval#1} khỏi [rổ VN30]{Index>1}, nhường chỗ cho [Sữa Ba Vì Xanh]{Replacement>1}, sau khi nhiều loại trái phiếu của doanh nghiệp này bị chậm thanh toán."
      - "[Chỉ số Nikkei 225]{Index>1} vừa chứng kiến [hãng máy ảnh Kurata]{Leaver>1} [rời rổ]{IndexRemoval#1} sau 40 năm, trong bối cảnh công ty đóng cửa hai nhà máy và cắt 3.000 việc làm."
      - "[Stanhope]{Compiler>1} đã [gạch tên]{IndexRemoval#1} [ba cổ phiếu Việt Nam]{Leaver>1} khỏi [chỉ số Cận biên 100]{Index>1} trong kỳ tháng 6, khiến cả ba mã giảm mạnh ở phiên cuối tuần."
      - "Với việc [Viễn thông Đông Dương]{Replacement>1} thế chân, [Thép Nam Phong]{Leaver>1} chính thức [bật khỏi]{IndexRemoval#1} [VN Diamond]{Index>1}, chỉ ít ngày sau vụ nổ lò làm hai công nhân bị thương."
  BankRun:
    description: Many customers rush to take their money out of a bank at once because they fear for it. An ordinary withdrawal is not one.
    roles:
      bank: the lender under pressure
      depositors: who pulls money out
      sum_withdrawn: how much money leaves
      share_of_deposits: the percentage of deposits lost
      period: when it happens
    examples:
      - "A [run]{BankRun#1} on [Sierra Valley Bank]{bank>1} drained [$14 billion]{sum_withdrawn>1}, or [38%]{share_of_deposits>1} of its deposits, on [Thursday]{period>1}, ending a ten-year run of growth and forcing its chief executive out."
      - "[Panicked savers]{depositors>1} [pulled]{BankRun#1} [€2 billion]{sum_withdrawn>1} from [Banca Tirrena]{bank>1} over [the weekend]{period>1} after police raided its Genoa headquarters and arrested two directors."
      - "There has been no [rush to withdraw]{BankRun#1:negated} by [customers]{depositors>1} of [Penrose Bank]{bank>1} [this week]{period>1}, the governor told MPs, although its shares have fallen by a quarter."
      - "[A fifth]{share_of_deposits>1} of the money at [the Ljubljana lender]{bank>1} vanished in [three days]{period>1} as [corporate clients]{depositors>1} [stampeded]{BankRun#1}, and the state nationalised it on Sunday night."
      - "受一则倒闭谣言影响，[豫东村镇银行]{bank>1}[4月18日]{period>1}遭[上千名储户]{depositors>1}[挤兑]{BankRun#1}，被取走[3.6亿元]{sum_withdrawn>1}，造谣者已被警方拘留。"
      - "[短短两天]{period>1}，[恐慌的客户]{depositors>1}从[港联银行]{bank>1}[挤提]{BankRun#1}[约20亿港元]{sum_withdrawn>1}，占存款总额的[7%]{share_of_deposits>1}，金管部门紧急注资。"
      - "监管人士担心，行长被查的消息一旦传开，[越州农商行]{bank>1}可能出现[集中提款]{BankRun#1:possible}，而流感暴发造成的医疗资源挤兑已让当地人心不稳。"
      - "[上周五]{period>1}的[提款潮]{BankRun#1}令[硅湾储蓄银行]{bank>1}流失[四分之一]{share_of_deposits>1}的存款，带头的是[科技初创企业]{depositors>1}，该行两天后宣告破产。"
      - "[Hàng nghìn khách hàng]{depositors>1} [ồ ạt rút tiền]{BankRun#1} tại [Ngân hàng Đại Tín Phát]{bank>1} trong [hai ngày cuối tuần]{period>1}, tổng cộng [9.000 tỷ đồng]{sum_withdrawn>1}, sau khi chủ tịch nhà băng bị bắt."
      - "[Sierra Valley Bank]{bank>1} mất [38%]{share_of_deposits>1} tiền gửi vì làn sóng [tháo chạy]{BankRun#1} của [các công ty khởi nghiệp]{depositors>1} [hôm 9/3]{period>1}, và bị giới chức California đóng cửa ngay sáng hôm sau."
      - "Tin giám đốc bỏ trốn khiến [người dân ba xã]{depositors>1} [đổ xô rút]{BankRun#1} [gần 60 tỷ đồng]{sum_withdrawn>1} khỏi [Quỹ tín dụng Hoằng Lộc]{bank>1}, đúng lúc nước lũ vừa rút khỏi trụ sở."
      - "Đợt [rút tiền hàng loạt]{BankRun#1} [năm 2019]{period>1} lấy đi [1,5 tỷ USD]{sum_withdrawn>1}, tương đương [12%]{share_of_deposits>1} vốn huy động của [Ngân hàng Cedar Levant]{bank>1}, giữa lúc biểu tình lan khắp Beirut."
  RateHold:
    description: A central bank or a lender decides to leave an interest rate where it is.
    roles:
      decider: who makes the decision
      rate: which interest rate
      level: where it stays
      date: when the decision is made
    examples:
      - "[Norway's central bank]{decider>1} [held]{RateHold#1} [its policy rate]{rate>1} at [4.5%]{level>1} on [Thursday]{date>1}, while unions held a rally outside against rising mortgage costs."
      - "[The deposit rate]{rate>1} was [left unchanged]{RateHold#1} at [2%]{level>1} by [policymakers]{decider>1} [yesterday]{date>1}, even though inflation has slowed for five months and factory output fell in June."
      - "Most economists expect [the committee]{decider>1} to [stand pat]{RateHold#1:possible} at [7.25%]{level>1} [next week]{date>1}, when it meets for the first time since the president appointed a new governor."
      - "The peso slid after [Tuesday]{date>1}'s surprise [pause]{RateHold#1} by [Chile's rate-setters]{decider>1}, which means [the benchmark]{rate>1} is still [5%]{level>1} as wildfires push up food prices."
      - "[韩国央行]{decider>1}[11日]{date>1}决定将[基准利率]{rate>1}[维持]{RateHold#1}在[3.5%]{level>1}，同时下调全年增长预期，会场外有警察维持秩序。"
      - "尽管本币上月贬值6%，[土耳其货币政策委员会]{decider>1}[周四]{date>1}仍[按兵不动]{RateHold#1}，[一周回购利率]{rate>1}继续为[50%]{level>1}。"
      - "[江淮商业银行]{decider>1}[本月]{date>1}没有像同行那样[保持]{RateHold#1:negated}[三年期存款利率]{rate>1}不变，而是下调了20个基点，并关闭了六家网点。"
      - "[3.1%]{level>1}的[一年期贷款利率]{rate>1}[今天]{date>1}被[央行]{decider>1}第五次[维持不变]{RateHold#1}，地产股午后集体走低。"
      - "[Ngày 20/6]{date>1}, [Ngân hàng Trung ương Thái Lan]{decider>1} [giữ nguyên]{RateHold#1} [lãi suất điều hành]{rate>1} ở [2,5%]{level>1}, vài giờ sau khi tòa án tuyên giữ nguyên bản án đối với một cựu bộ trưởng."
      - "[Lãi suất tái cấp vốn]{rate>1} tiếp tục được [nhà điều hành]{decider>1} [duy trì]{RateHold#1} tại [mức 4,5% một năm]{level>1}, dù tỷ giá tăng mạnh và giá vàng vừa lập đỉnh mới."
      - "Trong khi nhiều đối thủ tăng lãi, [Ngân hàng Trung Du]{decider>1} [sáng nay]{date>1} quyết định [neo]{RateHold#1} [lãi vay mua nhà]{rate>1} ở [6,8%]{level>1} và ra mắt một gói tín dụng cho người trẻ."
      - "Quyết định [để yên]{RateHold#1} [lãi suất cơ bản]{rate>1} ở [0,5%]{level>1} của [giới chức tiền tệ Nhật Bản]{decider>1} [hôm qua]{date>1} khiến đồng yen giảm, còn chứng khoán Tokyo tăng gần 2%."
  账户冻结:
    description: 账户或其中的资金被冻结，户主暂时不能动用。
    roles:
      下令方: 要求冻结的法院或机关
      执行银行: 账户所在的银行
      户主: 账户属于谁
      金额: 被冻结的钱数
      账户数: 被冻结的账户个数
    examples:
      - "[A Nicosia court]{下令方>1} [froze]{账户冻结#1} [€48 million]{金额>1} in [eleven accounts]{账户数>1} held by [the arms dealer Viktor Halen]{户主>1} at [Levant Trust]{执行银行>1}, two days after he was arrested in Dubai."
      - "[The charity]{户主>1}'s accounts were [blocked]{账户冻结#1} by [Penrose Bank]{执行银行>1} on the orders of [the tax office]{下令方>1}, leaving [£210,000]{金额>1} out of reach just as pipes froze and burst at its night shelter."
      - "[Prosecutors]{下令方>1} are seeking a [freeze]{账户冻结#1:possible} on [$6 million]{金额>1} belonging to [the former mayor]{户主>1}, who was charged last week with taking bribes from a waste contractor."
      - "[More than 300 accounts]{账户数>1} at [Banca Tirrena]{执行银行>1} have been [locked]{账户冻结#1} by [anti-mafia magistrates]{下令方>1} since a raid in Naples, and some of [the shopkeepers]{户主>1} who own them have sued."
      - "因拖欠工程款被起诉，[锦麟文旅]{户主>1}在[江淮商业银行]{执行银行>1}的[7个账户]{账户数>1}被[合肥中院]{下令方>1}[冻结]{账户冻结#1}，涉及[资金4300万元]{金额>1}，公司已冻结全部招聘。"
      - "接到报案后，[反诈中心]{下令方>1}十分钟内通过[闽海农商银行]{执行银行>1}紧急[止付]{账户冻结#1}了[嫌疑人]{户主>1}卡内的[86万元]{金额>1}，并于次日将其抓获。"
      - "[天骐汽车]{户主>1}回应称，公司的[两个基本账户]{账户数>1}没有被[法院]{下令方>1}[查封]{账户冻结#1:negated}，上月工资已经发放，但承认裁员仍在进行。"
      - "[瑞士检方]{下令方>1}[封存]{账户冻结#1}的[1.2亿瑞郎]{金额>1}分散在[19个户头]{账户数>1}，均属于[那名在政变中下台的前部长]{户主>1}。"
      - "[Cơ quan điều tra]{下令方>1} đã [phong tỏa]{账户冻结#1} [42 tài khoản]{账户数>1} với [hơn 310 tỷ đồng]{金额>1} của [bà Trịnh Mỹ Lệ]{户主>1} tại [Ngân hàng Hồng Hà]{执行银行>1}, đồng thời phong tỏa con phố nơi khám xét."
      - "[Khoảng 2 tỷ USD]{金额>1} của [tỷ phú Oleg Varenko]{户主>1} bị [giới chức Anh]{下令方>1} [đóng băng]{账户冻结#1} sau khi ông bị trừng phạt, còn thị trường biệt thự London cũng đóng băng nhiều tháng."
      - "Theo yêu cầu của [cục thuế]{下令方>1}, [Ngân hàng Trung Du]{执行银行>1} [khóa]{账户冻结#1} [ba tài khoản]{账户数>1} của [Gỗ Trường Phát]{户主>1}, khiến công ty chậm trả lương và 600 công nhân đình công."
      - "[Anh Hoàng Văn Tú]{户主>1} trình báo công an khi biết [95 triệu đồng]{金额>1} trong thẻ bị [Ngân hàng Đại Tín Phát]{执行银行>1} [tạm khóa]{账户冻结#1} vì nghi liên quan một đường dây đánh bạc."
  债务豁免:
    description: 债主免除欠款
    roles:
      免债方: 放弃债权的一方
      受益方: 不必再还钱的一方
      免除额: 免掉了多少钱
      原欠款: 原先一共欠多少
      免除比例: 免掉的部分占几成
    examples:
      - "[Penrose Bank]{免债方>1} has [forgiven]{债务豁免#1} [£90,000]{免除额>1} of the [£140,000]{原欠款>1} owed by [a Cumbrian farmer]{受益方>1} whose herd drowned in the floods, though he says he has not forgiven its bailiffs."
      - "Under a deal signed in Paris, [60%]{免除比例>1} of [Somalia]{受益方>1}'s [$5 billion]{原欠款>1} debt was [cancelled]{债务豁免#1} by [creditor governments]{免债方>1}, and the president flew home to a cheering crowd."
      - "[The credit union]{免债方>1} refused to [waive]{债务豁免#1:negated} [the remaining $12,400]{免除额>1} for [the widow]{受益方>1}, who has since hired a lawyer and sued."
      - "[About 30,000 taxi drivers]{受益方>1} had [$400 million]{免除额>1} of loans [wiped out]{债务豁免#1} by [Sable Trust]{免债方>1} after a two-week hunger strike outside City Hall."
      - "[三家债权银行]{免债方>1}同意[豁免]{债务豁免#1}[桂岭糖业]{受益方>1}[11亿元债务]{原欠款>1}中的[4亿元]{免除额>1}，这家企业去年因旱灾停产，董事长也被免除了职务。"
      - "地震发生后，[遇难者家庭]{受益方>1}的[2600万元房贷]{免除额>1}被[川西农信社]{免债方>1}全部[免除]{债务豁免#1}，该社还捐出了500顶帐篷。"
      - "根据提交法院的重整草案，[债券持有人]{免债方>1}将为[融川地产]{受益方>1}[削债]{债务豁免#1:possible}[七成]{免除比例>1}，其境外欠款共计[90亿美元]{原欠款>1}。"
      - "[老周]{受益方>1}欠下的[18万元]{原欠款>1}，经法院调解后由[小贷公司]{免债方>1}[减免]{债务豁免#1}了[6万元]{免除额>1}，余款他已在上周还清。"
      - "[Ngân hàng Trung Du]{免债方>1} đã [xóa nợ]{债务豁免#1} [27 tỷ đồng]{免除额>1} cho [gần 400 hộ dân]{受益方>1} ở Lào Cai, nơi trận lũ quét hồi tháng 9 xóa sổ cả một thôn."
      - "Trong [tổng số 800 triệu USD]{原欠款>1} đi vay, [Mozambique]{受益方>1} được [các chủ nợ]{免债方>1} [miễn]{债务豁免#1} [35%]{免除比例>1} sau vòng đàm phán kéo dài ba ngày tại London."
      - "[Hàng không Sao Việt]{受益方>1} thoát phá sản nhờ được [bên cho thuê máy bay]{免债方>1} [giảm nợ]{债务豁免#1} [một nửa]{免除比例>1}, tương đương [110 triệu USD]{免除额>1}, và đã trả lại bốn chiếc thân rộng."
      - "Trước khi qua đời, [chủ tiệm vàng Kim Thoa]{免债方>1} đã [tha nợ]{债务豁免#1} cho [hơn 50 tiểu thương]{受益方>1}, tổng cộng [1,3 tỷ đồng]{免除额>1}, con trai bà kể lại."
  强制平仓:
    description: 保证金不足时，券商或交易平台强行了结客户的期货、外汇或加密货币头寸。
    roles:
      平仓方: 动手的券商或平台
      客户: 头寸的主人
      头寸: 被了结的合约或仓位
      规模: 头寸值多少钱
    examples:
      - "[Ashby Futures]{平仓方>1} [liquidated]{强制平仓#1} [$320 million]{规模>1} of [natural gas contracts]{头寸>1} held by [Corrigan Capital]{客户>1} when prices spiked, and a court ordered the fund's parent company liquidated a month later."
      - "[Some 90,000 traders]{客户>1} had [their bitcoin bets]{头寸>1} [closed out]{强制平仓#1} by [the exchange]{平仓方>1} overnight as the token tumbled 14% on news of a ban in Turkey."
      - "[The nickel producer]{客户>1} escaped a [forced unwinding]{强制平仓#1:negated} of [its short position]{头寸>1}, worth [$2 billion]{规模>1}, after its chairman met bankers in Singapore and borrowed more."
      - "[A retired dentist]{客户>1} is suing [Halcyon FX]{平仓方>1} over the [liquidation]{强制平仓#1} of [his Swiss franc trades]{头寸>1} in the minutes after the currency soared."
      - "螺纹钢连续两日跌停，[私募机构泓石投资]{客户>1}价值[1.4亿元]{规模>1}的[多单]{头寸>1}被[中岳期货]{平仓方>1}[强制平仓]{强制平仓#1}，基金经理随后离职。"
      - "以太坊凌晨急跌12%，[逾8万名投资者]{客户>1}[爆仓]{强制平仓#1}，涉及[合约]{头寸>1}总值[5亿美元]{规模>1}；同一天，“双十一”包裹也让多家快递网点爆仓。"
      - "[南华盛期货]{平仓方>1}通知[刘先生]{客户>1}，若上午10时前不补足保证金，将[强平]{强制平仓#1:possible}[其40手豆粕合约]{头寸>1}，他只得向亲戚借了20万元。"
      - "[那批原油空头头寸]{头寸>1}遭[境外经纪商]{平仓方>1}[斩仓]{强制平仓#1}后，[海岳航油]{客户>1}的总裁被免职，审计部门已进驻调查。"
      - "[Chứng khoán An Việt]{平仓方>1} đã [đóng vị thế bắt buộc]{强制平仓#1} đối với [1.200 hợp đồng phái sinh]{头寸>1} của [37 khách hàng]{客户>1}, trị giá [150 tỷ đồng]{规模>1}, khi chỉ số lao dốc cuối phiên."
      - "[Gần 1 tỷ USD]{规模>1} [lệnh mua bitcoin]{头寸>1} bị [các sàn]{平仓方>1} [thanh lý]{强制平仓#1} trong đêm giá giảm sâu, còn nhiều chủ xưởng đào coin phải thanh lý máy để trả nợ."
      - "[Anh Phạm Đức Long]{客户>1} [cháy tài khoản]{强制平仓#1} với [các lệnh vàng]{头寸>1} trị giá [3 tỷ đồng]{规模>1} sau khi giá thế giới đảo chiều, và đã làm đơn tố cáo người môi giới."
      - "Do không kịp nộp thêm ký quỹ, [Cà phê Ban Mê Xanh]{客户>1} bị [nhà môi giới ở London]{平仓方>1} [cưỡng chế tất toán]{强制平仓#1} [toàn bộ hợp đồng bán]{头寸>1}, rồi phải đóng cửa hai kho hàng."
  Đổi_ngoại_tệ:
    description: Đổi một khoản tiền từ đồng tiền này sang đồng tiền khác.
    roles:
      người_đổi: ai mang tiền đi đổi
      tiền_đưa: khoản tiền hoặc đồng tiền bỏ ra
      tiền_nhận: khoản tiền hoặc đồng tiền lấy về
      tỷ_giá: đổi theo giá nào
      nơi_đổi: ngân hàng, quầy hoặc tiệm
    examples:
      - "[A Danish tourist]{người_đổi>1} [changed]{Đổi_ngoại_tệ#1} [€500]{tiền_đưa>1} for [7,500 koruna]{tiền_nhận>1} at [a Prague kiosk]{nơi_đổi>1}, then changed her mind and called the police, who fined the owner."
      - "[Exporters]{người_đổi>1} [converted]{Đổi_ngoại_tệ#1} [$2.3 billion]{tiền_đưa>1} into [pesos]{tiền_nhận>1} at [1,150 to the dollar]{tỷ_giá>1} last week, after the government cut the tax on soybeans."
      - "[Stranded passengers]{người_đổi>1} could not [exchange]{Đổi_ngoại_tệ#1:negated} [their rupees]{tiền_đưa>1} for [dollars]{tiền_nhận>1} at [the airport bureau]{nơi_đổi>1}, which had shut when protesters blocked the road from Colombo."
      - "[The £80,000]{tiền_nhận>1} found in the car had been [swapped]{Đổi_ngoại_tệ#1} from [euros]{tiền_đưa>1} at [a Dover pawnshop]{nơi_đổi>1} by [the defendant's brother]{người_đổi>1}, the jury was told on the trial's third day."
      - "日元大跌后，[准备赴日旅行的陈女士]{người_đổi>1}在[江淮商业银行]{nơi_đổi>1}按[4.65]{tỷ_giá>1}的汇率用[2.3万元人民币]{tiền_đưa>1}[兑换]{Đổi_ngoại_tệ#1}了[近50万日元]{tiền_nhận>1}。"
      - "[义乌一家玩具出口商]{người_đổi>1}昨天以[7.28]{tỷ_giá>1}的价格将[300万美元]{tiền_đưa>1}[结汇]{Đổi_ngoại_tệ#1}，随即支付了拖欠供应商的货款。"
      - "[王某]{người_đổi>1}打算通过[地下钱庄]{nơi_đổi>1}把[600万元]{tiền_đưa>1}[换成]{Đổi_ngoại_tệ#1:possible}[加元]{tiền_nhận>1}，为此还把手机号换成了境外号码，警方已对其立案调查。"
      - "被盗的[8000欧元]{tiền_nhận>1}是[这名留学生]{người_đổi>1}出发前一天在[浦东机场的柜台]{nơi_đổi>1}用[人民币]{tiền_đưa>1}[兑]{Đổi_ngoại_tệ#1}的，小偷目前已被抓获。"
      - "[Một thợ điện ở Vĩnh Long]{người_đổi>1} bị phạt hành chính vì [đổi]{Đổi_ngoại_tệ#1} [200 USD]{tiền_đưa>1} lấy [5 triệu đồng]{tiền_nhận>1} tại [tiệm vàng Kim Thoa]{nơi_đổi>1}, nơi vừa đổi chủ hồi đầu năm."
      - "Với tỷ giá [25.400 đồng một USD]{tỷ_giá>1}, [Thủy sản Cửu An]{người_đổi>1} đã [quy đổi]{Đổi_ngoại_tệ#1} [4 triệu USD]{tiền_đưa>1} sang [tiền đồng]{tiền_nhận>1} ở [Ngân hàng Hồng Hà]{nơi_đổi>1} để trả nợ và thưởng Tết."
      - "[Số baht]{tiền_nhận>1} bị hải quan thu giữ được [tài xế]{người_đổi>1} [hoán đổi]{Đổi_ngoại_tệ#1} từ [900 triệu đồng]{tiền_đưa>1} tại [một sạp gần cửa khẩu Lao Bảo]{nơi_đổi>1}, theo lời khai sau khi bị bắt."
      - "Vừa về nước sau năm năm làm việc ở Hàn Quốc, [chị Vũ Thị Nga]{người_đổi>1} [chuyển]{Đổi_ngoại_tệ#1} [60 triệu won]{tiền_đưa>1} sang [tiền Việt]{tiền_nhận>1} theo giá [18,2 đồng mỗi won]{tỷ_giá>1} rồi mở quán ăn."
  Gửi_tiết_kiệm:
    description: Khách bỏ tiền vào ngân hàng để hưởng lãi.
    roles:
      khách_hàng: chủ của khoản tiền
      ngân_hàng: nơi giữ tiền
      số_tiền: tiền gốc
      lãi_suất: mức lãi được hưởng
      kỳ_hạn: gửi trong bao lâu
    examples:
      - "[Kent County Council]{khách_hàng>1} [deposited]{Gửi_tiết_kiệm#1} [£15 million]{số_tiền>1} with [Nordhavn Credit]{ngân_hàng>1} for [two years]{kỳ_hạn>1} at [6.1%]{lãi_suất>1}, only weeks before the Icelandic lender collapsed."
      - "After selling her bakery, where the flood had deposited a foot of mud, [Joan Pruitt]{khách_hàng>1} [put]{Gửi_tiết_kiệm#1} [$220,000]{số_tiền>1} into a [five-year]{kỳ_hạn>1} savings account at [Sierra Valley Bank]{ngân_hàng>1}."
      - "[Savers]{khách_hàng>1} who [lock away]{Gửi_tiết_kiệm#1:possible} [at least £1,000]{số_tiền>1} for [18 months]{kỳ_hạn>1} will earn [4.8%]{lãi_suất>1}, [Penrose Bank]{ngân_hàng>1} said as it launched the account on Monday."
      - "[The prize money]{số_tiền>1} was [parked]{Gửi_tiết_kiệm#1} in [a Leeds building society]{ngân_hàng>1} at [3%]{lãi_suất>1} by [the 19-year-old]{khách_hàng>1}, who won the world darts title in January."
      - "赶在利率下调前，[退休教师赵阿姨]{khách_hàng>1}把[40万元]{số_tiền>1}[存入]{Gửi_tiết_kiệm#1}[越州农商行]{ngân_hàng>1}，期限[三年]{kỳ_hạn>1}，年利率[2.6%]{lãi_suất>1}。"
      - "[晴川电器]{khách_hàng>1}在[港联银行]{ngân_hàng>1}[存]{Gửi_tiết_kiệm#1}的[5亿元]{số_tiền>1}被一名支行行长挪用，警方已将其逮捕，并调取了存在服务器里的监控录像。"
      - "法院查明，[被告人]{khách_hàng>1}根本没有将[村民的230万元]{số_tiền>1}[存进]{Gửi_tiết_kiệm#1:negated}[信用社]{ngân_hàng>1}，而是用于赌博，遂判处其有期徒刑十一年。"
      - "冲着[4.5%]{lãi_suất>1}的利息，[不少深圳市民]{khách_hàng>1}周末乘高铁赴港，在[港联银行]{ngân_hàng>1}办理[六个月]{kỳ_hạn>1}的[定存]{Gửi_tiết_kiệm#1}。"
      - "Bán xong mảnh đất ở Long An, [ông Lâm Văn Sáu]{khách_hàng>1} [gửi tiết kiệm]{Gửi_tiết_kiệm#1} [3 tỷ đồng]{số_tiền>1} tại [Ngân hàng Trung Du]{ngân_hàng>1}, kỳ hạn [13 tháng]{kỳ_hạn>1}, lãi [5,9% một năm]{lãi_suất>1}."
      - "[Khoản 46 tỷ đồng]{số_tiền>1} mà [bà Ngô Thanh Yến]{khách_hàng>1} [gửi]{Gửi_tiết_kiệm#1} ở [Ngân hàng Đại Tín Phát]{ngân_hàng>1} đã bị nhân viên chiếm đoạt, và bà vừa gửi đơn khởi kiện ra tòa."
      - "[Ngân hàng Hồng Hà]{ngân_hàng>1} trả lãi [7,2%]{lãi_suất>1} cho [500 tỷ đồng]{số_tiền>1} được [Cảng Đông Hải]{khách_hàng>1} [ký gửi]{Gửi_tiết_kiệm#1} trong [hai năm]{kỳ_hạn>1}, theo hợp đồng ký hồi tháng 3."
      - "Sau khi giá vàng giảm mạnh, [vợ chồng chị Hạnh]{khách_hàng>1} quyết định không mua thêm mà đã [mở sổ tiết kiệm]{Gửi_tiết_kiệm#1} [200 triệu đồng]{số_tiền>1}, kỳ hạn [sáu tháng]{kỳ_hạn>1}."
