types:
  RatingUpgrade:
    description: An agency or a broker gives a company, a country or a security a better rating.
    roles:
      rater: the agency or broker that decides
      rated: whose rating improves
      old_rating: the grade held before
      new_rating: the grade given now
    examples:
      - "[Calder Ratings]{rater>1} [upgraded]{RatingUpgrade#1} [Norvik Shipping]{rated>1} to [BBB]{new_rating>1} from [BB+]{old_rating>1} on Tuesday, after the company sold nine tankers and spent part of the proceeds upgrading the engines of the rest."
      - "Shares in [Pelham Foods]{rated>1} jumped 7% following an [upgrade]{RatingUpgrade#1} from [hold]{old_rating>1} to [buy]{new_rating>1} by [Ashby Securities]{rater>1,2}, which also [cut]{RatingDowngrade#2} [rival Dunmore Bakeries]{rated>2} to [sell]{new_rating>2}."
      - "[Uruguay]{rated>1} could be [raised]{RatingUpgrade#1:possible} to [A-]{new_rating>1} within a year if parliament passes the pension bill and the government raises fuel duty, an economist in Montevideo said."
      - "Three years after it emerged from bankruptcy, [the Ohio steelmaker]{rated>1} was [lifted]{RatingUpgrade#1} out of [junk status]{old_rating>1} by [Whitlock Credit]{rater>1}, and promptly hired banks to sell $600 million of bonds."
      - "[中衡资信]{rater>1}6月12日将[皖江港务集团]{rated>1}的主体信用等级由[AA]{old_rating>1}[上调]{RatingUpgrade#1}至[AA+]{new_rating>1}，此前该集团收购了两座码头，并上调了集装箱装卸费。"
      - "获[瑞桥证券]{rater>1}[调高]{RatingUpgrade#1}评级至“[买入]{new_rating>1}”后，[澜海乳业]{rated>1}周三早盘一度大涨9%，公司当天还宣布任命新的财务总监。"
      - "尽管[西岭水泥]{rated>1}提前偿还了12亿元贷款，[鼎信评级]{rater>1}并未[调升]{RatingUpgrade#1:negated}其目前的[BB]{old_rating>1}评级，理由是监管部门对该公司的调查仍在进行。"
      - "从“[中性]{old_rating>1}”[升]{RatingUpgrade#1}至“[跑赢行业]{new_rating>1}”，[汇川源证券]{rater>1}对[恒岳机械]{rated>1}的态度在一个月内转向，原因是后者刚在印尼签下一笔大单。"
      - "[Hãng xếp hạng Việt Tín]{rater>1} vừa [nâng]{RatingUpgrade#1} bậc tín nhiệm của [Ngân hàng Hồng Hà]{rated>1} từ [B+]{old_rating>1} lên [BB-]{new_rating>1}, ít tuần sau khi nhà băng này nâng lãi suất huy động và thay tổng giám đốc."
      - "Được [Calder Ratings]{rater>1} [nâng hạng]{RatingUpgrade#1} lên [mức BBB]{new_rating>1} hồi tháng 4, [Điện lực Trường Sơn]{rated>1} đã vay thêm 200 triệu USD và ký hợp đồng mua tua-bin với một đối tác Đan Mạch."
      - "Cổ phiếu [Thép Nam Phong]{rated>1} tăng trần sáng nay khi khuyến nghị dành cho mã này được [Chứng khoán An Việt]{rater>1} [điều chỉnh tăng]{RatingUpgrade#1} lên [khả quan]{new_rating>1}, thay cho [mức trung lập]{old_rating>1} trước đó."
      - "Sau lần [thăng hạng]{RatingUpgrade#1} tín nhiệm từ [BB]{old_rating>1} lên [BB+]{new_rating>1}, [Cảng Đông Hải]{rated>1} lên kế hoạch phát hành 1.500 tỷ đồng trái phiếu và tuyển thêm 300 lao động."
  RatingDowngrade:
    description: A rating is lowered.
    roles:
      rater: who lowers the rating
      rated: the company, country or security judged
      old_rating: what it was rated earlier
      new_rating: the worse grade it now has
      notches: how many steps it drops
    examples:
      - "[Whitlock Credit]{rater>1} [cut]{RatingDowngrade#1} [Brayton Airways]{rated>1} by [two notches]{notches>1} to [B-]{new_rating>1} on Friday, a day after the carrier cut 900 jobs and its pilots voted to strike."
      - "The finance minister flew to Washington for emergency talks as traders digested [Kenya]{rated>1}'s [downgrade]{RatingDowngrade#1} from [B]{old_rating>1} to [CCC+]{new_rating>1} by [Calder Ratings]{rater>1}."
      - "Once rated [AA]{old_rating>1}, [the water company's bonds]{rated>1} were [slashed]{RatingDowngrade#1} [five levels]{notches>1} to [BBB]{new_rating>1} after regulators fined it £80 million for discharging sewage into the Severn."
      - "[Ashby Securities]{rater>1} stopped short of [lowering]{RatingDowngrade#1:negated} [Tarn Logistics]{rated>1} to [underweight]{new_rating>1}, even though a storm, since downgraded to a tropical depression, flooded two of the group's Florida depots."
      - "因一笔5亿元中期票据未能按期兑付，[华屿置业]{rated>1}的主体评级被[鼎信评级]{rater>1}连[降]{RatingDowngrade#1}[三级]{notches>1}，由[AA]{old_rating>1}变为[A]{new_rating>1}，公司总裁已于上周辞职。"
      - "[瑞桥证券]{rater>1}周一把[星湾汽车]{rated>1}[下调]{RatingDowngrade#1}至“[减持]{new_rating>1}”，原评级为“[持有]{old_rating>1}”，报告提到该车企年内已三次下调售价，并关闭了一座工厂。"
      - "[中衡资信]{rater>1}警告，若[黔岭交投]{rated>1}在年底前仍无法完成资产出售，将[调降]{RatingDowngrade#1:possible}其信用等级[一至两档]{notches>1}，消息传出后相关债券价格大跌。"
      - "[“21盛泽债”]{rated>1}遭[降级]{RatingDowngrade#1}至[CCC]{new_rating>1}的第二天，十余名债权人赶到苏州与发行人谈判，其中两家已向法院提起诉讼。"
      - "[Địa ốc Phú Gia Khang]{rated>1} bị [Việt Tín]{rater>1} [hạ]{RatingDowngrade#1} [hai bậc]{notches>1} tín nhiệm, xuống [B-]{new_rating>1} từ [B+]{old_rating>1}, sau khi chủ tịch công ty bị bắt và doanh nghiệp phải hạ giá hàng trăm căn hộ."
      - "[Calder Ratings]{rater>1} hôm qua [đánh tụt]{RatingDowngrade#1} xếp hạng của [Bolivia]{rated>1} về [mức CCC]{new_rating>1}, trong bối cảnh dự trữ ngoại hối giảm mạnh và tài xế xe tải biểu tình ở nhiều thành phố."
      - "Việc [Chứng khoán An Việt]{rater>1} [giảm]{RatingDowngrade#1} khuyến nghị đối với [cổ phiếu Dệt Thành Nam]{rated>1} từ [mua]{old_rating>1} xuống [nắm giữ]{new_rating>1} diễn ra chỉ ba ngày sau vụ cháy kho sợi của doanh nghiệp này."
      - "Từng được xếp [hạng A]{old_rating>1}, [Tài chính Đại Lộc]{rated>1} vừa [rớt hạng]{RatingDowngrade#1} [ba nấc]{notches>1} trong đánh giá của [Whitlock Credit]{rater>1} vì nợ xấu tăng nhanh, buộc hội đồng quản trị phải họp bất thường."
  StockSplit:
    description: A company divides each of its shares into several. Merging shares into fewer does not count.
    roles:
      Company: whose shares are divided
      Ratio: how many new shares for each old one
      Count_Before: number of shares beforehand
      Count_After: number of shares afterwards
      Effective_Date: when it takes effect
    examples:
      - "[Lumen Robotics]{Company>1} [split]{StockSplit#1} its stock [ten-for-one]{Ratio>1} on [Monday]{Effective_Date>1}, after the price tripled in a year, although the board remains split over who should replace the retiring chairman."
      - "A [four-for-one]{Ratio>1} [subdivision]{StockSplit#1} left [Garrow Distillers]{Company>1} with [200 million shares]{Count_After>1}, up from [50 million]{Count_Before>1}, the company said as it opened a visitor centre on Islay."
      - "Directors of [Kestrel Software]{Company>1}, who met in Austin last week, want to [subdivide]{StockSplit#1:possible} its [12 million shares]{Count_Before>1} into [60 million]{Count_After>1} on [1 July]{Effective_Date>1} to attract small savers."
      - "Trading volume has doubled since [March]{Effective_Date>1}, when each [Orrin Motors]{Company>1} share was [divided]{StockSplit#1} into [three]{Ratio>1} and the carmaker unveiled its first electric pickup."
      - "[云杉科技]{Company>1}于[5月20日]{Effective_Date>1}按[1比5]{Ratio>1}的比例[拆股]{StockSplit#1}，总股本由[8000万股]{Count_Before>1}变为[4亿股]{Count_After>1}，当天股价收涨3%。"
      - "完成股份[拆细]{StockSplit#1}后，[港岛茶业]{Company>1}已发行股份达到[12亿股]{Count_After>1}，而此前仅有[3亿股]{Count_Before>1}；公司同时把年度销售任务拆细到各门店，并撤换了两名区域经理。"
      - "[岭南酒业]{Company>1}董事长在股东大会上表示，公司[今年]{Effective_Date>1}不会进行股票[分割]{StockSplit#1:negated}，眼下的重点是完成对一家贵州酒厂的收购。"
      - "[本周一]{Effective_Date>1}，[一股变十股]{Ratio>1}的股票[拆分]{StockSplit#1}正式生效，[芯澜半导体]{Company>1}随即吸引大批散户涌入，成交额较上周五放大近两倍。"
      - "[Ngày 10/6]{Effective_Date>1}, [hãng chip Lumen]{Company>1} đã [chia tách]{StockSplit#1} cổ phiếu theo [tỷ lệ 1:10]{Ratio>1}, sau khi thị giá vượt 1.000 USD và công ty ra mắt dòng vi xử lý mới."
      - "Lượng cổ phiếu lưu hành của [Dược Bảo Châu]{Company>1} lên [90 triệu đơn vị]{Count_After>1} từ [30 triệu]{Count_Before>1} nhờ đợt [tách]{StockSplit#1} cổ phiếu [hồi tháng 3]{Effective_Date>1}, cùng thời điểm công ty tách chức danh chủ tịch khỏi tổng giám đốc."
      - "Với [tỷ lệ một thành bốn]{Ratio>1}, [25 triệu cổ phiếu]{Count_Before>1} của [Sữa Ba Vì Xanh]{Company>1} được [chia nhỏ]{StockSplit#1} vào [tuần trước]{Effective_Date>1}, giúp thanh khoản tăng gấp đôi dù thị trường chung đi xuống."
      - "[Tập đoàn trò chơi Hoshino]{Company>1} vừa [xé nhỏ]{StockSplit#1} cổ phiếu theo [tỷ lệ 1:3]{Ratio>1} để hút nhà đầu tư trẻ, đồng thời bổ nhiệm một cựu lãnh đạo ngân hàng làm giám đốc tài chính."
  SpinOff:
    description: A group separates one of its businesses so that it stands as a company of its own.
    roles:
      parent: the group that lets the business go
      unit: the business that is separated
      new_company: the name it trades under afterwards
      retained_stake: the share that the parent keeps
    examples:
      - "[Hadley Industries]{parent>1} has [spun off]{SpinOff#1} [its paints division]{unit>1} as [Corvane Coatings]{new_company>1}, keeping [19.9%]{retained_stake>1}, eighteen months after an activist fund sued the board and forced out the chief executive."
      - "[Brightwell Health]{new_company>1}, the product of last year's [demerger]{SpinOff#1} of [the pharmacy chain]{unit>1} from [Marlowe Group]{parent>1}, closed 40 branches on Monday and warned that more would follow."
      - "[The broadcaster]{parent>1} has abandoned plans to [hive off]{SpinOff#1:negated} [its studios]{unit>1}, it said on Thursday, as it commissioned a spin-off of its best-known police drama and hired a new head of sport."
      - "[The battery business]{unit>1 công_ty>2} was [carved out]{SpinOff#1} of [Tessaro Motors]{parent>1}, which still owns [55%]{retained_stake>1}, and was [valued]{Định_giá_doanh_nghiệp#2} by [bankers]{bên_định_giá>2} at [€4 billion]{giá_trị_mới>2} before a fire gutted its Turin plant."
      - "[东骏集团]{parent>1}已将[旗下物流板块]{unit>1}[分拆]{SpinOff#1}为[骏达供应链]{new_company>1}，自身保留[51%的股权]{retained_stake>1}，并任命原副总裁陆明远出任新公司董事长。"
      - "[晴川云]{new_company>1}的前身是[晴川电器]{parent>1}的[软件事业部]{unit>1}，去年[独立]{SpinOff#1}出来后已完成两轮融资，上月又聘请了三名独立董事。"
      - "知情人士称，[海岳医药]{parent>1}正考虑[剥离]{SpinOff#1:possible}[疫苗业务]{unit>1}使其单独运营，仅持有[约三成股份]{retained_stake>1}，受此消息影响，公司股价午后上涨6%。"
      - "经过历时两年的[分立]{SpinOff#1}，[化纤业务]{unit>1}正式脱离[鲁源石化]{parent>1}，以[源锦新材]{new_company>1}的名义运营，随之转岗的1200名员工重新签订了劳动合同。"
      - "[Tập đoàn Thiên Lộc]{parent>1} đã [tách]{SpinOff#1} [mảng chăn nuôi]{unit>1} thành [Công ty Lộc Farm]{new_company>1} và chỉ giữ [36% vốn]{retained_stake>1}, sau khi dịch tả lợn châu Phi bùng phát tại ba trang trại."
      - "[Ví Sen]{new_company>1}, vốn là [bộ phận thanh toán]{unit>1} được [tách riêng]{SpinOff#1} khỏi [Viễn thông Đông Dương]{parent>1} năm ngoái, vừa gọi vốn thành công 40 triệu USD và mở văn phòng tại Đà Nẵng."
      - "Hoàn tất [chia tách]{SpinOff#1} [khối khách sạn]{unit>1} vào cuối quý II, [Du lịch Hải Vân]{parent>1} còn nắm [20% cổ phần]{retained_stake>1} và cắt giảm 150 nhân sự, đúng lúc địa phương bàn chuyện chia tách địa giới hai xã ven biển."
      - "[Chuỗi nhà thuốc]{unit>1} chính thức [ra riêng]{SpinOff#1} với tên [An Tâm Pharma]{new_company>1}, rời [công ty mẹ Bách Hợp]{parent>1} chỉ một tháng sau khi nhà sáng lập tập đoàn từ nhiệm."
  DebtRescheduling:
    description: Lenders let a borrower repay later than was agreed.
    roles:
      borrower: who owes the money
      lender: who agrees to wait
      debt: the loan, bonds or sum owed
      original_due: when it first fell due
      new_due: the later repayment date
      extra_time: how much longer is allowed
    examples:
      - "[Six banks]{lender>1} have [extended]{DebtRescheduling#1} [a £300 million loan]{debt>1} to [Fenwick Cinemas]{borrower>1} by [two years]{extra_time>1}, to [June 2028]{new_due>1}, after the chain shut 14 sites and extended opening hours at the rest."
      - "[Bonds]{debt>1} that [Altamar Cruises]{borrower>1} was due to repay in [March]{original_due>1} were [rolled over]{DebtRescheduling#1} until [December]{new_due>1} by [their holders]{lender>1}, hours before the company's founder resigned."
      - "[Creditors]{lender>1} refused to [reschedule]{DebtRescheduling#1:negated} [the $1.2 billion]{debt>1} owed by [Kabwe Power]{borrower>1} on [30 September]{original_due>1}, prompting [Calder Ratings]{rater>2} to [downgrade]{RatingDowngrade#2} [the utility]{rated>2} to [CC]{new_rating>2}."
      - "Thanks to an [18-month]{extra_time>1} [deferral]{DebtRescheduling#1} of [its mortgage payments]{debt>1}, granted by [Penrose Bank]{lender>1} after the floods, [the Carlisle hotel group]{borrower>1} has rehired most of the staff it laid off."
      - "经[债券持有人]{lender>1}投票同意，[融川地产]{borrower>1}原定[今年8月]{original_due>1}到期的[23亿元公司债]{debt>1}[展期]{DebtRescheduling#1}[三年]{extra_time>1}，公司同时出售了位于成都的两座商场。"
      - "台风过后，[闽海农商银行]{lender>1}把[47家水产企业]{borrower>1}的[贷款]{debt>1}[延期]{DebtRescheduling#1}至[明年6月底]{new_due>1}，原定本周开幕的渔业博览会也宣布延期。"
      - "[泰禹钢铁]{borrower>1}正与[银团]{lender>1}谈判，希望将[一笔4亿美元借款]{debt>1}的还款日从[11月15日]{original_due>1}[推迟]{DebtRescheduling#1:possible}到[2027年初]{new_due>1}，该公司上月已关停两座高炉。"
      - "[两家信托公司]{lender>1}给予的[六个月]{extra_time>1}[宽限]{DebtRescheduling#1}，让背负[9亿元债务]{debt>1}的[锦麟文旅]{borrower>1}暂时躲过破产，但其实际控制人仍在接受警方调查。"
      - "[Các trái chủ]{lender>1} đã đồng ý [gia hạn]{DebtRescheduling#1} [lô trái phiếu 1.200 tỷ đồng]{debt>1} của [Địa ốc Nam Sài Gòn Xanh]{borrower>1} thêm [24 tháng]{extra_time>1}, trong khi công ty cũng vừa gia hạn hợp đồng với tổng giám đốc."
      - "Sau bão, [Thủy sản Vân Đồn Xanh]{borrower>1} được [Ngân hàng Hồng Hà]{lender>1} [giãn nợ]{DebtRescheduling#1} đến [hết năm 2026]{new_due>1} đối với [khoản vay 85 tỷ đồng]{debt>1}, do hàng trăm lồng bè bị sóng đánh hỏng."
      - "Lẽ ra phải trả vào [ngày 30/6]{original_due>1}, [khoản nợ 50 triệu USD]{debt>1} của [Hàng không Sao Việt]{borrower>1} đã được [lùi hạn]{DebtRescheduling#1} sang [tháng 3 năm sau]{new_due>1}, hãng cho biết khi khai trương đường bay đi Busan."
      - "[Ba ngân hàng]{lender>1} vừa [cơ cấu lại]{DebtRescheduling#1} thời hạn trả [gần 900 tỷ đồng]{debt>1} cho [Xi măng Tam Điệp Sơn]{borrower>1}, cho thêm [ba năm]{extra_time>1}, sau khi doanh nghiệp đóng cửa một dây chuyền và sa thải 200 công nhân."
  BidRejection:
    description: The target of a takeover turns the offer down.
    roles:
      target: the company or board that says no
      suitor: who wanted to buy it
      total_value: what the whole offer was worth
      price_per_share: what was offered for each share
    examples:
      - "[Thornbury Insurance]{target>1} [rebuffed]{BidRejection#1} a [£2.1 billion]{total_value>1} approach from [Valmont Capital]{suitor>1} on Wednesday, calling [the 340p a share]{price_per_share>1} derisory, and its stock closed 12% higher."
      - "[Redgate Mining]{suitor>1}'s offer of [$18]{price_per_share>1} a share was [spurned]{BidRejection#1} by [the Yukon Copper board]{target>1} in the same week that a judge rejected the bidder's appeal against a pollution fine."
      - "[Osprey Telecom]{target>1} is expected to [turn down]{BidRejection#1:possible} the [€9 billion]{total_value>1} proposal from [a Gulf consortium]{suitor>1} when directors meet in Dublin on Sunday, two people close to the talks said."
      - "Stung by a second [rejection]{BidRejection#1} from [Linley Stores]{target>1}, [the Canadian grocer]{suitor>1} dismissed its advisers and bought a smaller chain in Scotland instead."
      - "[嘉禾源食品董事会]{target>1}周二[拒绝]{BidRejection#1}了[远洲资本]{suitor>1}[每股12.5港元]{price_per_share>1}、总额[68亿港元]{total_value>1}的收购要约，公司股价随后下跌4%，远洲方面拒绝置评。"
      - "[北辰重机]{suitor>1}开出的[30亿元]{total_value>1}收购价遭[德国机床厂商克劳森]{target>1}[回绝]{BidRejection#1}，该厂工人此前曾两度罢工，要求管理层保住本地岗位。"
      - "[蓝湖生物]{target>1}澄清，公司并未[否决]{BidRejection#1:negated}[康岱制药]{suitor>1}提出的[每股45元]{price_per_share>1}收购方案，双方上周还在上海举行了会谈。"
      - "三次上门求购均被[婉拒]{BidRejection#1}后，[鹏程出行]{suitor>1}放弃了[小鹿租车]{target>1}，转而投资5亿元自建车队，并从对方挖来一名副总裁。"
      - "[Hội đồng quản trị Bia Hương Giang]{target>1} đã [từ chối]{BidRejection#1} đề nghị thâu tóm trị giá [4.500 tỷ đồng]{total_value>1} của [Tập đoàn Siam Delta]{suitor>1}, tương đương [62.000 đồng]{price_per_share>1} mỗi cổ phiếu, khiến thị giá giảm sàn."
      - "Lời chào mua [27 USD]{price_per_share>1} một cổ phiếu mà [quỹ Valmont]{suitor>1} đưa ra bị [hãng đồ chơi Bixby]{target>1} [bác bỏ]{BidRejection#1} hôm qua, cùng ngày hãng bác bỏ tin đồn đóng cửa nhà máy ở Mexico."
      - "Từng [khước từ]{BidRejection#1} [120 triệu USD]{total_value>1} từ [một tập đoàn Hàn Quốc]{suitor>1} muốn mua đứt công ty, [Bánh kẹo Tràng Tiền Mới]{target>1} nay phải bán bớt nhà xưởng và cho 400 công nhân nghỉ việc."
      - "[Nhựa Đồng Tâm Phát]{target>1} [lắc đầu]{BidRejection#1} trước đề nghị mua lại của [đối thủ Thái Lan]{suitor>1}, rồi ký ngay hợp đồng vay 700 tỷ đồng với hai ngân hàng trong nước."
  对外担保:
    description: 一方为另一方的债务作保，承诺对方还不上时代为偿还。
    roles:
      担保方: 出面作保的一方
      被担保方: 借钱并得到担保的一方
      债权人: 放款的银行或机构
      担保金额: 担保的数额
    examples:
      - "[Marlowe Group]{担保方>1} has [guaranteed]{对外担保#1} [£45 million]{担保金额>1} that [its Polish subsidiary]{被担保方>1} borrowed from [Penrose Bank]{债权人>1}, though it told striking warehouse staff that no job was guaranteed."
      - "[The shipyard]{被担保方>1}'s loan from [Nordhavn Credit]{债权人>1} is [backed]{对外担保#1} by [the Finnish government]{担保方>1} for [up to €200 million]{担保金额>1}, according to papers filed after a crane collapsed there in May."
      - "[Hadley Industries]{担保方>1} declined to [stand surety]{对外担保#1:negated} for [the joint venture]{被担保方>1}, so [the lenders]{债权人>1} walked away, and the Teesside plant closed with the loss of 310 jobs."
      - "Auditors uncovered a [$70 million]{担保金额>1} [guarantee]{对外担保#1} given to [Sable Trust]{债权人>1} by [the listed company]{担保方>1} on behalf of [its chairman's property firm]{被担保方>1}, and police arrested him a week later."
      - "[宏泽环保]{担保方>1}公告称，已为[全资子公司宏泽水务]{被担保方>1}向[江淮商业银行]{债权人>1}申请的贷款提供[3.2亿元]{担保金额>1}连带责任[担保]{对外担保#1}，该子公司上月刚中标合肥一座污水处理厂。"
      - "[永昌纺织]{被担保方>1}欠[越州农商行]{债权人>1}的[8000万元]{担保金额>1}由[同镇的金梭印染]{担保方>1}[作保]{对外担保#1}，永昌破产后，银行将两家企业一并告上法庭。"
      - "[川岳能源]{担保方>1}拟为[参股的风电公司]{被担保方>1}提供[不超过6亿元]{担保金额>1}的连带责任[保证]{对外担保#1:possible}，新任董事长在会上表示，将保证项目年内投产。"
      - "在[省再担保集团]{担保方>1}的[增信]{对外担保#1}支持下，[果链企业晶拓光电]{被担保方>1}从[两家城商行]{债权人>1}借到了钱，随即招聘工人500名。"
      - "[Tập đoàn Thiên Lộc]{担保方>1} đã [bảo lãnh]{对外担保#1} [600 tỷ đồng]{担保金额>1} cho [công ty con Lộc Điền]{被担保方>1} vay tại [Ngân hàng Hồng Hà]{债权人>1}, trong khi cựu kế toán trưởng vừa được gia đình bảo lãnh tại ngoại."
      - "Khoản vay của [Nhiệt điện Sông Hậu Mới]{被担保方>1} từ [một nhóm ngân hàng Nhật Bản]{债权人>1} được [Chính phủ]{担保方>1} [đứng ra bảo đảm]{对外担保#1} tới [400 triệu USD]{担保金额>1}, theo kết luận thanh tra công bố chiều qua."
      - "Vì [cam kết trả nợ thay]{对外担保#1} [150 tỷ đồng]{担保金额>1} cho [doanh nghiệp của em trai]{被担保方>1}, [ông Đỗ Thế Vịnh]{担保方>1} bị [Ngân hàng Việt Á Châu]{债权人>1} khởi kiện và phải rời ghế chủ tịch."
      - "Nhờ [Quỹ tín dụng tỉnh]{担保方>1} nhận [bảo lãnh]{对外担保#1}, [hợp tác xã chè Tân Lập]{被担保方>1} đã vay được vốn của [Ngân hàng Trung Du]{债权人>1} và mua hai dây chuyền sấy thay cho số máy hỏng trong trận lũ."
  债转股:
    description: 债权被换成欠债企业的股权
    roles:
      债权人: 由债主变成股东的一方
      债务企业: 原先欠债的公司
      债务金额: 被转换的债务数额
      持股比例: 换得的股权占比
      转股价: 每股作价多少
    examples:
      - "[Bondholders]{债权人>1} [swapped]{债转股#1} [$850 million]{债务金额>1} of debt for [92%]{持股比例>1} of [Altamar Cruises]{债务企业>1} on Monday, ousted the chief executive and swapped the Miami head office for a cheaper one in Tampa."
      - "At [14p]{转股价>1} a share, the [conversion]{债转股#1} of [£60 million of loans]{债务金额>1} left [Penrose Bank]{债权人>1} with [a third]{持股比例>1} of [Fenwick Cinemas]{债务企业>1}, whose stock fell sharply at the open."
      - "[Norvik Shipping]{债务企业>1} will file for insolvency unless [its suppliers]{债权人>1} agree to [equitise]{债转股#1:possible} [€110 million]{债务金额>1} in unpaid bills, the company's lawyer told a hearing in Oslo."
      - "[The state development fund]{债权人>1} has owned [41%]{持股比例>1} of [the smelter]{债务企业>1} since a [debt-for-equity swap]{债转股#1} in 2019, the year an explosion there killed four workers."
      - "[五家银行]{债权人>1}对[北钢重工]{债务企业>1}实施[债转股]{债转股#1}，涉及[债务120亿元]{债务金额>1}，合计取得[34%的股权]{持股比例>1}，公司随后改选了董事会。"
      - "按[每股6.8元]{转股价>1}计算，[华澜资产]{债权人>1}持有的[15亿元债权]{债务金额>1}已全部[转为]{债转股#1}[辽海化工]{债务企业>1}股份，该公司的老厂区则在停产后转为文创园。"
      - "由于[供应商]{债权人>1}集体反对，[天骐汽车]{债务企业>1}以[每股2元]{转股价>1}[以股抵债]{债转股#1:negated}的方案最终落空，法院上周裁定公司破产清算。"
      - "[桂岭糖业]{债务企业>1}所欠的[7亿元]{债务金额>1}完成[转股]{债转股#1}后，[南疆信托]{债权人>1}以[28%]{持股比例>1}的比例成为第二大股东，并派人出任财务总监。"
      - "[Gỗ Trường Phát]{债务企业>1} vừa [hoán đổi]{债转股#1} [480 tỷ đồng nợ]{债务金额>1} của [ba chủ nợ]{债权人>1} thành cổ phiếu với giá [10.000 đồng]{转股价>1} mỗi đơn vị, ít ngày sau khi miễn nhiệm tổng giám đốc."
      - "[Ngân hàng Trung Du]{债权人>1} nắm [11% vốn]{持股比例>1} [Cảng Nghi Hải]{债务企业>1} sau khi [chuyển đổi]{债转股#1} [khoản cho vay 300 tỷ đồng]{债务金额>1} thành cổ phần, và đã rót thêm tiền cho chương trình chuyển đổi số của cảng."
      - "Thương vụ [cấn trừ nợ]{债转股#1} bằng cổ phiếu giá [12.500 đồng]{转股价>1} đưa [các nhà thầu phụ]{债权人>1} thành chủ sở hữu [gần 15%]{持股比例>1} [Xây dựng Hòa Lâm]{债务企业>1}, và hai đơn vị trong số đó đã rút đơn kiện."
      - "[Toàn bộ 70 triệu USD]{债务金额>1} mà [Nông nghiệp Cao Nguyên]{债务企业>1} vay đã được [quỹ Northgate]{债权人>1} [chuyển thành]{债转股#1} vốn góp hồi tháng 5, giữa lúc hạn hán làm sản lượng cà phê giảm mạnh."
  摘牌退市:
    description: 公司股票不再在交易所挂牌，主动或被迫均可。临时停牌不算。
    roles:
      公司: 股票被摘牌的企业
      交易所: 它离开的市场
      时间: 何时摘牌
    examples:
      - "[Quill Biotech]{公司>1} was [delisted]{摘牌退市#1} from [Nasdaq]{交易所>1} on [Friday]{时间>1}, four months after prosecutors charged its founder with fraud and its auditor resigned."
      - "[The London Stock Exchange]{交易所>1} [cancelled the listing]{摘牌退市#1} of [Ardent Gold]{公司>1} [this morning]{时间>1}, as the miner's lenders met in Accra to appoint a receiver."
      - "[Garrow Distillers]{公司>1}, two of whose gins were delisted by a supermarket last month, said it would [leave]{摘牌退市#1:possible} [Aim]{交易所>1} in [September]{时间>1} to save on fees."
      - "Since its [2021]{时间>1} [delisting]{摘牌退市#1} in [Frankfurt]{交易所>1}, [the fashion house]{公司>1} has changed owners twice, closed its Paris flagship and hired a designer from Seoul."
      - "[7月3日]{时间>1}，[康沃农业]{公司>1}被[深交所]{交易所>1}正式[摘牌]{摘牌退市#1}，此前该公司因财务造假被罚款6000万元，旗下一家景区也被文旅部门摘牌。"
      - "[去年底]{时间>1}从[纽交所]{交易所>1}[退市]{摘牌退市#1}的[乐途网]{公司>1}，近日裁员三成，并将总部从北京迁往武汉。"
      - "股价连续三日涨停、重回1元上方后，[中嵘建设]{公司>1}没有被[上交所]{交易所>1}[终止上市]{摘牌退市#1:negated}，但证监会的调查仍未结束。"
      - "[港交所]{交易所>1}[周一]{时间>1}将停牌已满18个月的[富临珠宝]{公司>1}[除牌]{摘牌退市#1}，数十名小股东当天在中环抗议，要求追究董事责任。"
      - "[HoSE]{交易所>1} đã [hủy niêm yết]{摘牌退市#1} cổ phiếu [Khoáng sản Bắc Lâm]{公司>1} vào [ngày 5/9]{时间>1}, nửa năm sau khi chủ tịch doanh nghiệp bị khởi tố về tội thao túng thị trường."
      - "[Thủy sản Cửu An]{公司>1} [rời sàn]{摘牌退市#1} [HNX]{交易所>1} [tuần trước]{时间>1} sau 14 năm giao dịch, còn nhà sáng lập đã rời ghế chủ tịch và sang Australia định cư."
      - "Bị [Sở giao dịch Singapore]{交易所>1} [xóa tên]{摘牌退市#1} [hồi tháng 2]{时间>1}, [hãng tàu Meridian Star]{公司>1} tiếp tục bán ba tàu hàng và nộp đơn xin phá sản."
      - "[Năm ngoái]{时间>1}, [12 doanh nghiệp]{公司>1} đã tự nguyện [rút niêm yết]{摘牌退市#1}, trong đó bốn công ty sau đó sáp nhập vào tập đoàn mẹ, theo số liệu nêu tại hội thảo sáng nay."
  Chia_cổ_tức:
    description: Doanh nghiệp quyết định chia cổ tức cho cổ đông, bằng tiền hoặc cổ phiếu.
    roles:
      doanh_nghiệp: công ty chia cổ tức
      mức_mỗi_cổ_phiếu: số tiền trên mỗi cổ phiếu
      tỷ_lệ: tỷ lệ phần trăm được chia
      tổng_tiền: tổng giá trị của cả đợt
    examples:
      - "[Thornbury Insurance]{doanh_nghiệp>1} declared a [dividend]{Chia_cổ_tức#1} of [22p]{mức_mỗi_cổ_phiếu>1} a share, worth [£96 million]{tổng_tiền>1} in all, and said its move into pet cover was paying dividends as policy numbers rose."
      - "Unions staged a walkout on Monday over the [$1.4 billion]{tổng_tiền>1} [payout]{Chia_cổ_tức#1} to shareholders, equal to [$3.10]{mức_mỗi_cổ_phiếu>1} a share, that [Orrin Motors]{doanh_nghiệp>1} approved while shutting its Dayton plant."
      - "[Brayton Airways]{doanh_nghiệp>1} has scrapped its final [dividend]{Chia_cổ_tức#1:negated} of [eight cents]{mức_mỗi_cổ_phiếu>1} a share and ordered a hiring freeze after jet fuel prices climbed by a third."
      - "A [5%]{tỷ_lệ>1} stock [distribution]{Chia_cổ_tức#1} by [Cebu Harbour Holdings]{doanh_nghiệp>1} was approved at Tuesday's annual meeting, where investors also elected two new directors."
      - "[岭南酒业]{doanh_nghiệp>1}今年每股[派息]{Chia_cổ_tức#1}[2.6元]{mức_mỗi_cổ_phiếu>1}，合计[31亿元]{tổng_tiền>1}，股东大会同日还选举产生了新一届监事会。"
      - "[18亿元]{tổng_tiền>1}现金[分红]{Chia_cổ_tức#1}落地当天，[皖江港务集团]{doanh_nghiệp>1}股价上涨5%，其参股的保险公司则推出了一款分红型寿险。"
      - "[云杉科技]{doanh_nghiệp>1}董事会提议按[30%]{tỷ_lệ>1}的比例[送红股]{Chia_cổ_tức#1:possible}，方案尚待表决，公司上周刚与一家日本厂商签署供货协议。"
      - "以[每股0.45港元]{mức_mỗi_cổ_phiếu>1}的标准[派现]{Chia_cổ_tức#1}之后，[港岛茶业]{doanh_nghiệp>1}账上现金所剩无几，不得不向银行借款2亿港元。"
      - "[Sữa Ba Vì Xanh]{doanh_nghiệp>1} chốt [chia cổ tức]{Chia_cổ_tức#1} tiền mặt [25%]{tỷ_lệ>1}, tức [2.500 đồng]{mức_mỗi_cổ_phiếu>1} mỗi cổ phiếu, tổng cộng [310 tỷ đồng]{tổng_tiền>1}, tại đại hội bầu bà Lê Thu Hằng làm chủ tịch."
      - "[Hơn 1.000 tỷ đồng]{tổng_tiền>1} đã được [Cảng Đông Hải]{doanh_nghiệp>1} dùng để [tạm ứng cổ tức]{Chia_cổ_tức#1} với tỷ lệ [40%]{tỷ_lệ>1}, dù một cầu cảng vừa hư hỏng nặng do tàu hàng đâm phải."
      - "[Ngân hàng Hồng Hà]{doanh_nghiệp>1} vừa [trả cổ tức]{Chia_cổ_tức#1} bằng cổ phiếu tỷ lệ [18%]{tỷ_lệ>1}, giữa lúc Quốc hội thảo luận dự luật thay đổi cách tính thuế đối với thu nhập từ cổ tức."
      - "Với [6.000 đồng]{mức_mỗi_cổ_phiếu>1} cho mỗi cổ phiếu, đợt [chi cổ tức]{Chia_cổ_tức#1} của [Dược Bảo Châu]{doanh_nghiệp>1} là cao nhất từ khi thành lập, đẩy thị giá tăng bốn phiên liên tiếp."
  Định_giá_doanh_nghiệp:
    description: Ước tính giá trị công ty
    roles:
      bên_định_giá: ai đưa ra con số
      công_ty: doanh nghiệp được định giá
      giá_trị_mới: giá trị theo lần định giá này
      giá_trị_cũ: giá trị ở lần trước đó
    examples:
      - "[Northgate Partners]{bên_định_giá>1} [valued]{Định_giá_doanh_nghiệp#1} [Pico Payments]{công_ty>1} at [$3 billion]{giá_trị_mới>1}, down from [$7.5 billion]{giá_trị_cũ>1} in 2021, weeks after the start-up laid off 400 people it had called valued colleagues."
      - "[The family brewery]{công_ty>1} was [appraised]{Định_giá_doanh_nghiệp#1} at [£38 million]{giá_trị_mới>1} by [a court-appointed accountant]{bên_định_giá>1} during the couple's divorce, the High Court heard on Thursday."
      - "[Advisers]{bên_định_giá>1} may [put a price]{Định_giá_doanh_nghiệp#1:possible} of [up to €12 billion]{giá_trị_mới>1} on [the state railway]{công_ty>1} when ministers meet next month, against [€8 billion]{giá_trị_cũ>1} last time."
      - "Two directors quit after a [valuation]{Định_giá_doanh_nghiệp#1} of [Kestrel Software]{công_ty>1} by [Ashby Securities]{bên_định_giá>1} came in at [$410 million]{giá_trị_mới>1}, barely half the earlier [$800 million]{giá_trị_cũ>1}."
      - "在本轮融资中，[投资方]{bên_định_giá>1}对[星驰机器人]{công_ty>1}[估值]{Định_giá_doanh_nghiệp#1}[90亿元]{giá_trị_mới>1}，而一年前只有[35亿元]{giá_trị_cũ>1}，业内担心整个板块的估值体系已经失真。"
      - "经[正衡资产评估公司]{bên_định_giá>1}[评估]{Định_giá_doanh_nghiệp#1}，[滇南药业]{công_ty>1}整体价值为[14.6亿元]{giá_trị_mới>1}，该厂去年发生泄漏后还接受过一次环境风险评估。"
      - "因账册在火灾中被毁，[破产管理人]{bên_định_giá>1}至今未能对[永昌纺织]{công_ty>1}[估价]{Định_giá_doanh_nghiệp#1:negated}，原定本月召开的债权人会议只好推迟。"
      - "曾值[200亿美元]{giá_trị_cũ>1}的[生鲜平台菜多多]{công_ty>1}，被[远洲资本]{bên_định_giá>1}[重估]{Định_giá_doanh_nghiệp#1}为[40亿美元]{giá_trị_mới>1}，创始人随后卸任首席执行官。"
      - "[Ví Sen]{công_ty>1} được [các quỹ ngoại]{bên_định_giá>1} [định giá]{Định_giá_doanh_nghiệp#1} [1,2 tỷ USD]{giá_trị_mới>1}, gấp ba mức [400 triệu USD]{giá_trị_cũ>1} hai năm trước, dù cách định giá phí dịch vụ của hãng đang bị thanh tra."
      - "[Công ty Thẩm định Nam Á]{bên_định_giá>1} [xác định giá trị]{Định_giá_doanh_nghiệp#1} [Hãng phim Sông Lam]{công_ty>1} chỉ [32 tỷ đồng]{giá_trị_mới>1}, khiến hàng chục nghệ sĩ gửi đơn lên bộ và cơ quan điều tra vào cuộc."
      - "Con số [5.800 tỷ đồng]{giá_trị_mới>1} được [Kiểm toán Nhà nước]{bên_định_giá>1} đưa ra khi [thẩm định giá]{Định_giá_doanh_nghiệp#1} [Tổng công ty Muối Duyên Hải]{công_ty>1}, cao hơn hẳn [4.100 tỷ đồng]{giá_trị_cũ>1} ban đầu, và một phó tổng giám đốc đã bị đình chỉ."
      - "[Chứng khoán An Việt]{bên_định_giá>1} [ước tính]{Định_giá_doanh_nghiệp#1} [chuỗi cà phê Mộc Nhiên]{công_ty>1} đáng giá [khoảng 2.000 tỷ đồng]{giá_trị_mới>1} sau khi thương hiệu này khai trương cửa hàng đầu tiên tại Tokyo."
