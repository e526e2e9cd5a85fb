types:
  ToppingOut:
    description: A building's frame reaches its full height.
    roles:
      building: the tower or block
      contractor: the firm that builds it
      developer: the client who commissioned it
      height: its height in metres or feet
      storeys: number of floors
    examples:
      - "[Carrick Build]{contractor>1} [topped out]{ToppingOut#1} [the Irwell Tower]{building>1} for [Northbank Estates]{developer>1} on Friday at [52 storeys]{storeys>1}, in a year when Manchester rents topped out at a record and then fell."
      - "At [310 metres]{height>1}, [Sable Land]{developer>1}'s [riverside hotel]{building>1} [reached full height]{ToppingOut#1} this week, eight months after a crane collapse killed two workers."
      - "[The children's hospital]{building>1} will not be [topped off]{ToppingOut#1:negated} this year, because [the main contractor]{contractor>1} has gone into administration and laid off its steel fixers."
      - "The mayor flew back from Brussels for the [topping-out]{ToppingOut#1} of [the [14-floor]{storeys>1} library]{building>1}, which [Holm & Daughters]{contractor>1} is building for [the university]{developer>1}."
      - "由[中岳建工]{contractor>1}承建、[华屿置业]{developer>1}开发的[滨江金融中心]{building>1}18日[封顶]{ToppingOut#1}，共[68层]{storeys>1}，高[328米]{height>1}，两家银行已签约入驻。"
      - "[安置房3号楼]{building>1}昨天[结顶]{ToppingOut#1}，施工方[越州二建]{contractor>1}向工人发放了奖金，每人5000元封顶。"
      - "高[460米]{height>1}的[天府之星大厦]{building>1}有望明年5月[结构封顶]{ToppingOut#1:possible}，业主[锦麟集团]{developer>1}上月刚获得20亿元贷款。"
      - "[五层]{storeys>1}的[侗寨新鼓楼]{building>1}日前[上梁]{ToppingOut#1}，掌墨的是[杨氏木作队]{contractor>1}，老鼓楼三年前毁于一场大火。"
      - "[Xây dựng Hòa Lâm]{contractor>1} vừa [cất nóc]{ToppingOut#1} [tòa tháp Sông Hàn]{building>1} cao [45 tầng]{storeys>1} cho [chủ đầu tư Phú Gia Khang]{developer>1}, dù công trường từng bị bão làm đổ giàn giáo."
      - "[Khu nhà ở xã hội Kim Chung]{building>1} của [Tập đoàn Thiên Lộc]{developer>1} được [đổ mái]{ToppingOut#1} sáng nay, trong khi trận giông đêm qua làm đổ mái tôn của khu lán trại."
      - "Giá căn hộ quanh [tháp Landmark Tây Hồ]{building>1} tăng 10% kể từ lễ [cất nóc]{ToppingOut#1} ở độ cao [265 m]{height>1} do [nhà thầu Đại Dũng Phát]{contractor>1} thực hiện."
      - "Với [27 tầng]{storeys>1} và [108 m]{height>1}, [bệnh viện mới]{building>1} đã [chạm đỉnh]{ToppingOut#1} thiết kế hôm 2/9, ít ngày sau khi giám đốc ban quản lý nghỉ hưu."
  Demolition:
    description: A structure is pulled down on purpose and lawfully. Collapses and war damage are excluded.
    roles:
      Demolisher: who does the work
      Ordered_By: who decided that it must go
      Structure: what comes down
      Method: machines or explosives used
      When: the date or time
    examples:
      - "[Two cooling towers]{Structure>1} were [demolished]{Demolition#1} with [300 kg of explosives]{Method>1} by [Brandt Wrecking]{Demolisher>1} on [Sunday]{When>1}, hours before the town's rugby side demolished Wakefield 48-6."
      - "On the orders of [the Supreme Court]{Ordered_By>1}, [municipal crews]{Demolisher>1} [razed]{Demolition#1} [four lakeside apartment blocks]{Structure>1} in Kochi [last week]{When>1}, and their builder was arrested."
      - "[The Victorian baths]{Structure>1} were spared [demolition]{Demolition#1:negated} after 2,000 people marched through Leith and a local brewer donated £1 million."
      - "[Excavators]{Method>1} began [tearing down]{Demolition#1} [the nightclub]{Structure>1} at [dawn]{When>1} at [the fire marshal]{Ordered_By>1}'s insistence, a month after a blaze there killed nine."
      - "[23日凌晨]{When>1}，按照[区城管局]{Ordered_By>1}的决定，[宏安爆破公司]{Demolisher>1}用[600公斤炸药]{Method>1}[拆除]{Demolition#1}了[三栋违建别墅]{Structure>1}，周边居民提前疏散。"
      - "[有60年历史的老粮仓]{Structure>1}[上周]{When>1}被[施工队]{Demolisher>1}用[两台挖掘机]{Method>1}[推平]{Demolition#1}，文物部门已介入调查，排爆人员还在现场拆除了一枚旧炮弹的引信。"
      - "[市政府]{Ordered_By>1}要求[年底前]{When>1}[拆掉]{Demolition#1:possible}[地震中受损的教学楼]{Structure>1}，900名学生已转移到板房上课。"
      - "[跨江老桥]{Structure>1}的[爆破]{Demolition#1}于[昨天上午10时]{When>1}完成，由[中岳建工]{Demolisher>1}实施，该桥去年曾被运砂船撞伤。"
      - "[Sáng 6/3]{When>1}, theo lệnh của [UBND TP Phú Quốc]{Ordered_By>1}, [lực lượng cưỡng chế]{Demolisher>1} dùng [máy xúc]{Method>1} [phá dỡ]{Demolition#1} [14 biệt thự xây trái phép]{Structure>1}, và tạm giữ hai người chống đối."
      - "[Khu chung cư cũ Thanh Đa]{Structure>1} bị [đập bỏ]{Demolition#1} [hồi tháng 8]{When>1} sau khi 300 hộ dân chuyển đi, còn giá đất quanh đó tăng gần gấp đôi."
      - "[Chủ quán]{Demolisher>1} đã tự [tháo dỡ]{Demolition#1} [nhà hàng trên đèo Mã Pí Lèng]{Structure>1} theo yêu cầu của [huyện]{Ordered_By>1}, sau khi bị phạt và tỉnh dỡ lệnh cấm xe tải qua đèo."
      - "Bằng [200 kg thuốc nổ]{Method>1}, [công binh]{Demolisher>1} [đánh sập]{Demolition#1} [ống khói nhà máy xi măng cũ]{Structure>1} [chiều qua]{When>1} mà không có ai bị thương."
  PremisesLease:
    description: Someone takes or lets property for rent.
    roles:
      lessor: the owner who lets it
      lessee: who takes the space
      property: the building, floor or land
      floor_area: how big it is
      rent: what is paid for it
      term: length of the lease
    examples:
      - "[Pico Payments]{lessee>1} has [leased]{PremisesLease#1} [80,000 sq ft]{floor_area>1} in [the Irwell Tower]{property>1} from [Northbank Estates]{lessor>1} for [15 years]{term>1} at [£42 a foot]{rent>1}, after merging with a Dublin rival."
      - "[The diocese]{lessor>1} [let]{PremisesLease#1} [the disused chapel]{property>1} to [a climbing club]{lessee>1} for [£9,000 a year]{rent>1}, giving it a new lease of life after thieves stripped the roof."
      - "[Linley Stores]{lessee>1} has dropped plans to [rent]{PremisesLease#1:negated} [a warehouse near Doncaster]{property>1} from [Tarn Logistics]{lessor>1} and will cut 150 jobs instead."
      - "The [ten-year]{term>1} [letting]{PremisesLease#1} of [three floors at Harbour Square]{property>1}, totalling [6,500 square metres]{floor_area>1}, to [a law firm]{lessee>1} lifted shares in [Sable Land]{lessor>1} by 4%."
      - "完成新一轮融资后，[星驰机器人]{lessee>1}向[张江园区公司]{lessor>1}[租下]{PremisesLease#1}[一栋研发楼]{property>1}，面积[1.2万平方米]{floor_area>1}，租期[八年]{term>1}，年租金[2100万元]{rent>1}。"
      - "[村委会]{lessor>1}把[闲置的小学校舍]{property>1}以[每年6万元]{rent>1}[出租]{PremisesLease#1}给[一家民宿公司]{lessee>1}，开业当天，不少游客打出租车赶来。"
      - "[港联银行]{lessee>1}正洽谈[承租]{PremisesLease#1:possible}[中环一座写字楼的六层楼面]{property>1}，约[9万平方英尺]{floor_area>1}，该区租金两年来已下跌两成。"
      - "起火的[仓库]{property>1}是[货主刘某]{lessee>1}去年从[顺通储运]{lessor>1}[租用]{PremisesLease#1}的，月租[1.5万元]{rent>1}，两方负责人均已被警方控制。"
      - "[Chuỗi cà phê Mộc Nhiên]{lessee>1} vừa [thuê]{PremisesLease#1} [căn nhà góc đường Đồng Khởi]{property>1} rộng [400 m2]{floor_area>1} với giá [700 triệu đồng mỗi tháng]{rent>1}, đồng thời thuê một đầu bếp Pháp làm cố vấn."
      - "[Khu công nghiệp Yên Lư]{lessor>1} [cho thuê]{PremisesLease#1} [lô đất B5]{property>1} diện tích [12 ha]{floor_area>1} trong [45 năm]{term>1}, và khách là [hãng linh kiện Kurata]{lessee>1}, đơn vị vừa đóng cửa nhà máy ở Thái Lan."
      - "[Tầng hầm chung cư]{property>1} được [ban quản trị]{lessor>1} cho [một siêu thị]{lessee>1} [mướn]{PremisesLease#1} với [90 triệu đồng một tháng]{rent>1}, khiến cư dân căng băng rôn phản đối."
      - "Sau khi bán trụ sở để trả nợ, [Gỗ Trường Phát]{lessee>1} [thuê lại]{PremisesLease#1} [chính tòa nhà này]{property>1} từ [chủ mới]{lessor>1}, thời hạn [năm năm]{term>1}."
  Rezoning:
    description: The permitted use of land is switched from one category to another.
    roles:
      authority: the body that decides
      land: the plot concerned
      former_use: what it was zoned for
      new_use: what it is zoned for now
    examples:
      - "[Austin's council]{authority>1} [rezoned]{Rezoning#1} [a 60-acre tract by the airport]{land>1} from [industrial]{former_use>1} to [residential]{new_use>1} on Thursday, after a hearing at which two residents were arrested."
      - "[The meadow]{land>1} tripled in value when it was [redesignated]{Rezoning#1} for [warehousing]{new_use>1} by [the planning inspector]{authority>1}, having been [green belt]{former_use>1} since 1955."
      - "[County commissioners]{authority>1} voted against the [reclassification]{Rezoning#1:negated} of [the Pruitt ranch]{land>1} as [commercial land]{new_use>1}, then approved the reclassification of twelve clerks as managers."
      - "A former minister is on trial over the [conversion]{Rezoning#1} to [housing]{new_use>1} from [farmland]{former_use>1} of [200 hectares outside Cork]{land>1} that his cousin had just bought."
      - "[市规划局]{authority>1}已将[原钢厂地块]{land>1}由[工业用地]{former_use>1}[调整]{Rezoning#1}为[居住用地]{new_use>1}，周边二手房业主随即调整了挂牌价。"
      - "[前海一宗土地]{land>1}的用途[变更]{Rezoning#1}为[教育用地]{new_use>1}后，原本看中其[商业办公]{former_use>1}性质的开发商起诉了作出决定的[管理局]{authority>1}。"
      - "[香港城规会]{authority>1}拟把[粉岭一幅9公顷土地]{land>1}从[康乐用途]{former_use>1}[改划]{Rezoning#1:possible}作[公营房屋]{new_use>1}，数十名球会会员到场抗议。"
      - "经[省政府]{authority>1}批准，[城东300亩地]{land>1}完成[调规]{Rezoning#1}，不再是[农用地]{former_use>1}而成为[物流用地]{new_use>1}，一家快递企业已投资8亿元。"
      - "[UBND tỉnh Đồng Nai]{authority>1} đã [chuyển mục đích]{Rezoning#1} [46 ha ở Long Thành]{land>1} từ [đất trồng cao su]{former_use>1} sang [đất ở]{new_use>1}, và chuyển hồ sơ một dự án khác sang công an."
      - "Vốn là [đất công viên]{former_use>1}, [khu đất ven hồ Linh Đàm]{land>1} bị [thành phố]{authority>1} [điều chỉnh quy hoạch]{Rezoning#1} thành [đất thương mại]{new_use>1}, khiến hàng trăm cư dân ký đơn phản đối."
      - "Giá [thửa vườn của ông Bảy]{land>1} tăng gấp bốn sau khi được [huyện]{authority>1} cho [chuyển đổi]{Rezoning#1} sang [đất thổ cư]{new_use>1}, và ông đã bán một nửa."
      - "Cựu chủ tịch tỉnh lĩnh sáu năm tù vì để [sở tài nguyên]{authority>1} [quy hoạch lại]{Rezoning#1} [62 ha ven biển Phan Thiết]{land>1} từ [sân golf]{former_use>1} thành [khu đô thị]{new_use>1}."
  BuildingRenovation:
    description: An old building is done up.
    roles:
      renovator: who carries out or pays for the work
      building: what is refurbished
      cost: the bill
    examples:
      - "[Harrogate's Grand Hotel]{building>1} reopened on Saturday after a [£22 million]{cost>1} [refurbishment]{BuildingRenovation#1} by [Marlowe Group]{renovator>1}, which also sells refurbished phones and bought the hotel in 2021."
      - "[A retired couple]{renovator>1} [renovated]{BuildingRenovation#1} [the lighthouse keeper's cottage]{building>1} for [$140,000]{cost>1}, only to see a hurricane flood it the following autumn."
      - "[The council]{renovator>1} has promised to [overhaul]{BuildingRenovation#1:possible} [six tower blocks]{building>1} at a cost of [£48 million]{cost>1}, and to overhaul its complaints system, after a toddler died of a lung infection."
      - "Workers found a wartime bomb while [the opera house]{building>1} was being [restored]{BuildingRenovation#1} by [Holm & Daughters]{renovator>1}, and police evacuated 3,000 people."
      - "[区房管局]{renovator>1}花费[3800万元]{cost>1}[修缮]{BuildingRenovation#1}了[武康路的五栋老洋房]{building>1}，搬走两年的居民本周陆续回迁。"
      - "耗资[1.2亿元]{cost>1}[翻新]{BuildingRenovation#1}后，[人民剧场]{building>1}昨晚重新开业，警方提醒观众，黄牛骗术也在不断翻新。"
      - "由于承包商卷款潜逃，[那座漏雨的敬老院]{building>1}至今没有[整修]{BuildingRenovation#1:negated}，[镇政府]{renovator>1}已向警方报案。"
      - "[返乡青年何雨]{renovator>1}用[60万元]{cost>1}把[祖屋]{building>1}[改造]{BuildingRenovation#1}一新，去年还获得了省里的乡村设计奖。"
      - "[TP Huế]{renovator>1} chi [128 tỷ đồng]{cost>1} [trùng tu]{BuildingRenovation#1} [một ngôi điện trong Đại Nội]{building>1}, công trình từng bị bão làm tốc mái năm 2020."
      - "[Chợ Hàn]{building>1} đón khách trở lại sau đợt [cải tạo]{BuildingRenovation#1} tốn [35 tỷ đồng]{cost>1} do [Xây dựng Hòa Lâm]{renovator>1} thực hiện, và giá thuê sạp tăng 15%."
      - "Trong lúc [nhóm thợ]{renovator>1} [sửa sang]{BuildingRenovation#1} [căn biệt thự Pháp cổ]{building>1}, một mảng trần đổ xuống làm hai người bị thương."
      - "[Hơn 2 tỷ đồng]{cost>1} đã được [các cựu học sinh]{renovator>1} dùng để [tu sửa]{BuildingRenovation#1} [dãy phòng học cũ]{building>1} bị ngập trong trận lũ tháng 10."
  土地征收:
    description: 政府为公共项目强制征用土地或房屋，并给予补偿。
    roles:
      征收方: 征地的政府或机构
      被征收人: 失去土地或房屋的人
      面积: 征了多大一片
      用途: 为了建什么
      补偿款: 补偿的钱数
    examples:
      - "[The transport ministry]{征收方>1} [expropriated]{土地征收#1} [340 hectares]{面积>1} from [90 farmers]{被征收人>1} for [a new runway]{用途>1}, paying [€21 million]{补偿款>1}, and tractors have blocked the motorway ever since."
      - "[Mrs Okafor]{被征收人>1}, whose shop was [compulsorily purchased]{土地征收#1} for [£180,000]{补偿款>1} by [Camden Council]{征收方>1} to make way for [a rail terminus]{用途>1}, has lodged an appeal."
      - "[Texas]{征收方>1} may [seize]{土地征收#1:possible} [1,200 acres]{面积>1} from [ranchers]{被征收人>1} for [a reservoir]{用途>1}, a prospect that opposition candidates have seized on since the drought began."
      - "Clashes over the [requisition]{土地征收#1} of [villagers]{被征收人>1}' fields for [a steelworks]{用途>1} by [the Odisha government]{征收方>1} left 30 people injured on Friday."
      - "为修建[沿江高铁]{用途>1}，[县政府]{征收方>1}[征收]{土地征收#1}了[212户村民]{被征收人>1}的[860亩耕地]{面积>1}，补偿[5400万元]{补偿款>1}，这笔钱不征收个人所得税。"
      - "[李某]{被征收人>1}的[12亩果园]{面积>1}被[开发区管委会]{征收方>1}[征用]{土地征收#1}后只拿到[9万元]{补偿款>1}，他提起诉讼，法院昨天开庭审理。"
      - "[垃圾焚烧厂]{用途>1}项目因居民抗议而取消，[镇里]{征收方>1}表示不再向[东湾村]{被征收人>1}[征地]{土地征收#1:negated}。"
      - "[地铁5号线]{用途>1}沿线的[征迁]{土地征收#1}涉及[430户居民]{被征收人>1}、[3.1万平方米房屋]{面积>1}，一名经办人因虚报面积被判刑。"
      - "Để làm [đường Vành đai 4]{用途>1}, [huyện Hoài Đức]{征收方>1} đã [thu hồi]{土地征收#1} [236 ha đất]{面积>1} của [hơn 5.000 hộ]{被征收人>1}, bồi thường [2.800 tỷ đồng]{补偿款>1}, và dự kiến thu hồi vốn bằng phí đường bộ."
      - "[Gia đình bà Lụa]{被征收人>1} nhận [4,2 tỷ đồng]{补偿款>1} khi [180 m2 nhà đất]{面积>1} bị [giải tỏa]{土地征收#1} cho [tuyến metro số 2]{用途>1}, rồi chuyển về Long An sinh sống."
      - "Nông dân Narita lại biểu tình phản đối việc [chính phủ Nhật Bản]{征收方>1} [trưng thu]{土地征收#1} [4.600 m2 ruộng]{面积>1} của [một cụ ông]{被征收人>1} để xây [đường lăn]{用途>1}."
      - "[Tỉnh Quảng Ngãi]{征收方>1} hoàn tất [giải phóng mặt bằng]{土地征收#1} [490 ha]{面积>1} cho [cao tốc Bắc - Nam]{用途>1}, dù hai cán bộ địa chính vừa bị khởi tố."
  新房交付:
    description: 开发商把建好的住房交给买家
    roles:
      开发商: 交房的公司
      购房人: 拿钥匙的业主
      楼盘: 小区或项目
      套数: 交了多少套
      交付日期: 实际或预定的交房时间
    examples:
      - "[Northbank Estates]{开发商>1} [handed over]{新房交付#1} [212 flats]{套数>1} at [Irwell Quay]{楼盘>1} to [their buyers]{购房人>1} on [Monday]{交付日期>1}, days after its founder handed over the chairmanship to his daughter."
      - "[Families who paid deposits in 2019]{购房人>1} finally [got the keys]{新房交付#1} to [Palm Grove]{楼盘>1} from [Sable Land]{开发商>1} [last week]{交付日期>1}, and several have already sued over leaks."
      - "None of [the 640 apartments]{套数>1} at [Noida Greens]{楼盘>1} has been [delivered]{新房交付#1:negated} by [the builder]{开发商>1}, whose two directors were arrested on Sunday."
      - "The [March]{交付日期>1} [handover]{新房交付#1} of [90 villas]{套数>1} in [Marina Heights]{楼盘>1} to [overseas owners]{购房人>1} allowed [Gulf Crest Homes]{开发商>1} to repay a $50 million loan."
      - "[12月28日]{交付日期>1}，[融川地产]{开发商>1}向[业主]{购房人>1}[交付]{新房交付#1}了[江山悦小区]{楼盘>1}的[1160套住宅]{套数>1}，并向税务部门交付了拖欠的罚款。"
      - "[张女士]{购房人>1}[上周六]{交付日期>1}在[翡翠湾]{楼盘>1}[收房]{新房交付#1}时发现墙体开裂，随即将[华屿置业]{开发商>1}告上法庭。"
      - "获得3亿元纾困贷款后，[锦麟集团]{开发商>1}承诺[云麓府]{楼盘>1}[剩余的420套房]{套数>1}将于[明年6月]{交付日期>1}[交房]{新房交付#1:possible}。"
      - "[300多户拆迁居民]{购房人>1}[昨天]{交付日期>1}从[城投公司]{开发商>1}手中[领到钥匙]{新房交付#1}，[和苑]{楼盘>1}门口的菜市场也于同日开业。"
      - "[Ngày 20/1]{交付日期>1}, [Phú Gia Khang]{开发商>1} [bàn giao]{新房交付#1} [560 căn hộ]{套数>1} tại [dự án Sông Xanh]{楼盘>1} cho [khách hàng]{购房人>1}, cùng ngày tổng giám đốc cũ bàn giao công việc cho người kế nhiệm."
      - "[Vợ chồng chị Thảo]{购房人>1} [nhận nhà]{新房交付#1} ở [khu Kim Chung]{楼盘>1} từ [Tập đoàn Thiên Lộc]{开发商>1} [hồi tháng 5]{交付日期>1}, sau khi vay ngân hàng 800 triệu đồng."
      - "[120 căn nhà phố]{套数>1} thuộc [khu đô thị Nam Hội An]{楼盘>1} được [chủ đầu tư]{开发商>1} [giao]{新房交付#1} cho [người mua]{购房人>1} [tuần trước]{交付日期>1}, và giá rao bán lại đã tăng 12%."
      - "[Sáng qua]{交付日期>1}, [Địa ốc Hồng Lam]{开发商>1} [trao chìa khóa]{新房交付#1} [80 căn đầu tiên]{套数>1} cho [các gia đình công nhân]{购房人>1}, trong đó có nhiều người mất chỗ ở sau vụ cháy xóm trọ."
  土地流拍:
    description: 土地或房产拍卖因无人出价或未达底价而没有成交。
    roles:
      出让方: 拿出来拍卖的一方
      标的: 没卖掉的地块或房产
      起拍价: 底价
      最高出价: 现场出到的最高价
    examples:
      - "[A Scottish castle]{标的>1} offered by [receivers]{出让方>1} [failed to sell]{土地流拍#1} on Thursday when bidding stalled at [£1.9 million]{最高出价>1}, short of [the £2.5 million reserve]{起拍价>1}, a year after its owner was jailed."
      - "[The Bondi cottage]{标的>1} was [passed in]{土地流拍#1} at [A$3.1 million]{最高出价>1} against a reserve of [A$3.4 million]{起拍价>1}, in the week that a vacancy tax was passed in the state parliament."
      - "Agents fear that [the harbourfront plot]{标的>1}, for which [the government]{出让方>1} wants [HK$9 billion]{起拍价>1}, will [go unsold]{土地流拍#1:possible} now that interest rates have risen again."
      - "[Detroit's land bank]{出让方>1} dismissed its auctioneer after [the old Packard offices]{标的>1} [drew no bids]{土地流拍#1} at an opening price of [$600,000]{起拍价>1}."
      - "[南京市规划资源局]{出让方>1}推出的[江北两宗宅地]{标的>1}昨日[流拍]{土地流拍#1}，起始价合计[31亿元]{起拍价>1}，当地新房价格已连跌14个月。"
      - "出价止步于[8200万元]{最高出价>1}，未及[1亿元]{起拍价>1}的保留价，[法院]{出让方>1}处置的[那栋湖景别墅]{标的>1}[未能成交]{土地流拍#1}，原房主去年因诈骗获刑。"
      - "底价[18亿元]{起拍价>1}的[东湖地块]{标的>1}并未像外界预料的那样[流拍]{土地流拍#1:negated}，一家国企在最后一分钟将其买下。"
      - "[东涌一幅商业地皮]{标的>1}[流标]{土地流拍#1}后，[香港地政总署]{出让方>1}召集发展商开会，同期一项校服采购也因报名不足而流标。"
      - "[Ba lô đất ở Thủ Thiêm]{标的>1} do [TP.HCM]{出让方>1} đưa ra với giá khởi điểm [5.700 tỷ đồng]{起拍价>1} đã [đấu giá bất thành]{土地流拍#1}, sau khi hai doanh nghiệp từng trúng bị điều tra."
      - "[Ngân hàng Trung Du]{出让方>1} tiếp tục hạ giá [khách sạn ven biển Đà Nẵng]{标的>1} vì tài sản này [ế]{土地流拍#1} ở phiên đấu giá thứ bảy với mức sàn [240 tỷ đồng]{起拍价>1}, giữa lúc hàng quán quanh đó cũng ế khách."
      - "Chỉ được trả [38 triệu USD]{最高出价>1} so với mức sàn [50 triệu USD]{起拍价>1}, [dinh thự của một tỷ phú vừa phá sản]{标的>1} [không bán được]{土地流拍#1} trong phiên đấu giá tại New York."
      - "Phiên đấu giá [26 thửa đất]{标的>1} của [huyện Thanh Oai]{出让方>1} [thất bại]{土地流拍#1} khi khách đồng loạt bỏ cuộc, và công an đã tạm giữ năm người."
  Chậm_tiến_độ:
    description: Công trình không kịp hoàn thành theo kế hoạch, phải lùi ngày về đích.
    roles:
      công_trình: dự án bị chậm
      hạn_cũ: mốc hoàn thành ban đầu
      hạn_mới: mốc hoàn thành mới
      thời_gian_trễ: chậm bao lâu
      nguyên_nhân: vì sao chậm
    examples:
      - "[The Forth tram extension]{công_trình>1} has been [delayed]{Chậm_tiến_độ#1} by [18 months]{thời_gian_trễ>1}, from [May 2025]{hạn_cũ>1} to [late 2026]{hạn_mới>1}, because of [a tunnel flood]{nguyên_nhân>1}, said the minister, whose own train was delayed."
      - "[A steel shortage]{nguyên_nhân>1} has [pushed back]{Chậm_tiến_độ#1} completion of [the new stadium]{công_trình>1} to [next August]{hạn_mới>1}, and the club has sacked its project manager."
      - "[The airport terminal]{công_trình>1} has not [fallen behind]{Chậm_tiến_độ#1:negated} and will open in [June]{hạn_cũ>1} as planned, its builder insisted, despite a two-week strike by electricians."
      - "Due in [2019]{hạn_cũ>1}, [the Cork hospital]{công_trình>1 dự_án>2} is running [six years]{thời_gian_trễ>1} [late]{Chậm_tiến_độ#1} and has [overrun]{Đội_vốn#2} its budget by [€900 million]{phần_tăng>2}, auditors told a parliamentary hearing."
      - "受[岩溶塌陷]{nguyên_nhân>1}影响，[地铁3号线]{công_trình>1}的完工时间由[今年底]{hạn_cũ>1}[推迟]{Chậm_tiến_độ#1}至[2027年6月]{hạn_mới>1}，原定下周的听证会也推迟举行。"
      - "[市民中心项目]{công_trình>1}工期已[延误]{Chậm_tiến_độ#1}[14个月]{thời_gian_trễ>1}，原因是[总包单位破产]{nguyên_nhân>1}，两名主管官员被免职。"
      - "监理单位警告，如果暴雨持续，本应[10月]{hạn_cũ>1}完工的[跨海大桥]{công_trình>1}可能[延期]{Chậm_tiến_độ#1:possible}[半年]{thời_gian_trễ>1}。"
      - "因[资金短缺]{nguyên_nhân>1}而进度[滞后]{Chậm_tiến_độ#1}的[县体育馆]{công_trình>1}，要到[明年春天]{hạn_mới>1}才能建成，施工方已被罚款50万元。"
      - "[Tuyến metro Nhổn - ga Hà Nội]{công_trình>1} [chậm tiến độ]{Chậm_tiến_độ#1} [chín năm]{thời_gian_trễ>1} do [vướng mặt bằng]{nguyên_nhân>1}, và nhà thầu ngoại đã khởi kiện đòi bồi thường."
      - "[Thiếu cát đắp nền]{nguyên_nhân>1} khiến [cao tốc Cần Thơ - Cà Mau]{công_trình>1} phải [lùi]{Chậm_tiến_độ#1} ngày về đích từ [cuối 2025]{hạn_cũ>1} sang [giữa 2026]{hạn_mới>1}, trong khi giá vật liệu tăng 20%."
      - "[Cầu Rạch Tôm]{công_trình>1} lại [lỡ hẹn]{Chậm_tiến_độ#1} mốc [30/4]{hạn_cũ>1}, nên người dân vẫn phải đi phà và nhiều học sinh lỡ hẹn xe buýt mỗi sáng."
      - "Chủ tịch tỉnh đã tới kiểm tra [bệnh viện sản nhi]{công_trình>1}, dự án [trễ hạn]{Chậm_tiến_độ#1} [gần hai năm]{thời_gian_trễ>1} và nay dự kiến xong vào [quý III]{hạn_mới>1}."
  Đội_vốn:
    description: Công trình vượt dự toán
    roles:
      dự_án: công trình tốn hơn dự tính
      vốn_ban_đầu: dự toán lúc đầu
      vốn_mới: tổng chi phí hiện nay
      phần_tăng: số tiền vượt thêm
      tỷ_lệ_tăng: vượt bao nhiêu phần trăm hoặc mấy lần
    examples:
      - "[The concert hall]{dự_án>1} [overran]{Đội_vốn#1} its [€77 million]{vốn_ban_đầu>1} budget to finish at [€310 million]{vốn_mới>1}, an inquiry heard on Monday in a session that itself overran by three hours."
      - "A [$400 million]{phần_tăng>1} [cost blowout]{Đội_vốn#1} on [the Hobart bridge]{dự_án>1}, equal to [35%]{tỷ_lệ_tăng>1}, forced the state's infrastructure minister to resign."
      - "[The velodrome]{dự_án>1} did not [go over budget]{Đội_vốn#1:negated}, the mayor said as she opened it, and cost exactly [the £28 million]{vốn_ban_đầu>1} approved in 2020."
      - "Now put at [$9.8 billion]{vốn_mới>1}, [Honolulu's rail line]{dự_án>1} has [overshot]{Đội_vốn#1} the original [$5.1 billion]{vốn_ban_đầu>1} by [92%]{tỷ_lệ_tăng>1}, and federal agents are investigating its contracts."
      - "审计发现，[市大剧院]{dự_án>1}[超支]{Đội_vốn#1}[4.3亿元]{phần_tăng>1}，造价由[9亿元]{vốn_ban_đầu>1}变为[13.3亿元]{vốn_mới>1}，原指挥长已被立案调查。"
      - "[这条隧道]{dự_án>1}因两次涌水事故[超概算]{Đội_vốn#1}[四成]{tỷ_lệ_tăng>1}，最终花了[28亿元]{vốn_mới>1}，项目公司的差旅费也年年超支。"
      - "钢材涨价后，概算[60亿元]{vốn_ban_đầu>1}的[新机场航站楼]{dự_án>1}恐将[超出预算]{Đội_vốn#1:possible}[8亿元]{phần_tăng>1}，建设单位正与银行谈判。"
      - "[奥运主场馆]{dự_án>1}的开支[突破]{Đội_vốn#1}原定的[13亿美元]{vốn_ban_đầu>1}，多花了[近一倍]{tỷ_lệ_tăng>1}，数千市民上街抗议。"
      - "[Dự án kè sông Vạc]{dự_án>1} [đội vốn]{Đội_vốn#1} từ [210 tỷ đồng]{vốn_ban_đầu>1} lên [840 tỷ đồng]{vốn_mới>1}, tức gấp [bốn lần]{tỷ_lệ_tăng>1}, và thanh tra đã vào cuộc."
      - "[Nhà hát tỉnh]{dự_án>1} [vượt dự toán]{Đội_vốn#1} [140 tỷ đồng]{phần_tăng>1} sau khi đổi thiết kế mái, còn thu ngân sách của địa phương năm nay lại vượt dự toán 8%."
      - "Chi phí [đập ngăn mặn]{dự_án>1} đã [phình]{Đội_vốn#1} lên [1.900 tỷ đồng]{vốn_mới>1}, cao hơn [58%]{tỷ_lệ_tăng>1} so với mức duyệt [1.200 tỷ đồng]{vốn_ban_đầu>1}, khiến giám đốc ban quản lý bị điều chuyển."
      - "Sau vụ sạt lở taluy, [đường tránh Bảo Lộc]{dự_án>1} bị [đội chi phí]{Đội_vốn#1} thêm [260 tỷ đồng]{phần_tăng>1}, buộc tỉnh phải vay từ quỹ đầu tư phát triển."
