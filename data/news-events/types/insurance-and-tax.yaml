types:
  ClaimFiling:
    description: A policyholder asks an insurer to pay for a loss.
    roles:
      claimant: who asks to be paid
      insurer: the company asked
      loss: the damage or harm concerned
      sum: the money asked for
      count: how many claims are made
      date: when the request is made
    examples:
      - "[Homeowners]{claimant>1} have [lodged]{ClaimFiling#1} [8,400]{count>1} claims worth [$210 million]{sum>1} with [Prairie Mutual]{insurer>1} for [hail damage]{loss>1} [since Monday]{date>1}, sending its bonds lower and prompting it to fly in 200 staff."
      - "[The gallery]{claimant>1} never [claimed]{ClaimFiling#1:negated} on its policy for [the stolen bronzes]{loss>1}, its director told the court, though he claimed the alarm had been faulty."
      - "[7月3日]{date>1}，[恒丰纸业]{claimant>1}就[仓库火灾损失]{loss>1}向[安澜财险]{insurer>1}[索赔]{ClaimFiling#1}[4600万元]{sum>1}，消防部门仍在调查起火原因。"
      - "台风过后，[沿海养殖户]{claimant>1}的[理赔申请]{ClaimFiling#1:possible}或将超过[3000件]{count>1}，省政府已拨款救灾。"
      - "[Chủ tàu Lê Văn Sáu]{claimant>1} [hôm 2/10]{date>1} [yêu cầu bồi thường]{ClaimFiling#1} [3,5 tỷ đồng]{sum>1} từ [Bảo hiểm Đại Dương]{insurer>1} cho [con tàu bị chìm]{loss>1}, sau khi tám thuyền viên được cứu."
      - "Chỉ [trong ba ngày]{date>1}, [các chủ xe]{claimant>1} đã [nộp]{ClaimFiling#1} [620]{count>1} hồ sơ đòi bảo hiểm vì [ngập nước]{loss>1}, còn các gara đồng loạt tăng giá."
  ClaimDenial:
    description: An insurer refuses to pay a claim.
    roles:
      firm: the insurance company that refuses
      handler: the individual employee who makes the decision
      insured: who goes unpaid
      amt: the money refused
      pct: the share of claims refused, as a percentage
      basis: the reason given
    examples:
      - "[Corbel Health]{firm>1} [turned down]{ClaimDenial#1} [31%]{pct>1} of claims from [cancer patients]{insured>1}, often citing [missing paperwork]{basis>1}, according to regulators who fined it $4 million; the company denied any wrongdoing."
      - "Adjuster [Neil Farrow]{handler>1} [rejected]{ClaimDenial#1} [the widow]{insured>1}'s [£85,000]{amt>1} claim because of [an undisclosed heart condition]{basis>1}, a tribunal heard on Tuesday."
      - "[康泰人寿]{firm>1}以[未如实告知病史]{basis>1}为由[拒赔]{ClaimDenial#1}[50万元]{amt>1}，[患者陈女士]{insured>1}随后提起诉讼。"
      - "理赔经理[邵峰]{handler>1}否认曾[驳回]{ClaimDenial#1:negated}[货车司机老葛]{insured>1}的赔付申请，称材料还在审核。"
      - "Viện lý do [xe hết hạn đăng kiểm]{basis>1}, [Bảo hiểm Trường Phúc]{firm>1} [từ chối chi trả]{ClaimDenial#1} [780 triệu đồng]{amt>1} cho [anh Đặng Văn Tú]{insured>1}, người bị thương trong vụ lật xe."
      - "Luật sư cảnh báo khoảng [40%]{pct>1} hồ sơ của [tiểu thương chợ Vinh Quang]{insured>1} có thể bị [bác]{ClaimDenial#1:possible} do [thiếu hóa đơn]{basis>1} sau vụ cháy."
  Reinsurance:
    description: An insurer passes part of the risk it has written to another insurer.
    roles:
      cedant: the insurer that passes on the risk
      taker: the company that takes it on
      book: the risks or policies concerned
      share: the percentage passed on
      limit: the amount of cover, in money
      start: when the cover begins
    examples:
      - "[Gulfline Insurance]{cedant>1} [ceded]{Reinsurance#1} [40%]{share>1} of [its Florida home policies]{book>1} to [Alpen Re]{taker>1} from [1 June]{start>1}, securing [$750 million]{limit>1} of cover, after quarterly profit fell 22%."
      - "[Meridian Re]{taker>1} declines to [reinsure]{Reinsurance#1:negated} [Red Sea cargo risks]{book>1} as attacks mount"
      - "[华盾财险]{cedant>1}将[卫星发射风险]{book>1}的[65%]{share>1}[分保]{Reinsurance#1}给[东亚再保]{taker>1}，责任限额[12亿元]{limit>1}，火箭已运抵发射场。"
      - "知情人士称，[丰禾农险]{cedant>1}可能自[明年1月]{start>1}起向[两家欧洲公司]{taker>1}[分出]{Reinsurance#1:possible}[旱灾业务]{book>1}，该公司去年亏损严重。"
      - "[Bảo hiểm Sao Việt]{cedant>1} [nhượng tái]{Reinsurance#1} [80%]{share>1} [rủi ro của nhà máy lọc dầu]{book>1} cho [Hanse Re]{taker>1} từ [đầu năm]{start>1}, nhờ đó lợi nhuận vẫn tăng sau vụ nổ."
      - "Vừa mở chi nhánh tại Đà Nẵng, [Tổng công ty An Tín]{taker>1} [nhận tái bảo hiểm]{Reinsurance#1} [đội tàu bay]{book>1} từ [Bảo hiểm Hàng Việt]{cedant>1} với hạn mức [90 triệu USD]{limit>1}."
  TaxReturnFiling:
    description: A taxpayer submits a declaration of income to the tax authority.
    roles:
      filer: whose declaration it is
      preparer: the accountant or agent who draws it up
      office: the authority that receives it
      period: the tax year it covers
      income: the earnings declared
      filed_on: when it is submitted
    examples:
      - "[Senator Paul Renwick]{filer>1} [filed]{TaxReturnFiling#1} his [2023]{period>1} return, prepared by [Dole & Marsh]{preparer>1}, [on 14 April]{filed_on>1}, listing income of [$2.3 million]{income>1}, the same week his rival filed a defamation suit."
      - "[The boxer]{filer>1} did not [submit]{TaxReturnFiling#1:negated} returns to [the Revenue]{office>1} for [2019 to 2021]{period>1}, prosecutors said as his trial opened."
      - "[主播夏晚晴]{filer>1}于[3月12日]{filed_on>1}委托[正衡事务所]{preparer>1}向[区税务局]{office>1}[申报]{TaxReturnFiling#1}了[上年度]{period>1}收入[860万元]{income>1}，随后宣布成立工作室。"
      - "受洪灾影响，[不少个体户]{filer>1}可能要到[月底]{filed_on>1}才能[报税]{TaxReturnFiling#1:possible}，县里已派人上门清淤。"
      - "[Một lập trình viên ở Cầu Giấy]{filer>1} [hồi tháng 3]{filed_on>1} [kê khai]{TaxReturnFiling#1} thu nhập [41 tỷ đồng]{income>1} của [năm 2022]{period>1} với [Cục Thuế Hà Nội]{office>1}, nhờ bán trò chơi ra nước ngoài."
      - "[Công ty Hoa Lư]{filer>1} chưa [nộp tờ khai]{TaxReturnFiling#1:negated} thuế [quý II]{period>1} vì kế toán trưởng đột ngột nghỉ việc."
  投保:
    description: 个人或单位购买一份保险。
    roles:
      投保人: 出钱买保险的一方
      承保人: 卖出保险的公司
      标的: 受保障的人或物
      保费: 为买保险而付的钱
      保额: 出事后最多能赔的钱
      时间: 何时购买
    examples:
      - "[The Lisbon museum]{投保人>1} [insured]{投保#1} [the borrowed tapestries]{标的>1} with [Atlas Fine Art]{承保人>1} for [€60 million]{保额>1} [in May]{时间>1}, paying [€180,000]{保费>1}, before they were flown in from Vienna."
      - "[The ferry's owner]{投保人>1} had not [taken out cover]{投保#1:negated} for [the crew]{标的>1} when the vessel capsized, investigators said."
      - "[今年4月]{时间>1}，[果农孙长贵]{投保人>1}花[2400元]{保费>1}在[丰禾农险]{承保人>1}为[30亩苹果]{标的>1}[投保]{投保#1}，保额[12万元]{保额>1}，两个月后果园便遭遇冰雹。"
      - "主力门将受伤后，[俱乐部]{投保人>1}正考虑给[全体球员]{标的>1}[上保险]{投保#1:possible}。"
      - "[Tháng trước]{时间>1}, [Vận tải Hưng Long]{投保人>1} chi [900 triệu đồng]{保费>1} [mua bảo hiểm]{投保#1} của [Bảo An]{承保人>1} cho [45 xe khách]{标的>1} và mua thêm 10 xe mới."
      - "[Nghệ sĩ dương cầm Tô Lan]{投保人>1} [bảo hiểm]{投保#1} [đôi tay]{标的>1} với mức [2 triệu USD]{保额>1} trước chuyến lưu diễn"
  PolicySurrender:
    description: 投保人在保单到期前主动解除保险合同。
    roles:
      holder: 解除合同的客户
      co: 原来承保的公司
      plan: 被解除的保险产品
      back: 解除后拿回的钱
      paid: 此前累计交过的钱
      t: 解除的时间
    examples:
      - "[Retired welder Stan Kubiak]{holder>1} [cashed in]{PolicySurrender#1} [his endowment policy]{plan>1} with [Albion Life]{co>1} [in February]{t>1} and got [£9,100]{back>1}, having paid in [£14,000]{paid>1}, to fund his wife's operation."
      - "Analysts fear [savers]{holder>1} could [surrender]{PolicySurrender#1:possible} [annuities]{plan>1} sold by [Eurovia Vita]{co>1} now that its chief executive has been arrested."
      - "[市民蒋先生]{holder>1}[上月]{t>1}在[康泰人寿]{co>1}[退保]{PolicySurrender#1}，交了[18万元]{paid>1}的[分红险]{plan>1}只拿回[7万元]{back>1}，他已向监管部门投诉。"
      - "尽管丢了工作，[吴海燕]{holder>1}并没有[解除]{PolicySurrender#1:negated}[重疾险保单]{plan>1}，而是卖掉了汽车。"
      - "Đã đóng [200 triệu đồng]{paid>1}, [bà Kiều Thị Nga]{holder>1} chỉ nhận lại [46 triệu]{back>1} khi [hủy]{PolicySurrender#1} [hợp đồng nhân thọ]{plan>1} với [An Gia Life]{co>1} [hồi tháng 6]{t>1}."
      - "[Hàng nghìn khách hàng]{holder>1} [chấm dứt trước hạn]{PolicySurrender#1} [bảo hiểm liên kết đầu tư]{plan>1} [trong năm đầu]{t>1}, theo kết luận thanh tra vừa công bố."
  定损:
    description: 保险方查看受损财物并核定损失的金额。
    roles:
      查勘员: 到场核定的个人
      机构: 负责核定的保险公司或公估公司
      受损物: 被查看的财物
      核定额: 认定的损失金额
      损失率: 认定的损失百分比
      现场: 在哪里查看
    examples:
      - "[Moira Tennant]{查勘员>1} of [Crane Loss Adjusters]{机构>1} [assessed]{定损#1} the damage to [the pier]{受损物>1} in [Whitby]{现场>1} at [£2.4 million]{核定额>1}, far below the £5 million its owner has borrowed for repairs."
      - "[Prairie Mutual]{机构>1} has not yet [surveyed]{定损#1:negated} [the flattened barns]{受损物>1} because police are keeping visitors out of the tornado zone."
      - "[丰禾农险]{机构>1}查勘员[卢晓东]{查勘员>1}在[双河村]{现场>1}为[倒伏的玉米]{受损物>1}[定损]{定损#1}，认定减产[六成]{损失率>1}、损失[38万元]{核定额>1}，村民已开始排涝。"
      - "积水退去后，[安澜财险]{机构>1}或于明日到[地下车库]{现场>1}对[70辆泡水车]{受损物>1}[核损]{定损#1:possible}。"
      - "[Công ty Giám định Bắc Nam]{机构>1} [xác định thiệt hại]{定损#1} của [lô cà phê]{受损物>1} tại [cảng Cát Lái]{现场>1} là [6,2 tỷ đồng]{核定额>1}, tức [35%]{损失率>1} giá trị, sau khi container rơi xuống sông."
      - "Khi đang [giám định tổn thất]{定损#1} [chiếc xe tải]{受损物>1} ở [gara Thành Công]{现场>1}, [anh Mạc Văn Hiếu]{查勘员>1} bị chủ xe hành hung."
  退税:
    description: 税务机关把已经缴纳的税款退还给纳税人。
    roles:
      退款方: 退还税款的机关
      纳税人: 拿回税款的一方
      税种: 退的是哪种税
      金额: 退还的钱数
      户数: 拿到退款的人或企业的数量
      时间: 何时退还
    examples:
      - "[The state revenue department]{退款方>1} [refunded]{退税#1} [$96 million]{金额>1} in [income tax]{税种>1} to [310,000]{户数>1} [households]{纳税人>1} [in August]{时间>1}, after a court struck down the surcharge."
      - "[Carmaker Voltra]{纳税人>1} may [get back]{退税#1:possible} [€400 million]{金额>1} of [VAT]{税种>1} if judges uphold its appeal"
      - "[一季度]{时间>1}，[市税务局]{退款方>1}为[1200家]{户数>1}[出口企业]{纳税人>1}办理[退税]{退税#1}[9.6亿元]{金额>1}，同期全市出口增长8%。"
      - "因发票存在疑点，[鸿远木业]{纳税人>1}的[730万元]{金额>1}[增值税]{税种>1}至今未获[退还]{退税#1:negated}，公司已裁员40人。"
      - "[Cục Thuế tỉnh]{退款方>1} [tuần trước]{时间>1} [hoàn]{退税#1} [215 tỷ đồng]{金额>1} [thuế giá trị gia tăng]{税种>1} cho [18]{户数>1} [doanh nghiệp dăm gỗ]{纳税人>1}, giúp họ trả nợ ngân hàng."
      - "[Chị Ngân]{纳税人>1} được [trả lại]{退税#1} [12 triệu đồng]{金额>1} [thuế thu nhập]{税种>1} nộp thừa sau ba lần khiếu nại."
  补缴税款:
    description: A taxpayer pays tax that should have been paid in earlier years.
    roles:
      补缴人: who pays the overdue tax
      征收方: the authority that receives it
      本金: the overdue tax itself, without interest or fines
      滞纳金: the interest added for lateness
      所属期: the years for which it was owed
      缴款日: when it is finally paid
    examples:
      - "[Brewer Halden Group]{补缴人>1} [paid]{补缴税款#1} [the Danish tax agency]{征收方>1} [310 million kroner]{本金>1} in back taxes for [2016-2020]{所属期>1}, plus [42 million]{滞纳金>1} in interest, [on Monday]{缴款日>1}, and paid its shareholders nothing."
      - "[Tenor Luca Ferri]{补缴人>1} may have to [make good]{补缴税款#1:possible} [€1.1 million]{本金>1} in past taxes after inspectors searched his villa."
      - "[金岭化工]{补缴人>1}公告称，已于[6月20日]{缴款日>1}向[县税务局]{征收方>1}[补缴]{补缴税款#1}[2018至2021年]{所属期>1}税款[8500万元]{本金>1}及滞纳金[3100万元]{滞纳金>1}，股价次日下跌。"
      - "[演员柯某]{补缴人>1}未在限期内[补交]{补缴税款#1:negated}[1200万元]{本金>1}税款，案件已移送警方。"
      - "Sau thanh tra, [Bia Sông Lam]{补缴人>1} đã [nộp bổ sung]{补缴税款#1} [58 tỷ đồng]{本金>1} tiền thuế [giai đoạn 2019-2021]{所属期>1} cùng [9 tỷ]{滞纳金>1} tiền chậm nộp, và bị phạt thêm 2 tỷ."
      - "[Hôm qua]{缴款日>1}, [một chủ shop trực tuyến]{补缴人>1} đến [Chi cục Thuế quận 7]{征收方>1} [đóng bù]{补缴税款#1} [640 triệu đồng]{本金>1} thuế của [ba năm trước]{所属期>1}."
  TaxWithholding:
    description: 付款方在付钱时先扣下税款，代收款人交给税务机关。
    roles:
      扣缴方: 付钱并扣下税款的一方
      被扣方: 收入被扣税的人
      所得: 从哪笔收入里扣
      率: 扣税的百分比
      额: 扣下的钱数
    examples:
      - "[The tournament's organisers]{扣缴方>1} [withheld]{TaxWithholding#1} [30%]{率>1} of [Ana Brescu]{被扣方>1}'s [prize money]{所得>1}, or [$540,000]{额>1}, in tax after she won Sunday's final, but withheld comment on her row with the umpire."
      - "[Courier firm Zipway]{扣缴方>1} failed to [deduct]{TaxWithholding#1:negated} tax from [riders]{被扣方>1}' [wages]{所得>1} and has gone into liquidation."
      - "[出版社]{扣缴方>1}按[14%]{率>1}从[作家闻笛]{被扣方>1}的[稿酬]{所得>1}中[代扣]{TaxWithholding#1}个税[5.6万元]{额>1}，该书上月刚获得文学奖。"
      - "根据征求意见稿，[直播平台]{扣缴方>1}或须对[主播]{被扣方>1}的[打赏收入]{所得>1}[预扣税款]{TaxWithholding#1:possible}，多家平台股价走低。"
      - "[Sàn Chợ Việt]{扣缴方>1} đã [khấu trừ]{TaxWithholding#1} thuế [1,5%]{率>1} trên [doanh thu]{所得>1} của [người bán]{被扣方>1}, tổng cộng [74 tỷ đồng]{额>1}, và tăng phí vận chuyển."
      - "[Nhiều công nhân]{被扣方>1} ngừng việc khi bị [công ty]{扣缴方>1} [trừ thuế tại nguồn]{TaxWithholding#1} [10%]{率>1} vào [tiền thưởng Tết]{所得>1}."
  变更受益人:
    description: 保单持有人把领取保险金的人换成另一个人。
    roles:
      甲: 提出更换的保单持有人
      旧: 原先有权领钱的人
      新: 更换后有权领钱的人
      单: 涉及的保险
      日: 更换的时间
    examples:
      - "[Nine days before he drowned]{日>1}, [Carl Jessop]{甲>1} [switched]{变更受益人#1} the beneficiary of [his $2 million life policy]{单>1} from [his daughter]{旧>1} to [a business partner]{新>1}, detectives told the jury."
      - "[The pilot]{甲>1} remarried in 2015 but never [replaced]{变更受益人#1:negated} [his first wife]{旧>1} as payee of [his accident cover]{单>1}, the court found."
      - "离婚后，[郝女士]{甲>1}于[去年5月]{日>1}将[终身寿险]{单>1}的受益人由[前夫]{旧>1}[变更]{变更受益人#1}为[母亲]{新>1}，前夫为此提起诉讼。"
      - "住院期间无人探望，[八旬老人钱伯]{甲>1}打算把[保单]{单>1}受益人[改]{变更受益人#1:possible}成[照顾他的邻居]{新>1}。"
      - "[Tháng 2/2023]{日>1}, [ông Châu Văn Bền]{甲>1} [đổi]{变更受益人#1} người thụ hưởng [hợp đồng nhân thọ]{单>1} từ [con trai]{旧>1} sang [cháu nội]{新>1}, rồi qua đời sau đó nửa năm."
      - "Công an đang xác minh việc [nạn nhân]{甲>1} có [thay người thụ hưởng]{变更受益人#1:possible} [gói bảo hiểm tai nạn]{单>1} thành [người tình]{新>1} hay không."
  Gia_hạn_nộp_thuế:
    description: Nhà nước cho người nộp thuế lùi thời hạn nộp sang một ngày muộn hơn.
    roles:
      cơ_quan: cơ quan cho phép lùi hạn
      người_nộp: ai được nộp muộn
      sắc_thuế: loại thuế được lùi hạn
      hạn_cũ: ngày lẽ ra phải nộp
      hạn_mới: ngày phải nộp sau khi lùi
      khoản: số tiền thuế được nộp muộn
    examples:
      - "[The Treasury]{cơ_quan>1} [pushed back]{Gia_hạn_nộp_thuế#1} the [income tax]{sắc_thuế>1} deadline for [wildfire victims]{người_nộp>1} from [15 April]{hạn_cũ>1} to [15 October]{hạn_mới>1}, as crews pushed the flames back from two towns."
      - "No [deferral]{Gia_hạn_nộp_thuế#1:negated} of [£300 million]{khoản>1} [VAT]{sắc_thuế>1} bill for [pubs]{người_nộp>1}, says minister, as closures climb"
      - "[省税务局]{cơ_quan>1}准许[受灾小微企业]{người_nộp>1}[缓缴]{Gia_hạn_nộp_thuế#1}[所得税]{sắc_thuế>1}[4.3亿元]{khoản>1}，期限由[7月15日]{hạn_cũ>1}改为[年底]{hạn_mới>1}，银行也下调了贷款利率。"
      - "客流锐减之下，[财政部]{cơ_quan>1}正研究让[航空公司]{người_nộp>1}[延期缴纳]{Gia_hạn_nộp_thuế#1:possible}[燃油税]{sắc_thuế>1}。"
      - "[Chính phủ]{cơ_quan>1} [gia hạn]{Gia_hạn_nộp_thuế#1} nộp [8.500 tỷ đồng]{khoản>1} [thuế tiêu thụ đặc biệt]{sắc_thuế>1} cho [các hãng ô tô trong nước]{người_nộp>1} đến [20/11]{hạn_mới>1}, sau khi doanh số giảm 25%."
      - "Nhà xưởng bị bão tốc mái, [Gốm Đông Triều Xanh]{người_nộp>1} được [giãn]{Gia_hạn_nộp_thuế#1} [thuế đất]{sắc_thuế>1} từ [31/10]{hạn_cũ>1} sang [giữa năm sau]{hạn_mới>1}."
  Rút_bảo_hiểm_một_lần:
    description: Người lao động rút tiền hưu trí hoặc bảo hiểm xã hội thành một khoản thay vì chờ lương hưu.
    roles:
      nlđ: người rút tiền
      quỹ: quỹ hoặc cơ quan chi tiền
      tiền: số tiền rút ra
      lượt: số người rút
      mục_đích: rút để làm gì
      lúc: thời điểm rút
    examples:
      - "Some [1.2 million]{lượt>1} [workers]{nlđ>1} [withdrew]{Rút_bảo_hiểm_một_lần#1} [21 billion rand]{tiền>1} in lump sums from [their pension funds]{quỹ>1} [in September]{lúc>1}, mostly to [repay debts]{mục_đích>1}, while unions withdrew a strike threat."
      - "Laid off at 56, [Gwen Pryce]{nlđ>1} says she may [cash out]{Rút_bảo_hiểm_một_lần#1:possible} her pension to [open a café]{mục_đích>1}."
      - "工厂倒闭后，[技工阿明]{nlđ>1}[今年3月]{lúc>1}从[公积金局]{quỹ>1}[一次性提取]{Rút_bảo_hiểm_một_lần#1}了[9万令吉]{tiền>1}养老金，用于[给儿子治病]{mục_đích>1}。"
      - "经工作人员劝说，[准备返乡的冯大姐]{nlđ>1}没有[一次性领走]{Rút_bảo_hiểm_một_lần#1:negated}养老账户里的[6万元]{tiền>1}，并在老家找到了新工作。"
      - "[Sáu tháng đầu năm]{lúc>1}, [54.000]{lượt>1} [công nhân]{nlđ>1} đã [rút bảo hiểm một lần]{Rút_bảo_hiểm_một_lần#1} tại [Bảo hiểm xã hội thành phố]{quỹ>1}, giữa lúc các nhà máy giày cắt giảm lao động."
      - "[Chị Thạch Thị Lụa]{nlđ>1} [lĩnh một cục]{Rút_bảo_hiểm_một_lần#1} [135 triệu đồng]{tiền>1} tiền bảo hiểm xã hội để [sửa căn nhà bị sập]{mục_đích>1}."
  PropertyRevaluation:
    description: Cơ quan thuế xác định lại giá trị nhà, đất để làm căn cứ tính thuế.
    roles:
      assessor: cơ quan hoặc cán bộ xác định giá
      asset: nhà, đất được tính lại giá
      v0: giá trị tính thuế trước đó
      v1: giá trị tính thuế mới
      delta: mức thay đổi tính theo phần trăm
      when: thời điểm tính lại
    examples:
      - "[The county assessor]{assessor>1} [revalued]{PropertyRevaluation#1} [the Lakeside Mall]{asset>1} for tax purposes [in January]{when>1} at [$38 million]{v1>1}, down [46%]{delta>1} from [$70 million]{v0>1}, after its two anchor stores shut."
      - "[Homes in Wales]{asset>1} will not be [reassessed]{PropertyRevaluation#1:negated} for council tax [next year]{when>1}, ministers said, though bills will rise 5%."
      - "[差饷物业估价署]{assessor>1}[今年4月]{when>1}[重估]{PropertyRevaluation#1}了[海景大厦]{asset>1}的应课税值，由[900万元]{v0>1}调至[1080万元]{v1>1}，升幅[20%]{delta>1}，业主已提出反对。"
      - "地铁通车后，[市税务局]{assessor>1}可能在[明年]{when>1}[重新核定]{PropertyRevaluation#1:possible}[沿线商铺]{asset>1}的计税价值。"
      - "[Chi cục Thuế]{assessor>1} [hôm 11/5]{when>1} [ấn định lại]{PropertyRevaluation#1} giá tính thuế [căn biệt thự ven sông]{asset>1} từ [4 tỷ]{v0>1} lên [19 tỷ đồng]{v1>1} và chuyển hồ sơ sang công an."
      - "Người dân Seoul biểu tình sau đợt [định giá lại]{PropertyRevaluation#1} để tính thuế khiến giá trị [căn hộ]{asset>1} của họ tăng [19%]{delta>1}."
