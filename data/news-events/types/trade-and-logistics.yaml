types:
  VesselCharter:
    description: A ship is hired from its owner for a voyage or a period.
    roles:
      charterer: the firm that takes the ship on hire
      owner: the firm that lets it out
      vessel: the ship
      rate: the price for one day
      term: how long the hire lasts
      date: when the hire is fixed or begins
    examples:
      - "[Orsted Grain Traders]{charterer>1} [chartered]{VesselCharter#1} [the bulk carrier Anna Belle]{vessel>1} from [Kyros Maritime]{owner>1} on [Monday]{date>1} for [11 to 13 months]{term>1} at [$17,250]{rate>1} a day, brokers said, as the owner sold two older ships for $31 million."
      - "Talks collapsed, and the [two-year]{term>1} [fixture]{VesselCharter#1:negated} of [three tankers]{vessel>1} to [Delmar Oil]{charterer>1} never went ahead."
      - "[海岳航运]{owner>1}公告，自[7月1日]{date>1}起将[“海岳之星”轮]{vessel>1}[期租]{VesselCharter#1}给[新港能源]{charterer>1}，租期[36个月]{term>1}，日租金[4.2万美元]{rate>1}，公司上半年净利润增长19%。"
      - "运价持续上涨，[驰远汽车]{charterer>1}正考虑向[东澜船务]{owner>1}[包租]{VesselCharter#1:possible}[两艘滚装船]{vessel>1}。"
      - "[Vận tải Biển Ngọc]{owner>1} cho [hãng Seaway Asia]{charterer>1} [thuê]{VesselCharter#1} [tàu Biển Ngọc 08]{vessel>1} trong [18 tháng]{term>1} với giá [15.000 USD]{rate>1} mỗi ngày, đồng thời vay 300 tỷ đồng để mua tàu mới."
      - "[Hồi tháng 5]{date>1}, [Xi măng Hà Lĩnh]{charterer>1} [thuê định hạn]{VesselCharter#1} [một tàu hàng rời]{vessel>1} sau khi ký hợp đồng xuất khẩu sang Philippines."
  CargoUnloading:
    description: Goods are taken off a ship, a train or an aircraft.
    roles:
      handler: who takes the goods off
      goods: what is taken off
      qty: the weight or the number of units
      carrier: the ship, train or aircraft they came in
      place: the port or terminal where it is done
      time: when it is done
    examples:
      - "[Dockers]{handler>1} at [Tilbury]{place>1} [discharged]{CargoUnloading#1} [42,000 tonnes]{qty>1} of [raw sugar]{goods>1} from [the Santa Inez]{carrier>1} [over the weekend]{time>1}, three weeks after she left Santos with a crew of 22."
      - "[The freighter]{carrier>1} landed in [Nairobi]{place>1} on time, but [its medical supplies]{goods>1} were not [offloaded]{CargoUnloading#1:negated} [on Friday]{time>1} because of a strike."
      - "[3月14日凌晨]{time>1}，[北湾港务公司]{handler>1}在[钦州港]{place>1}从[“远泽”轮]{carrier>1}上[接卸]{CargoUnloading#1}[铁矿石]{goods>1}[17.6万吨]{qty>1}，该港一季度吞吐量同比增长8.3%。"
      - "若大风减弱，[班列]{carrier>1}上的[55箱]{qty>1}[汽车配件]{goods>1}有望[今晚]{time>1}在[霍尔果斯站]{place>1}[卸车]{CargoUnloading#1:possible}。"
      - "[Sáng 9/4]{time>1}, [công nhân]{handler>1} [cảng Cái Lân]{place>1} đã [dỡ]{CargoUnloading#1} [28.000 tấn]{qty>1} [ngô]{goods>1} khỏi [tàu Pacific Dawn]{carrier>1}, lô hàng được mua với giá 7 triệu USD."
      - "Một người bị thương trong lúc [bốc dỡ]{CargoUnloading#1} [thép cuộn]{goods>1} từ [sà lan]{carrier>1} tại [bến Phú Hữu]{place>1} [chiều qua]{time>1}."
  SkipPortCall:
    description: A shipping line leaves a scheduled port out of a voyage.
    roles:
      line: the shipping company
      ship: the vessel or service concerned
      loc-skip: the port that is left out
      loc-alt: the port used instead
      why: the reason
      when: the time of the dropped call
    examples:
      - "[Nordlink Lines]{line>1} said [the Nordlink Vega]{ship>1} [omitted]{SkipPortCall#1} [Felixstowe]{loc-skip>1} on [12 October]{when>1} because of [a nine-day wait for berths]{why>1} and called at [Zeebrugge]{loc-alt>1}, as freight rates rose 11%."
      - "Exporters who met [Austral Container]{line>1} in Wellington fear it will [bypass]{SkipPortCall#1:possible} [Napier]{loc-skip>1} [next month]{when>1}."
      - "受[台风]{why>1}影响，[联洋海运]{line>1}旗下[“联洋宁静”轮]{ship>1}[9月5日]{when>1}[跳港]{SkipPortCall#1}[宁波]{loc-skip>1}，改靠[厦门]{loc-alt>1}，部分货主已提出索赔。"
      - "[泛海集运]{line>1}澄清，[美西快线]{ship>1}[本周]{when>1}不会[取消挂靠]{SkipPortCall#1:negated}[盐田港]{loc-skip>1}，但运价将上调200美元。"
      - "Do [luồng bị bồi lắng]{why>1}, [hãng Đông Á Lines]{line>1} đã [bỏ ghé]{SkipPortCall#1} [cảng Quy Nhơn]{loc-skip>1} [tuần trước]{when>1} và cho tàu vào [Đà Nẵng]{loc-alt>1}, khiến chi phí của chủ hàng tăng mạnh."
      - "[Tàu Blue Orchid]{ship>1} rời Singapore muộn ba ngày và [bỏ qua]{SkipPortCall#1} [Hải Phòng]{loc-skip>1} [hôm 21/8]{when>1}."
  ShipLaunching:
    description: A newly built ship is put into the water for the first time.
    roles:
      yard: the shipbuilder
      hull: the new ship
      customer: who ordered it
      size: its tonnage or capacity
      place: where it enters the water
      date: when it does
    examples:
      - "[Baltic Hull Works]{yard>1} [floated out]{ShipLaunching#1} [the Aurora Tide]{hull>1}, a [16,000-TEU]{size>1} ship for [Nordlink Lines]{customer>1}, in [Gdynia]{place>1} on [Saturday]{date>1} and launched a drive to hire 300 welders."
      - "The [launch]{ShipLaunching#1:possible} of [the ferry]{hull>1} at [Greenock]{place>1} could come [in April]{date>1}, said the minister, who sacked the yard's chief last year."
      - "[5月18日]{date>1}，[江洲船厂]{yard>1}为[海岳航运]{customer>1}建造的[8.2万吨]{size>1}[散货船]{hull>1}在[南通]{place>1}顺利[下水]{ShipLaunching#1}，该厂今年已签下14艘新船订单。"
      - "因船坞失火，[闽海重工]{yard>1}的[首艘液化气船]{hull>1}未能在[年底]{date>1}[出坞]{ShipLaunching#1:negated}。"
      - "[Sáng 6/7]{date>1} tại [Hải Phòng]{place>1}, [Đóng tàu Nam Cấm]{yard>1} [hạ thủy]{ShipLaunching#1} [tàu Trường Phát 01]{hull>1} trọng tải [24.500 tấn]{size>1} cho [Vận tải Trường Phát]{customer>1}, đơn vị đã đầu tư 520 tỷ đồng."
      - "[Chiếc tàu kéo]{hull>1} do [một khách hàng Hà Lan]{customer>1} đặt đã [xuống nước]{ShipLaunching#1} ở [Cam Ranh]{place>1} [hôm qua]{date>1}, ngay sau lễ ký hợp đồng đóng thêm bốn chiếc."
  分配进口配额:
    description: 政府把允许进口某种商品的额度分给企业或国家。
    roles:
      发放机关: 分配额度的部门
      获配方: 得到额度的企业或国家
      商品: 额度适用的货物
      额度: 分到的数量
      占比: 占全部额度的百分比
      适用期: 额度有效的时间段
    examples:
      - "[The trade ministry]{发放机关>1} [allocated]{分配进口配额#1} [Java Sweet Mills]{获配方>1} [180,000 tonnes]{额度>1} of the [2025]{适用期>1} [raw sugar]{商品>1} import quota, [5.3%]{占比>1} of the total, after retail prices jumped 12%."
      - "[Paraguay]{获配方>1} was not [allotted]{分配进口配额#1:negated} any of the [beef]{商品>1} quota for [next year]{适用期>1}, its envoy complained at talks in Geneva."
      - "[商务部门]{发放机关>1}向[荣晟石化贸易公司]{获配方>1}[下达]{分配进口配额#1}[2024年]{适用期>1}[原油]{商品>1}进口允许量[1,200万吨]{额度>1}，占总量的[6.7%]{占比>1}，该公司去年加工量增长9%。"
      - "棉价上涨之际，[中小纺织企业]{获配方>1}或将[分得]{分配进口配额#1:possible}[20万吨]{额度>1}[棉花]{商品>1}进口配额。"
      - "[Bộ Công Thương]{发放机关>1} [phân giao]{分配进口配额#1} cho [Đường Biên Phú]{获配方>1} hạn ngạch nhập [20.000 tấn]{额度>1} [đường]{商品>1} [năm 2024]{适用期>1}, chiếm [16%]{占比>1} tổng lượng, sau phiên họp hôm 20/9."
      - "Được [cấp]{分配进口配额#1} quota nhập [5.000 tấn]{额度>1} [muối]{商品>1}, [Hóa chất Việt Trung Sơn]{获配方>1} lập tức ký hợp đồng với đối tác Ấn Độ."
  口岸退运:
    description: 进口货物因不合格在边境被拒绝入境或被退回。
    roles:
      查验方: 拒绝货物入境的机关或国家
      货物: 被拒的商品
      重量: 被拒货物的数量
      发货企业: 出口这批货的公司
      来源地: 货物来自的国家或地区
      口岸: 货物被拒的地点
      原因: 不合格之处
    examples:
      - "[Inspectors]{查验方>1} at [Rotterdam]{口岸>1} [turned back]{口岸退运#1} [46 tonnes]{重量>1} of [groundnuts]{货物>1} shipped from [Senegal]{来源地>1} by [Kaolack Agro]{发货企业>1} over [excess aflatoxin]{原因>1}, and fined the importer €8,000."
      - "[Indian]{来源地>1} [shrimp]{货物>1} risks [rejection]{口岸退运#1:possible} by [Japan]{查验方>1} for [antibiotic residues]{原因>1}, traders said as prices slid."
      - "因[检出活体害虫]{原因>1}，[海关]{查验方>1}在[黄埔港]{口岸>1}将[安第斯果业]{发货企业>1}发自[秘鲁]{来源地>1}的[38.5吨]{重量>1}[鲜葡萄]{货物>1}[退运]{口岸退运#1}，并约谈了代理商。"
      - "[绿岭茶业]{发货企业>1}否认其[红茶]{货物>1}在[汉堡港]{口岸>1}被[拒绝入境]{口岸退运#1:negated}，称已就不实报道提起诉讼。"
      - "[Hai container]{重量>1} [sầu riêng]{货物>1} của [Nông sản Tiền Phát]{发货企业>1} bị [hải quan Trung Quốc]{查验方>1} [trả về]{口岸退运#1} tại [cửa khẩu Hữu Nghị]{口岸>1} vì [nhiễm cadimi]{原因>1}, kéo giá thu mua giảm sâu."
      - "[Australia]{查验方>1} [từ chối nhập]{口岸退运#1} [12 tấn]{重量>1} [ớt]{货物>1} từ [Thái Lan]{来源地>1} do [sai nhãn]{原因>1}, buộc hiệp hội ngành hàng họp khẩn."
  出口退税:
    description: 税务机关把出口商品已缴的税款退还给出口企业。
    roles:
      tax-org: 退还税款的机关
      exp-org: 收到税款的出口企业
      sum: 退还的金额
      rate: 退税的百分比
      goods: 所涉及的出口商品
      t: 退还的时间
    examples:
      - "[The revenue service]{tax-org>1} [refunded]{出口退税#1} [$6.2 million]{sum>1} in VAT to [Lanka Loom]{exp-org>1} [in June]{t>1} on [garments]{goods>1} sold abroad for $48 million, letting it repay a bank loan."
      - "[Copper exporters]{exp-org>1} have received no tax [rebates]{出口退税#1:negated} [since January]{t>1}, and two have halted production."
      - "[甬发工具]{exp-org>1}[8月2日]{t>1}收到[宁波市税务局]{tax-org>1}按[13%]{rate>1}[退还]{出口退税#1}的[电动工具]{goods>1}出口税款[2,418万元]{sum>1}，公司同期出口额增长21%。"
      - "拿下中东订单后，[粤光灯饰]{exp-org>1}预计[下月]{t>1}可获[退税]{出口退税#1:possible}[约360万元]{sum>1}。"
      - "[Tuần trước]{t>1}, [Cục Thuế Bình Định]{tax-org>1} [hoàn]{出口退税#1} [74 tỷ đồng]{sum>1} thuế cho [Lâm sản Phú Tài Lộc]{exp-org>1} đối với [dăm gỗ]{goods>1} xuất khẩu, sau sáu tháng xác minh."
      - "Chưa được [hoàn thuế]{出口退税#1:negated} [120 tỷ đồng]{sum>1} cho các lô [tinh bột sắn]{goods>1} đã xuất, [Công ty An Điền]{exp-org>1} phải cho 200 công nhân thôi việc."
  DeclareForceMajeure:
    description: 供应商宣布因无法控制的事件而不能履行交货合同。
    roles:
      宣布方: 声明无法履约的企业
      产品: 无法交付的货物
      设施: 受影响的工厂、矿山或港口
      事由: 导致无法履约的事件
      时间: 作出声明的时间
    examples:
      - "[Delta Crest Petroleum]{宣布方>1} [declared force majeure]{DeclareForceMajeure#1} [on Tuesday]{时间>1} on [crude]{产品>1} from [the Obani terminal]{设施>1} after [a pipeline blast]{事由>1}, lifting Brent 2% to $84."
      - "[Floods]{事由>1} may force [Bowen Ridge]{宣布方>1} to [invoke]{DeclareForceMajeure#1:possible} the act-of-God clause in its [coking coal]{产品>1} contracts, analysts said."
      - "因[装置起火]{事由>1}，[莱茵达化学]{宣布方>1}于[10月9日]{时间>1}就[安特卫普工厂]{设施>1}的[己二腈]{产品>1}供应[宣布不可抗力]{DeclareForceMajeure#1}，国内报价随即上涨15%。"
      - "尽管[工人罢工]{事由>1}已进入第二周，[安科铜业]{宣布方>1}仍未对[铜精矿]{产品>1}合同[援引不可抗力条款]{DeclareForceMajeure#1:negated}。"
      - "[Ngày 11/9]{时间>1}, [Hóa dầu Đình Hải]{宣布方>1} [tuyên bố bất khả kháng]{DeclareForceMajeure#1} với các đơn [hạt nhựa]{产品>1} từ [nhà máy Quảng Yên]{设施>1} do [bão]{事由>1}, và sơ tán 400 công nhân."
      - "Giá khí tăng vọt sau khi [Coral LNG]{宣布方>1} [viện dẫn điều khoản bất khả kháng]{DeclareForceMajeure#1} [hôm thứ Hai]{时间>1} vì [sự cố máy nén]{事由>1}."
  投放储备:
    description: A government puts goods from its strategic stockpile on the market.
    roles:
      投放方: 动用储备的政府或机构
      物资: 被投放的商品
      投放量: 投放的数量
      库存占比: 投放量占全部储备的百分比
      地区: 投放到哪里
      日期: 投放的时间
    examples:
      - "[Japan]{投放方>1} [released]{投放储备#1} [210,000 tonnes]{投放量>1} of [rice]{物资>1}, [about 22%]{库存占比>1} of its emergency stocks, [in March]{日期>1} after shop prices nearly doubled."
      - "[The energy department]{投放方>1} will not [tap]{投放储备#1:negated} its [diesel]{物资>1} reserve for [the Northeast]{地区>1} [this winter]{日期>1}, despite a refinery fire in Ohio."
      - "[1月17日]{日期>1}，[省商务厅]{投放方>1}向[长沙、岳阳两市]{地区>1}[投放]{投放储备#1}储备[冻猪肉]{物资>1}[3,200吨]{投放量>1}，占库存的[18%]{库存占比>1}，此前肉价已连涨六周。"
      - "市场传闻[储备部门]{投放方>1}将于[下月]{日期>1}[抛储]{投放储备#1:possible}[5万吨]{投放量>1}[铝]{物资>1}，期价应声下跌。"
      - "[Cục Dự trữ]{投放方>1} [xuất kho]{投放储备#1} [15.000 tấn]{投放量>1} [gạo]{物资>1} để bình ổn thị trường [miền Trung]{地区>1} [trong tháng 10]{日期>1}, sau đợt lũ kéo dài."
      - "Giá dầu hạ nhiệt khi [Hàn Quốc]{投放方>1} [xả]{投放储备#1} [4 triệu thùng]{投放量>1} [dầu thô]{物资>1}, tương đương [4%]{库存占比>1} kho dự trữ."
  包裹丢失:
    description: 邮件或快件在寄递途中下落不明。
    roles:
      承运企业: 负责寄递的公司
      经手人: 负责这件包裹的快递员个人
      客户: 寄件或收件的人
      物品: 不见了的东西
      价值: 物品值多少钱
      地点: 在哪里不见的
      时间: 何时不见的
    examples:
      - "[SwiftPost]{承运企业>1} [lost]{包裹丢失#1} [a violin]{物品>1} worth [£9,000]{价值>1} sent by [Helen Marsh]{客户>1} at [its Coventry hub]{地点>1} [in May]{时间>1} and paid her just £100, a court heard."
      - "Courier [Tom Reddy]{经手人>1}, since dismissed by [Parcelway]{承运企业>1}, denies that he [mislaid]{包裹丢失#1:negated} [the passports]{物品>1}."
      - "[张女士]{客户>1}通过[迅达快递]{承运企业>1}寄出的价值[2.6万元]{价值>1}的[金手镯]{物品>1}，[6月9日]{时间>1}在[郑州转运中心]{地点>1}[丢失]{包裹丢失#1}，企业只赔付了300元。"
      - "快递员[李强]{经手人>1}[上周]{时间>1}在[小区门口]{地点>1}[弄丢]{包裹丢失#1}了[一份录取通知书]{物品>1}，学校已同意补发。"
      - "[Chiếc máy ảnh]{物品>1} trị giá [32 triệu đồng]{价值>1} của anh [Vũ Minh]{客户>1} bị [Giao Nhanh Việt]{承运企业>1} làm [thất lạc]{包裹丢失#1} tại [kho Long Biên]{地点>1} [hôm 3/3]{时间>1}, và anh đã khởi kiện."
      - "Sau vụ lật xe, [hàng trăm bưu kiện]{物品>1} do tài xế [Ngô Văn Tài]{经手人>1} chở có thể đã [mất]{包裹丢失#1:possible} trên [đèo Bảo Lộc]{地点>1}."
  加收附加费:
    description: 承运人在基本运费之外另收一笔费用。
    roles:
      收费方: 收取费用的承运人
      名目: 费用的名称
      标准: 每单位收多少钱
      费率: 按运费的百分之几收取
      航线: 适用的线路或地区
      起始日: 开始收取的时间
    examples:
      - "[Austral Container]{收费方>1} [imposed]{加收附加费#1} a [war-risk surcharge]{名目>1} of [$1,200 a box]{标准>1} on [Red Sea routes]{航线>1} from [8 January]{起始日>1}, after one of its ships was attacked."
      - "With diesel up 30%, [hauliers]{收费方>1} may [tack on]{加收附加费#1:possible} a [7%]{费率>1} [fuel levy]{名目>1} [next week]{起始日>1}."
      - "[联洋海运]{收费方>1}自[6月15日]{起始日>1}起对[远东至西非航线]{航线>1}[加收]{加收附加费#1}[旺季附加费]{名目>1}，[每标箱600美元]{标准>1}，并新订造了六艘船。"
      - "[迅达快递]{收费方>1}表示[春节期间]{起始日>1}不[另收]{加收附加费#1:negated}[10%]{费率>1}的[资源调节费]{名目>1}，还将招聘两万名临时工。"
      - "[Từ 1/4]{起始日>1}, [Đông Á Lines]{收费方>1} [áp]{加收附加费#1} [phụ phí tắc nghẽn]{名目>1} [150 USD mỗi container]{标准>1} trên [tuyến đi Bangladesh]{航线>1}, khiến hiệp hội chủ hàng gửi thư phản đối."
      - "[Hàng không Sen Vàng]{收费方>1} [thu thêm]{加收附加费#1} [phí nhiên liệu]{名目>1} bằng [12%]{费率>1} giá cước sau khi báo lỗ quý II."
  Mắc_cạn:
    description: Tàu thuyền bị kẹt vào đáy sông, bãi cát hoặc đá ngầm.
    roles:
      tàu: phương tiện bị kẹt
      hãng: công ty sở hữu hoặc khai thác tàu
      hàng: thứ tàu đang chở
      vị_trí: nơi tàu bị kẹt
      lúc: thời điểm xảy ra
    examples:
      - "[The Cape Merlin]{tàu>1}, operated by [Kyros Maritime]{hãng>1} and carrying [soybeans]{hàng>1}, [ran aground]{Mắc_cạn#1} in [the Paraná River]{vị_trí>1} [early on Sunday]{lúc>1}, holding up 30 ships bound for Rosario."
      - "Drought has lowered the water so far that [coal]{hàng>1} [barges]{tàu>1} risk [grounding]{Mắc_cạn#1:possible} near [Kaub]{vị_trí>1}."
      - "[11日22时许]{lúc>1}，[顺江船务]{hãng>1}一艘载有[4,000吨砂石]{hàng>1}的[货船]{tàu>1}在[长江口北槽]{vị_trí>1}[搁浅]{Mắc_cạn#1}，9名船员全部获救。"
      - "海事部门证实，[“丰泽6”轮]{tàu>1}只是主机故障，并未在[舟山海域]{vị_trí>1}[坐滩]{Mắc_cạn#1:negated}。"
      - "[Rạng sáng 2/12]{lúc>1}, [tàu Hoàng Gia 36]{tàu>1} của [Vận tải Hoàng Gia]{hãng>1} chở [2.800 tấn clinker]{hàng>1} [mắc cạn]{Mắc_cạn#1} ở [Cửa Việt]{vị_trí>1}; biên phòng đã đưa 10 thuyền viên vào bờ."
      - "Bão làm đứt neo, khiến [sà lan]{tàu>1} [mắc kẹt]{Mắc_cạn#1} trên [bãi đá Hòn La]{vị_trí>1} [đêm qua]{lúc>1}."
  Hủy_đơn_hàng:
    description: Bên mua rút lại một đơn hàng đã đặt với nhà cung cấp.
    roles:
      bên_mua: người hoặc công ty đã đặt hàng
      bên_bán: nhà cung cấp mất đơn hàng
      mặt_hàng: thứ đã được đặt
      sl: số lượng hàng
      gt: giá trị bằng tiền của đơn hàng
      khi: thời điểm rút đơn
    examples:
      - "[Brayton Cargo]{bên_mua>1} [scrapped]{Hủy_đơn_hàng#1} a [$1.9 billion]{gt>1} order for [14]{sl>1} [freighters]{mặt_hàng>1} from [Aerion Works]{bên_bán>1} [on Friday]{khi>1} and leased six used jets instead."
      - "Wheat fell 3% on talk of [cancellations]{Hủy_đơn_hàng#1:possible} by [Egyptian mills]{bên_mua>1} covering [240,000 tonnes]{sl>1}."
      - "[晶朗光伏]{bên_bán>1}公告，[欧洲客户索拉维公司]{bên_mua>1}于[12月4日]{khi>1}[取消]{Hủy_đơn_hàng#1}了[86万块]{sl>1}[组件]{mặt_hàng>1}的订单，涉及金额[5.3亿元]{gt>1}，公司已申请仲裁。"
      - "[星曜手机]{bên_mua>1}否认[三季度]{khi>1}向[维彩光电]{bên_bán>1}[砍单]{Hủy_đơn_hàng#1:negated}，称新机销量增长了两成。"
      - "[Tháng trước]{khi>1}, [một nhà bán lẻ Mỹ]{bên_mua>1} [hủy]{Hủy_đơn_hàng#1} đơn [400.000 đôi]{sl>1} [giày]{mặt_hàng>1} trị giá [6 triệu USD]{gt>1} của [Giày Thái An]{bên_bán>1}, buộc công ty đóng một xưởng."
      - "Giá cà phê tăng vọt, [Rang xay Bavaria]{bên_mua>1} [rút]{Hủy_đơn_hàng#1} đơn đặt [900 tấn]{sl>1} [robusta]{mặt_hàng>1} với [Nông sản Ea Tam]{bên_bán>1}."
  Tiếp_nhiên_liệu_tàu:
    description: Một con tàu được bơm nhiên liệu để chạy máy.
    roles:
      bên_cấp: công ty cung cấp nhiên liệu
      tàu_nhận: con tàu được bơm
      loại: loại nhiên liệu
      lượng: khối lượng được bơm
      nơi: địa điểm bơm
      ngày: thời gian bơm
    examples:
      - "[Straits Marine Fuels]{bên_cấp>1} [bunkered]{Tiếp_nhiên_liệu_tàu#1} [the Nordlink Lyra]{tàu_nhận>1} with [1,800 tonnes]{lượng>1} of [methanol]{loại>1} in [Singapore]{nơi>1} on [27 July]{ngày>1}, before she sailed for Hamburg with 9,000 containers."
      - "[The sanctioned tanker]{tàu_nhận>1} was unable to [refuel]{Tiếp_nhiên_liệu_tàu#1:negated} at [Las Palmas]{nơi>1} [on Monday]{ngày>1}, and its captain was questioned."
      - "[4月10日]{ngày>1}，[申港能源]{bên_cấp>1}在[洋山港]{nơi>1}为[“联洋和风”轮]{tàu_nhận>1}[加注]{Tiếp_nhiên_liệu_tàu#1}[液化天然气]{loại>1}[7,500立方米]{lượng>1}，该公司一季度销量翻番。"
      - "绕行好望角的[货轮]{tàu_nhận>1}可能改在[路易港]{nơi>1}[补油]{Tiếp_nhiên_liệu_tàu#1:possible}，当地油价已上涨一成。"
      - "[Chiều 15/5]{ngày>1}, [Xăng dầu Hàng hải Nam Việt]{bên_cấp>1} [bơm]{Tiếp_nhiên_liệu_tàu#1} [600 tấn]{lượng>1} [dầu FO]{loại>1} cho [du thuyền Ocean Pearl]{tàu_nhận>1} tại [Chân Mây]{nơi>1}, trong lúc 2.000 du khách tham quan Huế."
      - "Sau khi [tiếp nhiên liệu]{Tiếp_nhiên_liệu_tàu#1} ở [Vũng Tàu]{nơi>1} [hôm qua]{ngày>1}, [tàu Bình Minh 27]{tàu_nhận>1} chở gạo đi Manila."
