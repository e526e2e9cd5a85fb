types:
  GrantLicence:
    description: An authority gives a new licence or permit.
    roles:
      authority: who issues it
      holder: who gets it
      licence: the permit, or the activity allowed
      term: how long it is valid
    examples:
      - "[The central bank]{authority>1} [granted]{GrantLicence#1} [Nimbus Pay]{holder>1} [a digital banking licence]{licence>1} on Monday, two months after the start-up raised $40 million and won a research grant."
      - "[A 25-year]{term>1} [mining permit]{licence>1} was [issued]{GrantLicence#1} to [Redgate Lithium]{holder>1} by [Nevada regulators]{authority>1}, prompting a tribal council to sue and to issue a statement of protest."
      - "[Bristol councillors]{authority>1} refused to [license]{GrantLicence#1:negated} [the Velvet Room]{holder>1} for [late-night drinking]{licence>1} after police described two stabbings outside its doors."
      - "[Skylark Air]{holder>1 applicant>2}, which [applied]{ApplyForLicence#2} in January, has [secured]{GrantLicence#1} [an operating certificate]{licence>1,2} from [the aviation authority]{authority>1} for [three years]{term>1} and will hire 200 crew."
      - "[北京市交通委]{authority>1}8日向[行远智驾]{holder>1}[颁发]{GrantLicence#1}[无人出租车运营许可]{licence>1}，有效期[两年]{term>1}，该公司当天还获颁一项设计奖。"
      - "[恒泽保险]{holder>1}[获批]{GrantLicence#1}[公募基金牌照]{licence>1}的消息传出后，其股价午后涨停，总经理称将增资10亿元。"
      - "[县自然资源局]{authority>1}从未给[这家采石场]{holder>1}[核发]{GrantLicence#1:negated}[采矿许可证]{licence>1}，塌方造成两人死亡后，老板已被刑事拘留。"
      - "[首批三张低空物流经营许可证]{licence>1}由[深圳市有关部门]{authority>1}[发放]{GrantLicence#1}给[翼达科技等企业]{holder>1}，期限为[五年]{term>1}，市里同时发放了首笔补贴。"
      - "[Ngân hàng Nhà nước]{authority>1} vừa [cấp]{GrantLicence#1} [giấy phép trung gian thanh toán]{licence>1} thời hạn [10 năm]{term>1} cho [Công ty Ví Xanh]{holder>1}, doanh nghiệp mới được một quỹ Singapore rót vốn."
      - "[Hãng bay Sao Việt]{holder>1} được [Bộ Xây dựng]{authority>1} [cấp phép]{GrantLicence#1} [kinh doanh vận tải hàng không]{licence>1} và đã thuê ba máy bay để phục vụ phân khúc cao cấp."
      - "[UBND tỉnh Lâm Đồng]{authority>1} sẽ [trao]{GrantLicence#1:possible} [giấy phép khai thác cát]{licence>1} cho [Công ty Đại Lộc]{holder>1} nếu doanh nghiệp nộp đủ 4 tỷ đồng tiền phạt."
      - "[Giấy phép hoạt động]{licence>1} có giá trị [5 năm]{term>1} đã được [Sở Y tế Cần Thơ]{authority>1} [cấp]{GrantLicence#1} cho [Phòng khám An Tâm]{holder>1}, nơi vừa khai trương khu cấp cứu."
  RevokeLicence:
    description: An authority takes a licence away from its holder. A licence that merely expires does not count.
    roles:
      Regulator: the body that takes it away
      Licensee: who loses it
      Licence: which licence
      Grounds: the misconduct or failing behind it
      Date: when it is taken away
    examples:
      - "[The Gambling Commission]{Regulator>1} [revoked]{RevokeLicence#1} [the operating licence]{Licence>1} of [BetHarbour]{Licensee>1} on [Tuesday]{Date>1} for [money-laundering failures]{Grounds>1}, and the firm laid off 90 staff."
      - "[Dr Neil Farrant]{Licensee>1} was [struck off]{RevokeLicence#1} by [the medical council]{Regulator>1} [last week]{Date>1} over [forged prescriptions]{Grounds>1}, a year after a patient was struck by a car while sedated."
      - "[Coastway Buses]{Licensee>1} could be [stripped]{RevokeLicence#1:possible} of [its permit]{Licence>1} for [faulty brakes]{Grounds>1}, [the traffic commissioner]{Regulator>1} warned after a crash injured 14 pupils."
      - "Savers queued for hours following [Friday]{Date>1}'s [cancellation]{RevokeLicence#1} of [Meridian Thrift]{Licensee>1}'s [banking licence]{Licence>1} by [the Reserve Bank]{Regulator>1}, which cited [a lack of capital]{Grounds>1}."
      - "因[出具虚假报告]{Grounds>1}，[正衡检测公司]{Licensee>1}[12日]{Date>1}被[省市场监管局]{Regulator>1}[吊销]{RevokeLicence#1}[资质证书]{Licence>1}，并处罚款80万元。"
      - "[香港证监会]{Regulator>1}[昨日]{Date>1}[撤销]{RevokeLicence#1}[鼎丰证券]{Licensee>1}的[牌照]{Licence>1}，理由是[挪用客户资金]{Grounds>1}，该公司上月已撤销两个营业部。"
      - "[市司法局]{Regulator>1}回应称，[律师周某]{Licensee>1}的[执业证]{Licence>1}并未被[吊销]{RevokeLicence#1:negated}，有关投诉仍在调查之中。"
      - "[三家驾校]{Licensee>1}的[办学许可]{Licence>1}[上周]{Date>1}被[交通部门]{Regulator>1}依法[收回]{RevokeLicence#1}，起因是[学时造假]{Grounds>1}，不少学员至今没能收回学费。"
      - "[Ngày 9/4]{Date>1}, [Sở Y tế TP.HCM]{Regulator>1} [tước]{RevokeLicence#1} [giấy phép hoạt động]{Licence>1} của [Thẩm mỹ viện Ngọc Lan]{Licensee>1} vì [phẫu thuật vượt phạm vi]{Grounds>1}, khiến một khách hàng tử vong."
      - "Do [thu phí trái quy định]{Grounds>1}, [Công ty Nhân lực Đông Phong]{Licensee>1} bị [Bộ Nội vụ]{Regulator>1} [thu hồi]{RevokeLicence#1} [giấy phép xuất khẩu lao động]{Licence>1}, trong khi ngân hàng ráo riết thu hồi nợ."
      - "[Nhà xe Hoàng Vũ]{Licensee>1} có thể bị [rút]{RevokeLicence#1:possible} [giấy phép vận tải]{Licence>1} do [chạy quá tốc độ hơn 300 lần]{Grounds>1}, theo kết luận thanh tra sau vụ lật xe ở đèo Bảo Lộc."
      - "[Chứng chỉ hành nghề]{Licence>1} của [hai kiểm toán viên]{Licensee>1} đã bị [Bộ Tài chính]{Regulator>1} [hủy bỏ]{RevokeLicence#1} [hồi tháng 6]{Date>1}, ít lâu sau khi họ bị khởi tố."
  RenewLicence:
    description: An existing licence is extended for a further period.
    roles:
      renewed_by: the authority that extends it
      holder: whose licence it is
      old_expiry: when it was due to end
      new_expiry: when it now ends
      extra_time: the length of the extension
    examples:
      - "[The nuclear regulator]{renewed_by>1} [extended]{RenewLicence#1} [Lakeshore Power]{holder>1}'s licence by [20 years]{extra_time>1}, to [2053]{new_expiry>1} from [2033]{old_expiry>1}, despite renewed protests over a leak last winter."
      - "[CabNow]{holder>1}, whose permit was to lapse on [Sunday]{old_expiry>1}, won a [30-month]{extra_time>1} [renewal]{RenewLicence#1} from [Transport for London]{renewed_by>1} after it replaced its chief executive."
      - "[Panama]{renewed_by>1} will not [renew]{RenewLicence#1:negated} the concession held by [Istmo Copper]{holder>1} when it runs out in [March]{old_expiry>1}, the minister said after weeks of road blockades."
      - "[Radio Solent Sound]{holder>1} has been [relicensed]{RenewLicence#1} until [2035]{new_expiry>1} by [Ofcom]{renewed_by>1}, and it has bought a rival station to extend its reach into Dorset."
      - "[央行]{renewed_by>1}同意[汇通支付]{holder>1}的牌照[续展]{RenewLicence#1}[五年]{extra_time>1}，有效期至[2030年5月]{new_expiry>1}，该公司去年曾被罚款600万元。"
      - "原定[今年年底]{old_expiry>1}到期的采矿权已获[自然资源厅]{renewed_by>1}批准[延续]{RenewLicence#1}至[2040年]{new_expiry>1}，[金岭矿业]{holder>1}股价因此延续了涨势。"
      - "[澳门特区政府]{renewed_by>1}拟为[濠江巴士]{holder>1}[续牌]{RenewLicence#1:possible}[六年]{extra_time>1}，条件是该公司再购入两百辆电动车。"
      - "[星河电视]{holder>1}的播出许可由[通讯管理局]{renewed_by>1}[延长]{RenewLicence#1}到[2036年]{new_expiry>1}，比原来的[2024年]{old_expiry>1}多出[十二年]{extra_time>1}，公司随即宣布停止裁员。"
      - "[UBND tỉnh Hà Nam]{renewed_by>1} [gia hạn]{RenewLicence#1} giấy phép mỏ đá của [Công ty Sơn Thủy]{holder>1} thêm [8 năm]{extra_time>1}, đến [hết 2033]{new_expiry>1}, dù người dân nhiều lần chặn xe phản đối bụi."
      - "Lẽ ra hết hiệu lực vào [tháng 9/2024]{old_expiry>1}, giấy phép băng tần của [nhà mạng Viễn Nam]{holder>1} được [kéo dài]{RenewLicence#1} tới [tháng 9/2026]{new_expiry>1} sau đợt mưa bão kéo dài làm đổ nhiều trạm."
      - "[Cục Hàng không]{renewed_by>1} chưa [gia hạn]{RenewLicence#1:negated} chứng chỉ khai thác cho [Hải Yến Air]{holder>1}, vốn hết hạn [ngày 30/6]{old_expiry>1}, vì hãng còn đang xin ngân hàng gia hạn nợ."
      - "[Casino Vịnh Ngọc]{holder>1} vừa được [Bộ Tài chính]{renewed_by>1} [tái cấp phép]{RenewLicence#1} thêm [ba năm]{extra_time>1}, sau khi nộp 120 tỷ đồng tiền thuế và thay tổng giám đốc."
  ApplyForLicence:
    description: Someone files for a permit.
    roles:
      applicant: who asks for it
      licence: what is asked for
      filed_with: the body that will decide
    examples:
      - "[Orchard Money]{applicant>1} has [applied]{ApplyForLicence#1} to [the Bank of Lithuania]{filed_with>1} for [a full banking licence]{licence>1}, although stricter capital rules will apply from January."
      - "[The county]{filed_with>1} is weighing an [application]{ApplyForLicence#1} for [a quarry permit]{licence>1} from [Stonebridge Aggregates]{applicant>1}, which was fined last year for polluting a trout stream."
      - "[The festival's organisers]{applicant>1} never [sought]{ApplyForLicence#1:negated} [an alcohol licence]{licence>1} from [the council]{filed_with>1}, an inquest into the death of a teenager heard on Thursday."
      - "[Kestrel Orbital]{applicant>1} [filed]{ApplyForLicence#1} for [a launch licence]{licence>1} with [the FAA]{filed_with>1} on Monday, the same day that a former engineer filed a lawsuit against it."
      - "[云帆数科]{applicant>1}已向[香港金管局]{filed_with>1}[申请]{ApplyForLicence#1}[稳定币发行牌照]{licence>1}，其母公司上周刚完成3亿港元融资。"
      - "[生态环境部]{filed_with>1}披露，[岭东核能]{applicant>1}上月[申领]{ApplyForLicence#1}[二号机组运行许可证]{licence>1}；一家分包商则因欠薪申请破产。"
      - "[摊主李秀芬]{applicant>1}承认没有[申办]{ApplyForLicence#1:negated}[食品经营许可证]{licence>1}，九名学生吃了她的凉皮后中毒住院。"
      - "[网约车经营资质]{licence>1}成了香饽饽，仅今年就有[十一家平台]{applicant>1}向[成都市交通局]{filed_with>1}[报批]{ApplyForLicence#1}，而司机收入却下降了一成。"
      - "[Công ty Tài sản số Lạc Việt]{applicant>1} đã [nộp hồ sơ]{ApplyForLicence#1} lên [Bộ Tài chính]{filed_with>1} đề nghị cấp [giấy phép sàn giao dịch]{licence>1}, sau khi tăng vốn lên 10.000 tỷ đồng."
      - "[Ông Đặng Văn Phú]{applicant>1} [xin]{ApplyForLicence#1} [giấy phép xây dựng]{licence>1} ở [UBND phường]{filed_with>1} từ tháng 3, sau khi căn nhà cũ bị cháy và ông phải xin ở nhờ nhà em gái."
      - "[Hãng taxi điện Lam Sơn]{applicant>1} dự định [đăng ký]{ApplyForLicence#1:possible} [giấy phép vận tải]{licence>1} với [nhà chức trách Lào]{filed_with>1} trong quý tới và đưa sang 500 xe."
      - "[Sở Công Thương]{filed_with>1} cho biết [bảy doanh nghiệp]{applicant>1} đang [xin cấp]{ApplyForLicence#1} [giấy phép bán buôn rượu]{licence>1}, giữa lúc giá bia tăng và nhiều quán nhậu đóng cửa."
  ClearTakeover:
    description: A competition or investment watchdog approves a merger or takeover, with or without conditions. The deal itself is a different event.
    roles:
      watchdog: who approves the deal
      acquirer: the buying company
      target: the company being bought
      condition: what must be done in return
    examples:
      - "[The European Commission]{watchdog>1} [cleared]{ClearTakeover#1} [Nordvik Foods]{acquirer>1}' purchase of [Alpenmilch]{target>1} on Wednesday, subject to [the sale of two dairies]{condition>1}, and the buyer's shares rose 3 percent."
      - "[Tasman Mobile]{target>1} can pass to [Koru Telecom]{acquirer>1} after [the Commerce Commission]{watchdog>1} gave its [green light]{ClearTakeover#1} in return for [a three-year price freeze]{condition>1}."
      - "[Canada's competition bureau]{watchdog>1} has yet to [approve]{ClearTakeover#1:negated} the bid for [Prairie Grain]{target>1} by [Dunmore Agri]{acquirer>1}, whose board approved a special dividend last week."
      - "Having won [clearance]{ClearTakeover#1} from [the CMA]{watchdog>1} to buy [Hartley Stores]{target>1}, [Brightway]{acquirer>1} said it would shut twelve branches and hold a clearance sale."
      - "[市场监管总局]{watchdog>1}14日附条件[批准]{ClearTakeover#1}[华芯微电]{acquirer>1}收购[锐科光学]{target>1}，要求其[剥离传感器业务]{condition>1}，两家公司股价双双上涨。"
      - "[北辰航运]{target>1}被[远洲集团]{acquirer>1}并购一案已获[韩国公平交易委员会]{watchdog>1}[放行]{ClearTakeover#1}，此前被扣的一艘货轮也于同日获海关放行。"
      - "若[蓝湾能源]{acquirer>1}同意[出售三座电站]{condition>1}，[巴西反垄断机构]{watchdog>1}有望下月[核准]{ClearTakeover#1:possible}其对[南星电力]{target>1}的收购。"
      - "以[五年内不裁员]{condition>1}为前提，[德国经济部]{watchdog>1}为[泰岳机械]{acquirer>1}入主[克劳斯机床]{target>1}[开了绿灯]{ClearTakeover#1}，工会随即取消罢工。"
      - "[Ủy ban Cạnh tranh Quốc gia]{watchdog>1} [chấp thuận]{ClearTakeover#1} cho [Tập đoàn An Phú]{acquirer>1} mua lại [chuỗi siêu thị Bốn Mùa]{target>1}, với điều kiện [không tăng chiết khấu với nhà cung cấp]{condition>1}."
      - "Thương vụ [Điện máy Thành Công]{target>1} về tay [Siam Retail]{acquirer>1} đã được [Bộ Công Thương]{watchdog>1} [bật đèn xanh]{ClearTakeover#1}, một tháng sau khi nhà sáng lập từ chức."
      - "[Giới chức Australia]{watchdog>1} từ chối [phê duyệt]{ClearTakeover#1:negated} việc [Pacific Ore]{acquirer>1} thâu tóm [Kalgan Mining]{target>1}, khiến cổ phiếu công ty khai khoáng này giảm 22%."
      - "Đổi lấy cam kết [nhượng lại 30 suất cất cánh]{condition>1}, [Hanbit Air]{acquirer>1} được [EU]{watchdog>1} [thông qua]{ClearTakeover#1} kế hoạch mua [Jeil Airways]{target>1} thông qua một công ty con."
  GrantExemption:
    description: A regulator excuses someone from a rule that would otherwise apply.
    roles:
      grantor: who allows the exception
      beneficiary: who is excused
      rule: the requirement that is set aside
      until: how long the exception lasts
    examples:
      - "[The EPA]{grantor>1} [exempted]{GrantExemption#1} [14 small refineries]{beneficiary>1} from [biofuel blending rules]{rule>1} [until 2027]{until>1}, and corn futures fell sharply as farm groups threatened to sue."
      - "[Tanker drivers]{beneficiary>1} received a [30-day]{until>1} [waiver]{GrantExemption#1} of [working-hours limits]{rule>1} from [the transport department]{grantor>1} after a blizzard cut off heating oil supplies."
      - "[Brussels]{grantor>1} refused [Danish trawlers]{beneficiary>1} a [derogation]{GrantExemption#1:negated} from [the new net sizes]{rule>1}, and one skipper said nobody was exempt from bad luck as he sold his boat."
      - "[The minimum float requirement]{rule>1} was [waived]{GrantExemption#1} for [Corvane Energy]{beneficiary>1} by [the exchange]{grantor>1} for [two years]{until>1}, while its founder waived his bonus after a plant fire."
      - "[证监会]{grantor>1}同意[豁免]{GrantExemption#1}[江海控股]{beneficiary>1}的[要约收购义务]{rule>1}，该公司上月刚向陷入困境的子公司注资20亿元。"
      - "[年产不足千辆的车企]{beneficiary>1}获[欧盟]{grantor>1}准许[免于执行]{GrantExemption#1}[新排放标准]{rule>1}，宽限期[至2035年底]{until>1}，一家跑车厂因此免于倒闭。"
      - "航空公司呼吁[民航局]{grantor>1}对[受台风影响的航班]{beneficiary>1}[免除]{GrantExemption#1:possible}[时刻执行率考核]{rule>1}，本周已有六百多个航班被取消。"
      - "地震发生后，[省交通厅]{grantor>1}[特准]{GrantExemption#1}[救灾货车]{beneficiary>1}在[一个月内]{until>1}不受[夜间限行规定]{rule>1}约束，首批帐篷当晚运抵震区。"
      - "[Ngân hàng Nhà nước]{grantor>1} [miễn áp dụng]{GrantExemption#1} [tỷ lệ dự trữ bắt buộc]{rule>1} với [Ngân hàng Đại Tín Phát]{beneficiary>1} trong [ba năm]{until>1}, sau khi nhà băng này bị rút tiền hàng loạt."
      - "[Các hộ nuôi tôm nhỏ]{beneficiary>1} được [Bộ Nông nghiệp]{grantor>1} [miễn trừ]{GrantExemption#1} [nghĩa vụ quan trắc nước thải]{rule>1} [đến hết 2026]{until>1}, đồng thời được phát con giống miễn phí sau bão."
      - "Hiệp hội taxi kiến nghị [Hà Nội]{grantor>1} [đặc cách]{GrantExemption#1:possible} cho [xe điện]{beneficiary>1} không phải theo [quy định cấm giờ cao điểm]{rule>1}, vì doanh thu đã giảm 20%."
      - "[Yêu cầu ghi nhãn tiếng Anh]{rule>1} được [giới chức Mỹ]{grantor>1} [tạm miễn]{GrantExemption#1} [sáu tháng]{until>1} cho [hai hãng sữa châu Âu]{beneficiary>1}, khi một nhà máy lớn ở Michigan phải đóng cửa."
  责令整改:
    description: 监管部门命令单位在一定期限内纠正问题。
    roles:
      监管部门: 下命令的机关
      整改单位: 必须纠正问题的一方
      问题: 需要纠正的事项
      期限: 须在何时之前完成
    examples:
      - "[The housing regulator]{监管部门>1} [ordered]{责令整改#1} [Elmfield Homes]{整改单位>1} to fix [damp and mould]{问题>1} [within 28 days]{期限>1} after a toddler fell ill, and the landlord has ordered 300 dehumidifiers."
      - "[Unguarded saws]{问题>1} earned [a Telford timber yard]{整改单位>1} an [improvement notice]{责令整改#1} from [safety inspectors]{监管部门>1}, with a deadline of [June 30]{期限>1}, after a worker lost two fingers."
      - "[Pinnacle Bank]{整改单位>1} may be [directed to remedy]{责令整改#1:possible} [its weak customer checks]{问题>1} by [the Federal Reserve]{监管部门>1}, according to two people briefed on the inquiry."
      - "[Three care homes]{整改单位>1} were [told to correct]{责令整改#1} [staffing shortfalls]{问题>1} [by Friday]{期限>1} by [the state health department]{监管部门>1}, which fined a fourth $50,000."
      - "[杭州市消防救援支队]{监管部门>1}[责令]{责令整改#1}[金悦商场]{整改单位>1}[十五日内]{期限>1}解决[疏散通道堵塞问题]{问题>1}，并罚款3万元。"
      - "因[违规收集位置信息]{问题>1}，[27款应用]{整改单位>1}被[工信部]{监管部门>1}要求[限期整改]{责令整改#1}，须在[月底前]{期限>1}完成，逾期将被下架。"
      - "村民反映，[区环保局]{监管部门>1}接到举报半年，始终未就[污水直排]{问题>1}对[这家养猪场]{整改单位>1}[责令改正]{责令整改#1:negated}，河里的鱼已大量死亡。"
      - "[宏达建工]{整改单位>1}昨天因[脚手架松动]{问题>1}被[住建部门]{监管部门>1}[勒令整改]{责令整改#1}，项目经理称公司此前已自行整改过食堂和宿舍。"
      - "[Sở Xây dựng Đà Nẵng]{监管部门>1} [yêu cầu khắc phục]{责令整改#1} [các lỗi phòng cháy]{问题>1} đối với [chủ đầu tư chung cư Biển Xanh]{整改单位>1} [trước ngày 30/9]{期限>1}, sau vụ hỏa hoạn ở tầng hầm."
      - "[Nhà máy giấy Tân Lộc]{整改单位>1} bị [thanh tra môi trường]{监管部门>1} phạt 900 triệu đồng và [buộc khắc phục]{责令整改#1} [tình trạng xả thải vượt chuẩn]{问题>1} trong [60 ngày]{期限>1}."
      - "[Cục Đường bộ]{监管部门>1} sẽ [lệnh]{责令整改#1:possible} cho [nhà đầu tư BOT]{整改单位>1} sửa [mặt đường hằn lún]{问题>1} trong [một tuần]{期限>1}, khi địa phương còn đang khắc phục hậu quả bão."
      - "[Việc tư vấn sai cho khách]{问题>1} khiến [bốn công ty bảo hiểm]{整改单位>1} bị [Bộ Tài chính]{监管部门>1} [yêu cầu chấn chỉnh]{责令整改#1}, trong lúc doanh thu toàn ngành giảm 12%."
  列入黑名单:
    description: 监管机构把企业或个人列入失信、警示等不良名单
    roles:
      列入机关: 管理名单的机构
      对象: 被列入的企业或个人
      名单: 名单的名称
      事由: 被列入的原因
    examples:
      - "[The World Bank]{列入机关>1} [blacklisted]{列入黑名单#1} [Granmore Construction]{对象>1} on Thursday for [rigging road tenders]{事由>1}, and two of its managers were arrested in Nairobi."
      - "[Eleven crypto platforms]{对象>1} were [added]{列入黑名单#1} to [the investor alert list]{名单>1} by [Malaysia's securities commission]{列入机关>1}, which added that savers had lost 80 million ringgit."
      - "[Air Zambezi]{对象>1} risks being [placed]{列入黑名单#1:possible} on [the air safety list]{名单>1} by [the EU]{列入机关>1} over [missing maintenance records]{事由>1}, months after one of its planes overran a runway."
      - "[Unpaid wages]{事由>1} led to the [blacklisting]{列入黑名单#1} of [forty employers]{对象>1} by [Brazil's labour ministry]{列入机关>1}, whose inspectors rescued 300 coffee pickers last year."
      - "因[拖欠农民工工资]{事由>1}，[鑫隆劳务公司]{对象>1}被[省人社厅]{列入机关>1}[列入]{列入黑名单#1}[失信联合惩戒名单]{名单>1}，其承建的古桥修缮工程此前曾被列入年度重点项目。"
      - "[中国航空运输协会]{列入机关>1}上月[拉黑]{列入黑名单#1}了[86名旅客]{对象>1}，主要原因是[在机上打架]{事由>1}，其中三人还被行政拘留。"
      - "[海川地产]{对象>1}发布声明称，公司没有被[法院]{列入机关>1}[纳入]{列入黑名单#1:negated}[失信被执行人名单]{名单>1}，所欠货款已于上周付清。"
      - "[市文旅局]{列入机关>1}公布的[旅游市场黑名单]{名单>1}[新增]{列入黑名单#1}[两家旅行社]{对象>1}，它们均存在[强迫购物行为]{事由>1}，当地今年还新增了五家景区。"
      - "[Ban quản lý dự án Thăng Long]{列入机关>1} [đưa]{列入黑名单#1} [nhà thầu Trường Phát]{对象>1} vào [danh sách đen]{名单>1} vì [làm giả hồ sơ năng lực]{事由>1} và đưa vụ việc sang công an."
      - "[Hơn 200 trang web]{对象>1} bị [Bộ Văn hóa]{列入机关>1} [liệt]{列入黑名单#1} vào [danh sách vi phạm]{名单>1} do [quảng cáo cờ bạc]{事由>1}, khiến nhiều nhãn hàng hủy hợp đồng."
      - "Nếu còn [giao hàng kém chất lượng]{事由>1}, [ba công ty gạo]{对象>1} sẽ bị [cơ quan dự trữ]{列入机关>1} [ghi sổ đen]{列入黑名单#1:possible}, ông Vũ Đức Toàn nói tại cuộc họp sáng nay."
      - "[Danh sách doanh nghiệp rủi ro cao]{名单>1} vừa được [Cục Thuế]{列入机关>1} [bổ sung]{列入黑名单#1} [524 công ty]{对象>1} có hành vi [mua bán hóa đơn]{事由>1}, sau khi kẻ cầm đầu lĩnh án tù."
  移出黑名单:
    description: 企业、个人或国家被从不良名单上除名，信用得到恢复。
    roles:
      决定机关: 作出除名决定的机构
      对象: 不再上榜的一方
      名单: 原先所在的名单
    examples:
      - "[The Financial Action Task Force]{决定机关>1} [removed]{移出黑名单#1} [the Philippines]{对象>1} from [its grey list]{名单>1} on Friday, and the peso rose as banks removed surcharges on remittances."
      - "[Himal Airways]{对象>1,2}, [blacklisted]{列入黑名单#2} after two fatal crashes, has been [taken off]{移出黑名单#1} [the safety list]{名单>1} by [European regulators]{决定机关>1} and will take off for Paris in May."
      - "[The development bank]{决定机关>1} turned down a request to [delist]{移出黑名单#1:negated} [Orsini Engineering]{对象>1} from [its register of barred contractors]{名单>1}, noting that a bribery trial continues."
      - "[Panama]{对象>1}'s [removal]{移出黑名单#1} from [the high-risk list]{名单>1} by [Brussels]{决定机关>1} followed a law that forces companies to name their owners."
      - "还清全部欠款后，[绿源食品公司]{对象>1}被[区法院]{决定机关>1}[移出]{移出黑名单#1}[失信名单]{名单>1}，随即获得银行500万元贷款。"
      - "[市市场监管局]{决定机关>1}今年已为[1.2万家企业]{对象>1}办理[信用修复]{移出黑名单#1}，同时对侵占道路的商户开出罚单，要求其修复路面。"
      - "[该矿]{对象>1}若一年内不再发生事故，可由[应急管理部]{决定机关>1}从[安全生产黑名单]{名单>1}中[除名]{移出黑名单#1:possible}，去年的透水事故曾致四人遇难。"
      - "[欧盟]{决定机关>1}8日把[巴哈马]{对象>1}从[避税天堂名单]{名单>1}上[剔除]{移出黑名单#1}，该国此前修订了公司法，并关闭了数百家空壳机构。"
      - "[Bộ Tài chính Mỹ]{决定机关>1} [đưa]{移出黑名单#1} [Thụy Sĩ]{对象>1} ra khỏi [danh sách giám sát tiền tệ]{名单>1}, sau nhiều vòng đàm phán và hai lần nước này tăng lãi suất."
      - "[Công ty Thủy sản Minh Hải Xanh]{对象>1} được [nhà chức trách Nhật Bản]{决定机关>1} [xóa tên]{移出黑名单#1} khỏi [danh sách cảnh báo]{名单>1}, và cũng vừa được ngân hàng xóa khoản lãi phạt."
      - "[Myanmar]{对象>1} vẫn chưa [thoát]{移出黑名单#1:negated} [danh sách đen]{名单>1} của [FATF]{决定机关>1}, dù cảnh sát nước này đã bắt hàng nghìn nghi phạm lừa đảo trực tuyến."
      - "Nộp xong 14 tỷ đồng, [sáu doanh nghiệp]{对象>1} đã được [Cục Thuế Bình Dương]{决定机关>1} [gỡ]{移出黑名单#1} khỏi [danh sách chây ì]{名单>1} và bắt đầu tuyển lại công nhân."
  Trả_lại_giấy_phép:
    description: Bên được cấp phép tự nguyện trả lại giấy phép, không phải bị tước.
    roles:
      bên_trả: doanh nghiệp hoặc người trả phép
      giấy_phép: loại giấy phép được trả
      nơi_nhận: cơ quan nhận lại
    examples:
      - "[Xenith Bank]{bên_trả>1} [handed back]{Trả_lại_giấy_phép#1} [its banking licence]{giấy_phép>1} to [the prudential regulator]{nơi_nhận>1} on Tuesday after failing to raise capital, and will hand back deposits by March."
      - "[Two Arctic exploration permits]{giấy_phép>1} have been [relinquished]{Trả_lại_giấy_phép#1} by [Borealis Oil]{bên_trả>1}, which drilled three dry wells and cut 400 jobs."
      - "[The landlord of the Red Lion]{bên_trả>1} said he would not [give up]{Trả_lại_giấy_phép#1:negated} [his licence]{giấy_phép>1}, despite a brawl in which two officers were hurt."
      - "[The state medical board]{nơi_nhận>1} accepted the voluntary [surrender]{Trả_lại_giấy_phép#1} of [a surgeon's licence]{giấy_phép>1} from [Dr Paula Wendt]{bên_trả>1}, who faces six malpractice suits."
      - "[易联付]{bên_trả>1}已主动向[人民银行]{nơi_nhận>1}[交回]{Trả_lại_giấy_phép#1}[支付业务许可证]{giấy_phép>1}，该公司去年被罚后流失了大半商户。"
      - "[免费电视牌照]{giấy_phép>1}被[港岛传媒]{bên_trả>1}提前六年[交还]{Trả_lại_giấy_phép#1}给[特区政府]{nơi_nhận>1}，三百名员工遭遣散，租用的大楼也将交还业主。"
      - "由于油价下跌，[北极星石油]{bên_trả>1}正考虑[放弃]{Trả_lại_giấy_phép#1:possible}[两个区块的勘探许可]{giấy_phép>1}，并出售其在当地的码头。"
      - "一次追尾事故后，[82岁的陈德福]{bên_trả>1}来到[车管所]{nơi_nhận>1}，自愿[缴回]{Trả_lại_giấy_phép#1}了[驾驶证]{giấy_phép>1}，还把旧车卖给了邻居。"
      - "[Công ty Xăng dầu Nam Sông Tiền]{bên_trả>1} đã [trả lại]{Trả_lại_giấy_phép#1} [giấy phép phân phối]{giấy_phép>1} cho [Bộ Công Thương]{nơi_nhận>1} sau khi đóng 11 cửa hàng và trả lại mặt bằng."
      - "[Sở Du lịch Khánh Hòa]{nơi_nhận>1} cho biết [35 doanh nghiệp]{bên_trả>1} tự nguyện [nộp lại]{Trả_lại_giấy_phép#1} [giấy phép lữ hành]{giấy_phép>1} trong năm qua vì lượng khách giảm mạnh."
      - "[Chủ mỏ titan]{bên_trả>1} dọa sẽ [trả]{Trả_lại_giấy_phép#1:possible} [giấy phép khai thác]{giấy_phép>1} nếu thuế tài nguyên tiếp tục tăng, dù công ty chưa trả lương ba tháng nay."
      - "[Giấy phép mạng di động ảo]{giấy_phép>1} được [Đông Hải Telecom]{bên_trả>1} [hoàn trả]{Trả_lại_giấy_phép#1} [Cục Viễn thông]{nơi_nhận>1} hồi tháng 5, trước khi hãng sáp nhập vào công ty mẹ."
  Áp_giá_trần:
    description: Cơ quan quản lý đặt mức tối đa cho một loại giá, phí hoặc lãi suất.
    roles:
      cơ_quan: bên đặt ra mức trần
      mặt_hàng: thứ bị giới hạn giá
      mức_trần: mức cao nhất được phép
      giá_trước_đó: mức giá trước khi bị giới hạn
    examples:
      - "[The financial regulator]{cơ_quan>1} [capped]{Áp_giá_trần#1} [overdraft fees]{mặt_hàng>1} at [$5]{mức_trần>1}, down from a typical [$35]{giá_trước_đó>1}, capping a year in which it fined four banks."
      - "[Eggs]{mặt_hàng>1}, which had reached [95 forints]{giá_trước_đó>1} each, are now under a [price ceiling]{Áp_giá_trần#1} of [70 forints]{mức_trần>1} set by [the Hungarian government]{cơ_quan>1}, and some shops have run out."
      - "[Ministers]{cơ_quan>1} have decided not to [cap]{Áp_giá_trần#1:negated} [resale ticket prices]{mặt_hàng>1}, angering fans who paid hundreds of pounds for a concert that was later cancelled."
      - "[Delhi's transport department]{cơ_quan>1} [limited]{Áp_giá_trần#1} [taxi surge fares]{mặt_hàng>1} to [twice the base rate]{mức_trần>1} after floods shut the metro and left only limited bus services."
      - "[海南省发改委]{cơ_quan>1}对[春节期间的酒店客房]{mặt_hàng>1}实行[限价]{Áp_giá_trần#1}，每晚不得超过[5000元]{mức_trần>1}，去年同期房价曾炒到[1.8万元]{giá_trước_đó>1}。"
      - "原本动辄[1.5万元]{giá_trước_đó>1}的[单颗种植牙服务费]{mặt_hàng>1}被[医保局]{cơ_quan>1}以[4500元]{mức_trần>1}[封顶]{Áp_giá_trần#1}，市口腔医院刚封顶的新楼已开始招聘医生。"
      - "[欧盟]{cơ_quan>1}拟对[天然气批发价]{mặt_hàng>1}[设置上限]{Áp_giá_trần#1:possible}，标准为[每兆瓦时180欧元]{mức_trần>1}，多国能源部长将于周一开会讨论。"
      - "大米涨至[每公斤56比索]{giá_trước_đó>1}后，[菲律宾政府]{cơ_quan>1}把[普通大米售价]{mặt_hàng>1}[限定]{Áp_giá_trần#1}在[41比索]{mức_trần>1}以内，并突击搜查了多座粮仓。"
      - "[Bộ Tài chính]{cơ_quan>1} [áp giá trần]{Áp_giá_trần#1} [180.000 đồng một hộp]{mức_trần>1} với [sữa bột trẻ em]{mặt_hàng>1}, vốn được bán tới [240.000 đồng]{giá_trước_đó>1}, sau đợt thanh tra năm doanh nghiệp."
      - "[Lãi suất tiền gửi ngắn hạn]{mặt_hàng>1} bị [Ngân hàng Nhà nước]{cơ_quan>1} [khống chế]{Áp_giá_trần#1} ở mức [4,75%]{mức_trần>1}, trong bối cảnh lạm phát đã được khống chế và tỷ giá giảm."
      - "Nhiều đại biểu đề nghị [Chính phủ]{cơ_quan>1} [đặt trần]{Áp_giá_trần#1:possible} cho [giá thuê nhà ở xã hội]{mặt_hàng>1}, hiện lên tới [9 triệu đồng mỗi tháng]{giá_trước_đó>1} ở một số dự án."
      - "Từ chỗ bị hét [100.000 đồng]{giá_trước_đó>1}, [phí gửi xe ở chùa Hương]{mặt_hàng>1} nay được [huyện]{cơ_quan>1} [giới hạn]{Áp_giá_trần#1} tối đa [30.000 đồng]{mức_trần>1}, và hai chủ bãi đã bị phạt."
