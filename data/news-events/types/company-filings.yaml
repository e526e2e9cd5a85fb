types:
  ShareBuyback:
    description: A company buys its own shares back from the market.
    roles:
      issuer: the company that takes back its shares
      qty: the number of shares
      pct: their percentage of all the company's shares
      px: the price of one share
      outlay: the total sum spent
      date: when the shares are bought
    examples:
      - "[Harlow Instruments plc]{issuer>1} said that [between 3 and 28 March]{date>1} it [repurchased]{ShareBuyback#1} [4,215,000]{qty>1} ordinary shares, or [1.8%]{pct>1} of its issued capital, at an average of [612p]{px>1} for [£25.8 million]{outlay>1}, and repaid a £40 million loan."
      - "Revenue fell 6% to $2.1 billion, but [Corvane]{issuer>1} is weighing a [$300 million]{outlay>1} [buyback]{ShareBuyback#1:possible} [next year]{date>1}, finance chief Dana Ruiz told analysts."
      - "[岚峰电子]{issuer>1}公告，[截至9月30日]{date>1}，公司以集中竞价方式累计[回购]{ShareBuyback#1}股份[1,286.4万股]{qty>1}，占总股本的[2.07%]{pct>1}，最高成交价[14.62元/股]{px>1}，最低成交价[11.35元/股]{px>1}，支付总金额[1.67亿元]{outlay>1}；同期公司营收增长12.4%。"
      - "[4月8日]{date>1}，[泓泰控股]{issuer>1}耗资[936万港元]{outlay>1}[购回]{ShareBuyback#1}[240万股]{qty>1}，并拟于[6月]{date>2}将其中[200万股]{数量>2}[注销]{股份注销#2:possible}，当日股价收涨3.1%。"
      - "[Từ ngày 5 đến 26/8]{date>1}, [Nhựa Tân Khôi]{issuer>1} đã [mua lại]{ShareBuyback#1} [3,2 triệu]{qty>1} cổ phiếu của chính mình, tương đương [4,1%]{pct>1} vốn, với giá bình quân [27.500 đồng]{px>1}, dù lợi nhuận quý II giảm 18%."
      - "Chủ tịch Lê Quang Đạt cho biết [Thủy sản Minh Hải]{issuer>1} sẽ không chi [200 tỷ đồng]{outlay>1} [mua cổ phiếu quỹ]{ShareBuyback#1:negated} [trong năm nay]{date>1} vì vừa khởi công nhà máy 450 tỷ đồng."
  RestateAccounts:
    description: A company corrects financial figures that it had already published.
    roles:
      filer: the company whose accounts are corrected
      item: the line of the accounts that changes
      period: the financial period that the figures cover
      was: the figure first reported
      now: the corrected figure
      date: when the correction is made
    examples:
      - "[Belmont Freight]{filer>1} [on Monday]{date>1} [restated]{RestateAccounts#1} its [2022]{period>1} [net income]{item>1} to [$41.3 million]{now>1} from [$58.9 million]{was>1} after an internal review found that leases worth $120 million had been misclassified, and dismissed its controller."
      - "A [restatement]{RestateAccounts#1:possible} of [first-half]{period>1} [revenue]{item>1} may be needed at [Oakhurst Care]{filer>1}, whose shares slid 22% on Friday."
      - "[嘉禾源农业]{filer>1}于[4月19日]{date>1}对[2021年度]{period>1}[营业收入]{item>1}进行[追溯调整]{RestateAccounts#1}，由[18.42亿元]{was>1}改为[15.07亿元]{now>1}，此前公司已被证监局立案调查。"
      - "原本披露为[6,320万元]{was>1}的[三季度]{period>1}[净利润]{item>1}被[宏屹科技]{filer>1}[更正]{RestateAccounts#1}为[2,115万元]{now>1}，财务总监周敏随后辞职。"
      - "[Ngày 12/4]{date>1}, [Xây lắp Đông Phong]{filer>1} [điều chỉnh hồi tố]{RestateAccounts#1} [lợi nhuận sau thuế]{item>1} [năm 2022]{period>1} từ [86 tỷ đồng]{was>1} xuống [31 tỷ đồng]{now>1}, sau khi bị truy thu 9 tỷ đồng tiền thuế."
      - "Dù bị cổ đông khởi kiện, [Dược Hòa Bình An]{filer>1} vẫn không [đính chính]{RestateAccounts#1:negated} [giá trị hàng tồn kho]{item>1} [412 tỷ đồng]{was>1} của [quý III]{period>1}."
  LateFiling:
    description: A company fails to publish a required report by its deadline, or puts it off.
    roles:
      src-org: the company that is late
      doc: the report that is late
      t-due: the original deadline
      t-new: the date now promised
      cause: the reason given
    examples:
      - "[Vantor Biologics]{src-org>1} [postponed]{LateFiling#1} [its annual report]{doc>1}, due on [1 March]{t-due>1}, until [16 March]{t-new>1}, citing [an unfinished stock count]{cause>1}; it opened a plant in Cork on 9 February."
      - "[Kestrel Mining]{src-org>1} insisted there would be no [delay]{LateFiling#1:negated} to [the interim accounts]{doc>1} expected on [30 September]{t-due>1}, though two directors quit last week."
      - "因[海外子公司审计尚未完成]{cause>1}，[晟达重工]{src-org>1}原定于[4月18日]{t-due>1}披露的[2023年年度报告]{doc>1}[延期]{LateFiling#1}至[4月29日]{t-new>1}，公司将于5月20日召开股东大会。"
      - "[绿洲文旅]{src-org>1}提示，由于[财务人员大量离职]{cause>1}，[半年报]{doc>1}可能在[8月31日]{t-due>1}前[难产]{LateFiling#1:possible}，其股价已连跌五日。"
      - "[Vận tải Sao Biển]{src-org>1} [chậm nộp]{LateFiling#1} [báo cáo tài chính kiểm toán]{doc>1} so với hạn [31/3]{t-due>1} do [thay kế toán trưởng]{cause>1} và bị phạt 85 triệu đồng hôm 6/5."
      - "[Báo cáo soát xét bán niên]{doc>1} được [Gạch Phú Sơn]{src-org>1} [lùi]{LateFiling#1} đến [ngày 15/9]{t-new>1}, trong lúc doanh nghiệp đang đàm phán với các chủ nợ."
  LockupExpiry:
    description: Shares that could not be traded for a set period become freely tradable.
    roles:
      issuer: the company whose shares they are
      owner-per: an individual who holds the shares
      owner-org: a firm or fund that holds the shares
      count: how many shares are freed
      ratio: their percentage of the share capital
      worth: their market value in money
      date: the day they become tradable
    examples:
      - "Some [38 million]{count>1} [Lumora]{issuer>1} shares held by founder [Priya Nair]{owner-per>1} and [Eastgate Ventures]{owner-org>1}, equal to [21%]{ratio>1} of the company and worth [$570 million]{worth>1}, were [unlocked]{LockupExpiry#1} on [Tuesday]{date>1}, six months after it raised $210 million."
      - "[Fennick Robotics]{issuer>1} fell 4% after the [expiry]{LockupExpiry#1} on [9 May]{date>1} of the lock-up covering [6.5 million]{count>1} shares owned by [Tallis Capital]{owner-org>1}."
      - "[博芯微]{issuer>1}公告，股东[陈立群]{owner-per>1}、[苏州禾润创投合伙企业]{owner-org>1}所持[5,436.8万股]{count>1}限售股已于[7月22日]{date>1}[解禁]{LockupExpiry#1}，占总股本[13.59%]{ratio>1}，市值约[21.3亿元]{worth>1}；公司上半年净利润下滑27%。"
      - "因业绩承诺未完成，[赵海宁]{owner-per>1}持有的[云栖医疗]{issuer>1}[820万股]{count>1}股份未能在[本月15日]{date>1}[解除限售]{LockupExpiry#1:negated}，双方已提起仲裁。"
      - "[Ngày 10/6]{date>1}, [12 triệu]{count>1} cổ phiếu [Công nghệ Việt Lam]{issuer>1} của ông [Trần Đức Huy]{owner-per>1} và [Quỹ Sông Hàn]{owner-org>1}, chiếm [8,5%]{ratio>1} vốn, [hết hạn chế chuyển nhượng]{LockupExpiry#1}, đúng lúc công ty ra mắt ứng dụng mới."
      - "Lô cổ phiếu [Bán lẻ An Khuê]{issuer>1} trị giá [640 tỷ đồng]{worth>1} có thể được [giải tỏa]{LockupExpiry#1:possible} vào [tháng 11]{date>1} nếu đại hội cổ đông thông qua tờ trình."
  股份注销:
    description: 公司将已发行的部分股份作废，总股本因此减少。
    roles:
      公司: 股份被作废的公司
      数量: 作废的股数
      比例: 作废股份占总股本的百分比
      剩余股本: 作废之后的总股数
      date: 办理的时间
    examples:
      - "[Arden Water]{公司>1} [cancelled]{股份注销#1} [9,400,000]{数量>1} treasury shares, [2.3%]{比例>1} of its capital, on [14 June]{date>1}, leaving [399,300,000]{剩余股本>1} in issue, and cancelled a planned investor day."
      - "[Mizuhara Electric]{公司>1}, whose profit rose 15%, may [retire]{股份注销#1:possible} [up to 5%]{比例>1} of its stock [by March]{date>1}."
      - "[康旭药业]{公司>1}已于[2024年5月9日]{date>1}办理完毕[316.25万股]{数量>1}库存股的[注销]{股份注销#1}手续，占原总股本的[0.74%]{比例>1}，总股本由42,736万股变为[42,419.75万股]{剩余股本>1}，同日公司注销了一家子公司。"
      - "[北辰纺织]{公司>1}表示，专户中的[1,500万股]{数量>1}[年内]{date>1}不会[销除]{股份注销#1:negated}，公司刚刚偿还了3亿元短期借款。"
      - "[Cao su Tây Lộc]{公司>1} [hủy]{股份注销#1} [2,6 triệu]{数量>1} cổ phiếu quỹ [hôm 18/7]{date>1}, đưa tổng số cổ phiếu về [57,4 triệu]{剩余股本>1} đơn vị, và bổ nhiệm một phó tổng giám đốc."
      - "Sau đợt [tiêu hủy]{股份注销#1} [3%]{比例>1} số cổ phần [hồi tháng 2]{date>1}, [Bia Nam Giang]{公司>1} ghi nhận thị giá tăng 11%."
  计提减值:
    description: 企业因资产价值下降而在账面上确认损失。
    roles:
      主体: 确认损失的企业
      资产: 账面价值被调低的资产
      损失额: 确认的损失金额
      余值: 调低以后剩下的账面价值
      期间: 损失计入的时间
    examples:
      - "[Dorran Energy]{主体>1} [wrote down]{计提减值#1} [its North Sea fields]{资产>1} by [$1.4 billion]{损失额>1} to [$2.2 billion]{余值>1} in [the fourth quarter]{期间>1} as gas prices fell and it borrowed a further $500 million."
      - "A [€90 million]{损失额>1} [impairment]{计提减值#1} of [goodwill]{资产>1} pushed [Sorrel Media]{主体>1} into the red [last year]{期间>1}, prompting 200 job cuts."
      - "经测试，[天珩传媒]{主体>1}[2023年度]{期间>1}对[收购星图影业形成的商誉]{资产>1}[计提减值准备]{计提减值#1}[7.86亿元]{损失额>1}，其账面价值尚余[1.12亿元]{余值>1}，该事项已经董事会审议通过。"
      - "锂价半年下跌四成，券商预计[赣源材料]{主体>1}或在[三季度]{期间>1}将[存货]{资产>1}[减记]{计提减值#1:possible}[约2亿元]{损失额>1}。"
      - "[Quý IV]{期间>1}, [Thép Vạn Lợi Phát]{主体>1} [trích lập dự phòng]{计提减值#1} [235 tỷ đồng]{损失额>1} cho [hàng tồn kho]{资产>1}, trong khi doanh thu giảm còn 4.100 tỷ đồng."
      - "[Đầu tư Hải Vân Xanh]{主体>1} chưa [ghi giảm]{计提减值#1:negated} [khoản góp vốn vào công ty con]{资产>1} trong [năm 2023]{期间>1} dù đơn vị này đã phá sản."
  授予股权激励:
    description: A company awards stock options or restricted shares to its managers or staff as a reward.
    roles:
      授予方: 给出期权或股票的公司
      获授人: 得到期权或股票的人
      人数: 得到奖励的有多少人
      份额: 期权或股票的数量
      单价: 每股的授予价或行权价
      授予日: 给出奖励的日期
    examples:
      - "On [2 April]{授予日>1} [Pendle Software]{授予方>1} [granted]{授予股权激励#1} chief executive [Marta Olsen]{获授人>1} options over [750,000]{份额>1} shares at [$18.40]{单价>1} each, a filing showed, weeks after it bought a rival for $95 million."
      - "[Redfern Stores]{授予方>1} made no share [awards]{授予股权激励#1:negated} to [its executive directors]{获授人>1} in [2023]{授予日>1}, when it shut 41 shops."
      - "[锐铂光电]{授予方>1}董事会于6月3日召开会议，确定以[6月5日]{授予日>1}为授予日，按[9.86元/股]{单价>1}向[147名]{人数>1}[核心技术人员]{获授人>1}[授予]{授予股权激励#1}限制性股票[528万股]{份额>1}。"
      - "新任总裁[何韵]{获授人>1}[上周]{授予日>1}[获授]{授予股权激励#1}[远洲物流]{授予方>1}[300万份]{份额>1}期权，行权价[4.2港元]{单价>1}，其前任已于年初退休。"
      - "[Ngày 20/9]{授予日>1}, [Phần mềm Tinh Việt]{授予方>1} [thưởng]{授予股权激励#1} [1,8 triệu]{份额>1} cổ phiếu cho [96]{人数>1} [cán bộ chủ chốt]{获授人>1} sau khi lợi nhuận tăng 34%."
      - "[Sữa Mộc Lan]{授予方>1} dự kiến [phát hành ESOP]{授予股权激励#1:possible} [4 triệu]{份额>1} đơn vị giá [10.000 đồng]{单价>1} cho [nhân viên]{获授人>1} trong [quý tới]{授予日>1}, đồng thời mở thêm 30 cửa hàng."
  变更募资用途:
    description: 公司把已经募集的资金改用于原计划以外的项目。
    roles:
      co: 改变资金用途的公司
      src-proj: 资金原定的用途
      dst-proj: 资金的新用途
      amt: 改变用途的金额
      pct: 该金额占募资总额的百分比
    examples:
      - "[Halden Cells]{co>1} has [reallocated]{变更募资用途#1} [HK$420 million]{amt>1}, or [35%]{pct>1}, of its HK$1.2 billion listing proceeds from [a Suzhou laboratory]{src-proj>1} to [clinical trials]{dst-proj>1}, it said after reporting a wider loss."
      - "Money raised for [new hotels]{src-proj>1} could be [redirected]{变更募资用途#1:possible} to [debt repayment]{dst-proj>1}, [Marlow Leisure]{co>1} warned as bookings fell 9%."
      - "[瀚川精密]{co>1}将原用于[华南生产基地项目]{src-proj>1}的募集资金[2.35亿元]{amt>1}[改投]{变更募资用途#1}[泰国工厂建设项目]{dst-proj>1}，占募资净额的[28.6%]{pct>1}，公司2021年上市时共募得8.22亿元。"
      - "[青禾食品]{co>1}否认把[冷库项目]{src-proj>1}的[6,000万元]{amt>1}募资[转用]{变更募资用途#1:negated}于[补充流动资金]{dst-proj>1}，称设备已在上月采购。"
      - "[Địa ốc Lam Kinh]{co>1} [chuyển mục đích sử dụng]{变更募资用途#1} [380 tỷ đồng]{amt>1}, bằng [47,5%]{pct>1} số vốn huy động, từ [dự án khu đô thị Bắc Hà]{src-proj>1} sang [trả nợ ngân hàng]{dst-proj>1} sau khi doanh số lao dốc."
      - "Khoản [120 tỷ đồng]{amt>1} huy động để [mua tàu]{src-proj>1} đã được [Hàng hải Cửa Tùng]{co>1} [điều chuyển]{变更募资用途#1} cho [việc xây kho lạnh]{dst-proj>1}, khiến một cổ đông gửi đơn khiếu nại."
  WinTender:
    description: 一家企业在招标中被选为承包方或供应商。
    roles:
      winner: 被选中的企业
      tenderer: 组织招标的单位
      project: 招标的工程或货物
      value: 合同金额
      rev_share: 合同金额占企业年收入的百分比
      site: 项目所在地
      date: 被选中的时间
    examples:
      - "[Garrick Civil]{winner>1} [won]{WinTender#1} a [£214 million]{value>1} tender from [Northern Roads Agency]{tenderer>1} on [Thursday]{date>1} for [a bypass]{project>1} in [Cumbria]{site>1}, equal to [18%]{rev_share>1} of annual sales, sending its shares up 6%."
      - "[Ostrava Railworks]{winner>1} failed to [land]{WinTender#1:negated} [the city transit authority]{tenderer>1}'s order for [40 trams]{project>1} and has lodged an appeal."
      - "[中岳环保]{winner>1}于[11月6日]{date>1}[中标]{WinTender#1}[临川水务集团]{tenderer>1}在[江西抚州]{site>1}的[污水处理厂二期工程]{project>1}，金额[4.73亿元]{value>1}，约占上年营业收入的[16.2%]{rev_share>1}，正式合同尚未签订。"
      - "[拓维电缆]{winner>1}有望[拿下]{WinTender#1:possible}[南岭电网]{tenderer>1}[1.9亿元]{value>1}的[海底电缆采购标段]{project>1}，消息带动股价涨停。"
      - "[Ngày 3/10]{date>1}, [Xây dựng Trường Lộc]{winner>1} [trúng thầu]{WinTender#1} [gói xây cầu vượt]{project>1} tại [Cần Thơ]{site>1} trị giá [812 tỷ đồng]{value>1} của [Ban quản lý dự án Tây Đô]{tenderer>1}, sau khi hai đối thủ bị loại."
      - "[Bệnh viện Hòa Phúc]{tenderer>1} [chọn]{WinTender#1} [Thiết bị Y Minh]{winner>1} làm nhà thầu [cung cấp máy chụp cắt lớp]{project>1} với giá [46 tỷ đồng]{value>1} và tuyển thêm 12 kỹ thuật viên."
  业绩预告:
    description: 公司在正式财报发布之前公布对自身盈亏的预计。
    roles:
      预告方: 作出预计的公司
      报告期: 预计所针对的期间
      预计金额: 预计的利润或亏损数额
      变动幅度: 与上年同期相比的百分比
      发布日: 公布预计的时间
    examples:
      - "[Tamsin Foods]{预告方>1} [on Wednesday]{发布日>1} [forecast]{业绩预告#1} [full-year]{报告期>1} profit of [$88 million to $94 million]{预计金额>1}, down [about 20%]{变动幅度>1}, after recalling 3 million ready meals."
      - "[Brightwell Air]{预告方>1} declined to give earnings [guidance]{业绩预告#1:negated} for [2025]{报告期>1}, noting that fuel costs had climbed 14% since June."
      - "[1月26日晚]{发布日>1}，[隆晖股份]{预告方>1}[预计]{业绩预告#1}[2023年度]{报告期>1}实现归母净利润[3.1亿元至3.6亿元]{预计金额>1}，同比增长[55%至80%]{变动幅度>1}，上年同期为2亿元；期内公司出售了两处厂房。"
      - "[东堤地产]{预告方>1}[周五]{发布日>1}发出[盈警]{业绩预告#1}，料[上半年]{报告期>1}亏损[约12亿港元]{预计金额>1}，主席同日宣布辞任。"
      - "Tại cuộc gặp nhà đầu tư [sáng 8/1]{发布日>1}, [Phân bón Cửu An]{预告方>1} [ước tính]{业绩预告#1} lãi [quý IV]{报告期>1} đạt [310 tỷ đồng]{预计金额>1}, tăng [42%]{变动幅度>1} so với cùng kỳ."
      - "Vừa đóng cửa một xưởng may, [Dệt Hưng Gia]{预告方>1} [dự báo]{业绩预告#1} lỗ [65 tỷ đồng]{预计金额>1} trong [năm 2024]{报告期>1}."
  出具审计意见:
    description: An auditor gives its formal verdict on a company's accounts.
    roles:
      aud-org: 发表意见的会计师事务所
      aud-per: 签字的会计师个人
      client: 被审计的公司
      verdict: 意见的类型
      fy: 被审计的会计期间
      date: 发表意见的日期
    examples:
      - "[Lowell & Finch]{aud-org>1} [issued]{出具审计意见#1} a [qualified]{verdict>1} opinion, signed by partner [Ian Petrie]{aud-per>1} on [28 April]{date>1}, on [Crestway Homes]{client>1}' [2023]{fy>1} accounts, and the builder later issued £50 million of bonds."
      - "[Norland Pay]{client>1} lost a third of its value after [Ames Whitby]{aud-org>1} refused to [sign off]{出具审计意见#1:negated} its books for [the year to June]{fy>1}."
      - "[信永达会计师事务所]{aud-org>1}于[4月25日]{date>1}对[金麓矿业]{client>1}[2023年度]{fy>1}财务报表[出具]{出具审计意见#1}了[带强调事项段的无保留意见]{verdict>1}，签字会计师为[林蔚]{aud-per>1}、[郑博]{aud-per>1}，公司董事长王峻此前已被立案调查。"
      - "若4亿元预付款仍无法收回，[凯朔通信]{client>1}的[本年度]{fy>1}报表或被[正衡所]{aud-org>1}[发表]{出具审计意见#1:possible}[否定意见]{verdict>1}。"
      - "[Ngày 29/3]{date>1}, kiểm toán viên [Phạm Thu Hà]{aud-per>1} của [Kiểm toán Đại Tín]{aud-org>1} [đưa ra]{出具审计意见#1} ý kiến [ngoại trừ]{verdict>1} với báo cáo [năm 2023]{fy>1} của [Mía đường Sông Lam Xanh]{client>1}, nơi vừa cắt giảm 150 lao động."
      - "[Gỗ Thiên Ấn]{client>1} được [hãng Việt Chuẩn]{aud-org>1} [cho ý kiến]{出具审计意见#1} [chấp nhận toàn phần]{verdict>1} về số liệu [niên độ vừa qua]{fy>1}, rồi vay thêm 90 tỷ đồng."
  撤回上市申请:
    description: 企业主动放弃已经提交的首次公开发行计划。
    roles:
      申请人: 放弃上市的企业
      板块: 原打算上市的交易所或板块
      拟募资额: 原计划筹集的金额
      递表时间: 当初提交申请的时间
      撤回时间: 放弃的时间
    examples:
      - "[Quillon Health]{申请人>1} [pulled]{撤回上市申请#1} its [$400 million]{拟募资额>1} [Nasdaq]{板块>1} offering [on Monday]{撤回时间>1}, having filed [in January]{递表时间>1}, as biotech stocks tumbled."
      - "Bankers fear the [withdrawal]{撤回上市申请#1:possible} of [Verde Cycles]{申请人>1}' [Milan]{板块>1} flotation [this week]{撤回时间>1} after its founder resigned."
      - "[2022年6月]{递表时间>1}申报[创业板]{板块>1}、拟募资[9.5亿元]{拟募资额>1}的[恩泽智控]{申请人>1}，在经历三轮问询后于[今年2月7日]{撤回时间>1}[撤回]{撤回上市申请#1}了申请文件。"
      - "[茶语集]{申请人>1}回应称并未[撤单]{撤回上市申请#1:negated}，赴[港交所]{板块>1}上市仍在推进，上月还新开了80家门店。"
      - "[Hôm 14/11]{撤回时间>1}, [Logistics Bến Nghé Mới]{申请人>1} [rút hồ sơ]{撤回上市申请#1} niêm yết trên [HoSE]{板块>1} nộp từ [tháng 3]{递表时间>1}, sau khi báo lỗ quý thứ hai liên tiếp."
      - "Thị trường lao dốc khiến [Giáo dục Ánh Minh]{申请人>1} [từ bỏ]{撤回上市申请#1} đợt IPO [150 triệu USD]{拟募资额>1} tại [Singapore]{板块>1}."
  Dời_trụ_sở:
    description: Doanh nghiệp chuyển trụ sở chính hoặc địa chỉ đăng ký sang nơi khác.
    roles:
      doanh_nghiệp: công ty chuyển trụ sở
      nơi_cũ: nơi đặt trụ sở trước đây
      nơi_mới: nơi đặt trụ sở sau khi chuyển
      thời_điểm: khi nào việc chuyển diễn ra
    examples:
      - "[Stanmore Tools]{doanh_nghiệp>1} [moved]{Dời_trụ_sở#1} its headquarters to [Dallas]{nơi_mới>1} from [Chicago]{nơi_cũ>1} on [1 July]{thời_điểm>1} and hired 120 engineers in Denver, according to a filing."
      - "The chairman of [Aldous Marine]{doanh_nghiệp>1} ruled out a [redomiciliation]{Dời_trụ_sở#1:negated} from [Oslo]{nơi_cũ>1} to [Cyprus]{nơi_mới>1} after meeting ministers in Bergen."
      - "[华缆科技]{doanh_nghiệp>1}注册地址已于[8月16日]{thời_điểm>1}由[深圳市南山区]{nơi_cũ>1}[迁]{Dời_trụ_sở#1}至[合肥市高新区]{nơi_mới>1}，公司另在芜湖投资12亿元建厂。"
      - "知情人士称，刚完成新一轮融资的[跃途汽车]{doanh_nghiệp>1}考虑[明年]{thời_điểm>1}把总部[搬]{Dời_trụ_sở#1:possible}到[杭州]{nơi_mới>1}。"
      - "[Từ 1/12]{thời_điểm>1}, [Chứng khoán Bảo Lâm]{doanh_nghiệp>1} [dời]{Dời_trụ_sở#1} trụ sở chính từ [Hà Nội]{nơi_cũ>1} vào [TP HCM]{nơi_mới>1} và đóng chi nhánh Hải Phòng."
      - "Việc [di chuyển]{Dời_trụ_sở#1} đại bản doanh về [Bình Dương]{nơi_mới>1} [năm ngoái]{thời_điểm>1} giúp [Gốm Tân Vạn Phúc]{doanh_nghiệp>1} giảm 15% chi phí."
  Gộp_cổ_phiếu:
    description: Công ty nhập nhiều cổ phiếu cũ thành một cổ phiếu mới.
    roles:
      công_ty: doanh nghiệp có cổ phiếu được gộp
      tỷ_lệ: bao nhiêu cổ phiếu cũ đổi lấy một cổ phiếu mới
      sl_trước: tổng số cổ phiếu trước khi gộp
      sl_sau: tổng số cổ phiếu sau khi gộp
      ngày: thời điểm có hiệu lực
    examples:
      - "[Nimbus Charge]{công_ty>1} carried out a [1-for-20]{tỷ_lệ>1} [reverse split]{Gộp_cổ_phiếu#1} on [5 August]{ngày>1}, cutting its share count from [640 million]{sl_trước>1} to [32 million]{sl_sau>1}, after the stock sank 85% in a year."
      - "If investors approve, [Tolland Gold]{công_ty>1} will [consolidate]{Gộp_cổ_phiếu#1:possible} its shares [ten to one]{tỷ_lệ>1} in [May]{ngày>1} and raise A$12 million."
      - "[汇骏国际]{công_ty>1}自[3月11日]{ngày>1}起按[每五股并为一股]{tỷ_lệ>1}实施[合股]{Gộp_cổ_phiếu#1}，已发行股份由[48亿股]{sl_trước>1}变为[9.6亿股]{sl_sau>1}，集团同时出售了澳门业务。"
      - "股东投票否决议案后，[星澜教育]{công_ty>1}不再按[十合一]{tỷ_lệ>1}的比例[缩股]{Gộp_cổ_phiếu#1:negated}。"
      - "[Xe điện Lạc Hồng]{công_ty>1} [gộp]{Gộp_cổ_phiếu#1} cổ phiếu theo tỷ lệ [8:1]{tỷ_lệ>1} [hôm 2/2]{ngày>1}, chỉ còn [25 triệu]{sl_sau>1} đơn vị, một tuần sau khi thay giám đốc tài chính."
      - "Sau đợt [hợp nhất cổ phiếu]{Gộp_cổ_phiếu#1} [tháng trước]{ngày>1}, [900 triệu]{sl_trước>1} cổ phần của [Khoáng sản Kim Bôi Việt]{công_ty>1} rút xuống [90 triệu]{sl_sau>1}, còn thanh khoản giảm một nửa."
  Tăng_vốn_điều_lệ:
    description: Doanh nghiệp nâng mức vốn đăng ký chính thức của mình.
    roles:
      dn: doanh nghiệp có vốn đăng ký được nâng lên
      vốn_cũ: mức vốn trước đó
      vốn_mới: mức vốn sau khi nâng
      phần_thêm: số tiền chênh lệch
      phần_trăm: mức tăng tính theo phần trăm
      lúc: thời điểm nâng vốn
    examples:
      - "[Meridian Leasing]{dn>1} [enlarged]{Tăng_vốn_điều_lệ#1} its registered capital by [€150 million]{phần_thêm>1}, or [60%]{phần_trăm>1}, to [€400 million]{vốn_mới>1} on [6 May]{lúc>1}, records show, and ordered 12 jets worth €900 million."
      - "A [capital increase]{Tăng_vốn_điều_lệ#1:possible} from [$20 million]{vốn_cũ>1} to [$35 million]{vốn_mới>1} is being considered by [Savanna Mutual]{dn>1}, which was fined in March."
      - "工商信息显示，[蔚岭新能源有限公司]{dn>1}于[10月12日]{lúc>1}[增资]{Tăng_vốn_điều_lệ#1}，注册资本由[5亿元]{vốn_cũ>1}变为[8亿元]{vốn_mới>1}，增幅[60%]{phần_trăm>1}，刘畅卸任法定代表人。"
      - "[恒川消费金融]{dn>1}[去年]{lúc>1}未能将注册资本[扩充]{Tăng_vốn_điều_lệ#1:negated}至[10亿元]{vốn_mới>1}，其贷款余额却增长了三成。"
      - "[Ngày 25/6]{lúc>1}, [Ngân hàng Đại Phong]{dn>1} hoàn tất [tăng vốn điều lệ]{Tăng_vốn_điều_lệ#1} thêm [2.400 tỷ đồng]{phần_thêm>1}, từ [12.000 tỷ]{vốn_cũ>1} lên [14.400 tỷ đồng]{vốn_mới>1}, trong khi nợ xấu tăng lên 2,6%."
      - "Thành lập năm 2019, [Năng lượng Phú Quý Xanh]{dn>1} đã [nâng]{Tăng_vốn_điều_lệ#1} vốn đăng ký thêm [50%]{phần_trăm>1} [ngay trước Tết]{lúc>1}."
