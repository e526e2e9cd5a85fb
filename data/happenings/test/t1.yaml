- story: t01
  articles:
    - language: en
      date: 2023-04-12
      text: |
        [Quake]{Disaster.Earthquake#1=quake} [kills]{Life.Death#2=deaths} three in southwest China
        A magnitude 5.6 [earthquake]{Disaster.Earthquake#3=quake} shook a mountainous part of Yunnan province late on Tuesday, [killing]{Life.Death#4=deaths} at least three people and [injuring]{Life.Injury#5=injuries} 27, state media reported.
        The [tremor]{Disaster.Earthquake#6=quake} was centred in Yongsheng county, near the tourist city of Lijiang, where hotel guests stood in the streets wrapped in quilts. Hundreds of mud-brick farmhouses were [damaged]{Disaster.Damage#7=houses}, and a [landslide]{Disaster.Natural#8=slide} cut the only road to two villages.
        The province has [sent]{Movement.Transport#9=crews} 600 firefighters to the county. Seismologists warned that strong [aftershocks]{Disaster.Earthquake#10:possible=feared} could follow in the coming days.
    - language: zh
      date: 2023-04-13
      text: |
        云南永胜5.6级[地震]{Disaster.Earthquake#1=quake}已致5人[遇难]{Life.Death#2=deaths}
        记者从丽江市应急管理局获悉，11日22时47分发生的永胜县[地震]{Disaster.Earthquake#3=quake}，截至13日8时已造成5人[死亡]{Life.Death#4=deaths}、41人[受伤]{Life.Injury#5=injuries}，1200余间民房不同程度[受损]{Disaster.Damage#6=houses}。
        12日下午，震区又发生一次4.3级[余震]{Disaster.Earthquake#7=aftershock}，当地随即将住在陡坡下的3400名群众[转移]{Response.Evacuation#8=evac}至学校操场。省消防救援总队[调派]{Movement.Transport#9=crews}的600名指战员已逐户完成排查。
        因山体[滑坡]{Disaster.Natural#10=slide}中断的乡村公路目前已经抢通，饮用水供应基本恢复。
    - language: vi
      date: 2023-04-12
      text: |
        [Động đất]{Disaster.Earthquake#1=quake} trong đêm ở Vân Nam, 4 người [chết]{Life.Death#2=deaths}
        Người dân thành phố Lệ Giang, Trung Quốc, đổ ra đường khi trận [động đất]{Disaster.Earthquake#3=quake} 5,6 độ xảy ra gần 23h ngày 11/4. Giới chức huyện Vĩnh Thắng, nơi có tâm chấn, tối nay xác nhận 4 người [thiệt mạng]{Life.Death#4=deaths} và hơn 30 người [bị thương]{Life.Injury#5=injuries}.
        "Đèn trần lắc dữ dội, tôi chỉ kịp bế con chạy xuống sân", bà Dương Tú Mai, chủ một nhà trọ, kể. Khoảng 3.000 dân đã được [sơ tán]{Response.Evacuation#6=evac} sau đợt [dư chấn]{Disaster.Earthquake#7=aftershock} 4,3 độ chiều nay.
        Năm ngoái, một trận [động đất]{Disaster.Earthquake#8=quake2022} 5,1 độ tại huyện Ninh Lạng gần đó từng làm 15 người [bị thương]{Life.Injury#9=injuries2022}.
- story: t02
  articles:
    - language: en
      date: 2023-06-05
      text: |
        Dawn [earthquake]{Disaster.Earthquake#1=quake} near Lijiang leaves two [dead]{Life.Death#2=deaths}
        An elderly couple [died]{Life.Death#3=deaths} when their home [collapsed]{Disaster.Damage#4=home} in a magnitude 5.3 [earthquake]{Disaster.Earthquake#5=quake} in China's Yunnan province early on Monday, local authorities said.
        Nineteen other people were [hurt]{Life.Injury#6=injuries} in Yulong county, most of them by falling roof tiles. Guides [evacuated]{Response.Evacuation#7=hikers} about 200 hikers from guesthouses along Tiger Leaping Gorge, and the trail was [closed]{Business.Closure#8=trail} until further notice.
        Lijiang's old town, a World Heritage site, was not [damaged]{Disaster.Damage#9:negated=oldtown}, the city government said in a statement.
    - language: zh
      date: 2023-06-05
      text: |
        丽江玉龙县发生5.3级[地震]{Disaster.Earthquake#1=quake} 虎跳峡景区临时[关闭]{Business.Closure#2=trail}
        据中国地震台网测定，今天清晨5时16分，云南丽江市玉龙县发生5.3级[地震]{Disaster.Earthquake#3=quake}，震源深度11公里，香格里拉、大理等地有明显震感。
        龙蟠乡一户农房[倒塌]{Disaster.Damage#4=home}，屋内两名老人不幸[遇难]{Life.Death#5=deaths}，全县另有23人[受伤]{Life.Injury#6=injuries}。[震]{Disaster.Earthquake#7=quake}后两小时，消防员从废墟中[救出]{Response.Rescue#8=girl}这对老人9岁的孙女。
        滞留在峡谷沿线客栈的214名游客已全部[撤离]{Response.Evacuation#9=hikers}。云南省红十字会向灾区[捐赠]{Response.Aid#10=tents}了300顶帐篷和1000床棉被。
    - language: vi
      date: 2023-06-06
      text: |
        Bé gái được [cứu]{Response.Rescue#1=girl} khỏi đống đổ nát sau [động đất]{Disaster.Earthquake#2=quake} ở Trung Quốc
        Lính cứu hỏa tỉnh Vân Nam đã dùng tay đào bới suốt hai giờ để [giải cứu]{Response.Rescue#3=girl} một bé gái 9 tuổi mắc kẹt trong căn nhà bị [sập]{Disaster.Damage#4=home} rạng sáng 5-6. Ông bà của em đều [tử vong]{Life.Death#5=deaths}.
        Theo truyền thông địa phương, trận [động đất]{Disaster.Earthquake#6=quake} mạnh 5,3 độ tại huyện Ngọc Long, thành phố Lệ Giang còn khiến 26 người [bị thương]{Life.Injury#7=injuries}. Thắng cảnh Hổ Khiêu Hiệp đã [đóng cửa]{Business.Closure#8=trail} do nguy cơ [lở đá]{Disaster.Natural#9:possible=rockfall}.
        Một số công ty lữ hành ở Hà Nội cho biết các đoàn khách Việt tại Lệ Giang vẫn an toàn.
- story: t03
  articles:
    - language: en
      date: 2024-08-18
      text: |
        Bus [plunges]{Disaster.Crash#1=crash} into ravine in Peru, [killing]{Life.Death#2=deaths} 14
        At least 14 people [died]{Life.Death#3=deaths} when an overnight bus [fell]{Disaster.Crash#4=crash} 150 metres from a mountain road in Peru's Ayacucho region before dawn on Sunday, highway police said.
        Another 22 were [injured]{Life.Injury#5=injuries}. The bus, run by Expreso Valle Andino, had [left]{Movement.Transport#6=trip} Lima on Saturday evening with 40 people aboard. Herders who heard the [crash]{Disaster.Crash#7=crash} used ropes and blankets to [rescue]{Response.Rescue#8=rescue} survivors before the first ambulance appeared.
        "There was thick fog and no barrier on that bend," police commander Hugo Quispe told local radio. Prosecutors have opened an [investigation]{Justice.Investigation#9=probe}.
    - language: zh
      date: 2024-08-19
      text: |
        秘鲁一长途客车[坠崖]{Disaster.Crash#1=crash} 至少17人[死亡]{Life.Death#2=deaths}
        利马消息：秘鲁南部阿亚库乔大区18日凌晨发生一起严重交通[事故]{Disaster.Crash#3=crash}，一辆从首都利马[开往]{Movement.Transport#4=trip}阿亚库乔市的双层客车[坠入]{Disaster.Crash#5=crash}深谷，目前已造成17人[死亡]{Life.Death#6=deaths}、20人[受伤]{Life.Injury#7=injuries}。
        当地卫生部门说，伤者已被[送往]{Movement.Transport#8=hospital}大区医院，其中4人情况危急。检方正在[调查]{Justice.Investigation#9=probe}司机是否疲劳驾驶，交通监管部门已[暂停]{Politics.Ban#10=licence}涉事的安第斯山谷快运公司运营该线路。
        中国驻秘鲁使馆表示，没有中国公民[伤亡]{Life.Death#11:negated=chinese}。
    - language: vi
      date: 2024-08-20
      text: |
        Peru [đình chỉ]{Politics.Ban#1=licence} hãng xe sau [tai nạn]{Disaster.Crash#2=crash} thảm khốc
        Cơ quan giám sát vận tải Peru hôm 19/8 [đình chỉ]{Politics.Ban#3=licence} tuyến Lima - Ayacucho của hãng Expreso Valle Andino, một ngày sau khi xe khách của hãng [lao]{Disaster.Crash#4=crash} xuống vực sâu 150 m.
        Số người [chết]{Life.Death#5=deaths} đã tăng lên 18, trong đó có hai trẻ em, còn 19 người [bị thương]{Life.Injury#6=injuries} vẫn nằm viện. Nhiều hành khách sống sót nhờ được dân chăn gia súc [cứu]{Response.Rescue#7=rescue} trong sương mù.
        Hồi tháng 2, một xe khác của hãng này cũng bị [lật]{Disaster.Crash#8=febcrash} gần thành phố Ica, làm ba người [thiệt mạng]{Life.Death#9=febdeaths}.
- story: t04
  articles:
    - language: en
      date: 2024-08-19
      text: |
        Twelve [dead]{Life.Death#1=deaths} as bus and truck [collide]{Disaster.Crash#2=crash} in northern Peru
        A bus [carrying]{Movement.Transport#3=trip} farm workers to Chiclayo [hit]{Disaster.Crash#4=crash} a cement truck head-on outside Trujillo on Sunday afternoon, [killing]{Life.Death#5=deaths} 12 people, officials said.
        The truck's cab caught [fire]{Disaster.Fire#6=fire} and the Pan-American Highway was blocked for six hours. Regional health director Marisol Vega said 25 people had been [injured]{Life.Injury#7=injuries}, and appealed for blood donors.
        Police [detained]{Justice.Arrest#8=arrest} the truck driver, who witnesses said was overtaking on a curve. The bus company, Transportes Costa Dorada, said it would [pay]{Business.Payment#9:possible=funerals} for the funerals.
    - language: zh
      date: 2024-08-19
      text: |
        秘鲁北部客车与货车[相撞]{Disaster.Crash#1=crash}致11[死]{Life.Death#2=deaths}26[伤]{Life.Injury#3=injuries}
        据秘鲁媒体报道，当地时间18日15时许，拉利伯塔德大区特鲁希略市以北的泛美公路上，一辆客车与一辆满载水泥的货车迎面[相撞]{Disaster.Crash#4=crash}，至少11人[丧生]{Life.Death#5=deaths}，26人[受伤]{Life.Injury#6=injuries}。
        现场画面显示，货车车头[起火]{Disaster.Fire#7=fire}，浓烟数公里外可见。消防员切开车厢，[救出]{Response.Rescue#8=rescue}8名被困乘客。车上乘客多为一家蓝莓种植园的季节工。
        警方说，货车司机涉嫌违规超车，已被[拘留]{Justice.Arrest#9=arrest}，[事故]{Disaster.Crash#10=crash}具体原因仍在[调查]{Justice.Investigation#11=probe}中。
    - language: vi
      date: 2024-08-20
      text: |
        Xe chở công nhân hái việt quất gặp [tai nạn]{Disaster.Crash#1=crash} ở Peru
        Thêm một nạn nhân không qua khỏi, nâng số người [tử vong]{Life.Death#2=deaths} trong vụ xe khách [đâm]{Disaster.Crash#3=crash} trực diện xe tải gần thành phố Trujillo chiều 18-8 lên 13.
        Các công nhân khi đó đang trên đường [về]{Movement.Transport#4=trip} Chiclayo sau một tuần làm việc. Tài xế xe tải 46 tuổi bị [tạm giữ]{Justice.Arrest#5=arrest} ngay tại hiện trường và có nồng độ cồn vượt mức cho phép, theo kết quả [điều tra]{Justice.Investigation#6=probe} ban đầu.
        Ngày 19-8, khoảng 200 thân nhân [biểu tình]{Conflict.Protest#7=protest} trước trụ sở chính quyền vùng, yêu cầu lắp dải phân cách trên đoạn đường này.
- story: t05
  articles:
    - language: en
      date: 2023-09-12
      text: |
        Veldhorst [buys]{Business.Purchase#1=deal} Thai feed maker for $420 million
        Dutch nutrition group Veldhorst said on Tuesday it had [acquired]{Business.Purchase#2=deal} Siam Nava Feed from its founding family, gaining five shrimp and fish feed mills in Thailand.
        The $420 million cash [purchase]{Business.Purchase#3=deal} is the company's largest in Asia. Chief Executive Marijke Doorn said no jobs would be [cut]{Business.Layoff#4:negated=jobs} among the 1,900 staff, and that Veldhorst would [invest]{Business.Investment#5:possible=upgrade} a further $60 million in the mills.
        Siam Nava, [founded]{Business.Founding#6=founded} in Samut Sakhon in 1987, saw its profit [fall]{Business.Fall#7=profit} by a third last year as fishmeal prices [soared]{Business.Rise#8=fishmeal}.
    - language: zh
      date: 2023-09-13
      text: |
        荷兰维德霍斯特4.2亿美元[收购]{Business.Purchase#1=deal}泰国水产饲料商
        欧洲饲料巨头正加快布局东南亚。9月12日，荷兰维德霍斯特集团宣布，已完成对泰国暹罗纳瓦饲料公司全部股权的[收购]{Business.Purchase#2=deal}，后者在泰国虾料市场的份额约为两成。
        受原料成本拖累，暹罗纳瓦2022年净利润[下滑]{Business.Fall#3=profit}34%，创始家族因此决定退出。维德霍斯特已[任命]{Personnel.Appointment#4=boss}其亚洲区负责人彼得·克拉森为该公司总经理。
        这并非该集团首次在亚洲出手，2021年它曾[买下]{Business.Purchase#5=zhanjiang}广东湛江一家预混料工厂。分析人士认为，此次[交易]{Business.Purchase#6=deal}的估值并不便宜。
    - language: vi
      date: 2023-09-13
      text: |
        Hãng thức ăn tôm lớn của Thái Lan về tay doanh nghiệp Hà Lan
        Gia đình sáng lập Siam Nava Feed hôm qua thông báo đã [bán]{Business.Purchase#1=deal} toàn bộ công ty cho tập đoàn Veldhorst với giá 420 triệu USD, tương đương hơn 10.000 tỷ đồng.
        Sau [thương vụ]{Business.Purchase#2=deal}, ông Pieter Klaassen được [bổ nhiệm]{Personnel.Appointment#3=boss} làm tổng giám đốc. Chủ mới dự kiến [rót]{Business.Investment#4:possible=upgrade} thêm 60 triệu USD để nâng cấp năm nhà máy và cam kết không [sa thải]{Business.Layoff#5:negated=jobs} người lao động.
        Siam Nava được [thành lập]{Business.Founding#6=founded} năm 1987, hiện là nhà cung cấp của nhiều trại tôm ở Sóc Trăng và Bạc Liêu.
- story: t06
  articles:
    - language: en
      date: 2023-09-12
      text: |
        Chilean algae start-up [sold]{Business.Purchase#1=deal} to Veldhorst
        Veldhorst, the Dutch animal nutrition company, has [bought]{Business.Purchase#2=deal} 80% of Algamar Austral for $95 million, the Puerto Montt-based firm said on Tuesday.
        Algamar grows microalgae whose oil replaces wild fish in the diet of farmed salmon. It [raised]{Business.Investment#3=round} $18 million from venture funds in 2021 and [opened]{Business.Founding#4=plant} its first commercial plant last November.
        Co-founder Catalina Ibarra, who keeps the remaining stake, said she would not [step down]{Personnel.Departure#5:negated=stay} as chief executive. Veldhorst has an option to [buy]{Business.Purchase#6:possible=option} her shares in 2026.
    - language: zh
      date: 2023-09-13
      text: |
        押注鱼油替代品 维德霍斯特[收购]{Business.Purchase#1=deal}智利微藻企业
        荷兰动物营养企业维德霍斯特周二表示，已斥资9500万美元从三家风险投资基金手中[购得]{Business.Purchase#2=deal}智利南方海藻公司八成股份，并有权在三年后[买入]{Business.Purchase#3:possible=option}剩余股权。
        今年以来，国际鱼油价格[上涨]{Business.Rise#4=fishoil}近一倍，三文鱼养殖企业纷纷寻找替代原料。南方海藻位于蒙特港的首座工厂去年11月[投产]{Business.Founding#5=plant}，年产藻油8000吨。
        公司联合创始人卡塔利娜·伊瓦拉说，双方计划明年在中国市场[推出]{Business.Launch#6:possible=product}一款宠物食品用藻油。
    - language: vi
      date: 2023-09-14
      text: |
        Startup nuôi tảo được [mua]{Business.Purchase#1=deal} với giá 95 triệu USD
        Khởi đầu từ một phòng thí nghiệm đại học, Algamar Austral của Chile vừa trở thành công ty con của Veldhorst. Tập đoàn Hà Lan công bố việc [thâu tóm]{Business.Purchase#2=deal} 80% cổ phần doanh nghiệp này hôm 12/9.
        Hai năm trước, Algamar chỉ được định giá 40 triệu USD khi [huy động]{Business.Investment#3=round} 18 triệu USD từ các quỹ mạo hiểm. Sản phẩm dầu tảo của họ trở nên đắt hàng khi giá dầu cá [tăng]{Business.Rise#4=fishoil} gần gấp đôi từ đầu năm.
        Nhà đồng sáng lập Catalina Ibarra, 38 tuổi, khẳng định sẽ không [từ chức]{Personnel.Departure#5:negated=stay} giám đốc điều hành.
- story: t07
  articles:
    - language: en
      date: 2024-05-15
      text: |
        Vietnamese developer [jailed]{Justice.Sentence#1=sentence} for 18 years over land [scam]{Crime.Fraud#2=fraud}
        A court in Da Nang on Tuesday [sentenced]{Justice.Sentence#3=sentence} the head of a property firm to 18 years in prison for [cheating]{Crime.Fraud#4=fraud} 130 customers out of $3.4 million with plots that did not exist.
        Luong Quoc Thinh, 49, was found [guilty]{Justice.Conviction#5=guilty} after a two-day [trial]{Justice.Trial#6=trial} and was [ordered]{Justice.Fine#7=damages} to repay the money in full. He was [arrested]{Justice.Arrest#8=arrest} in October 2022 at a border crossing with Laos.
        His lawyer said the term was too harsh and that he would [appeal]{Justice.Appeal#9:possible=appeal} within the 15 days allowed.
    - language: zh
      date: 2024-05-16
      text: |
        虚构海景地块 越南一房企老板[获刑]{Justice.Sentence#1=sentence}18年
        据越南媒体报道，岘港市人民法院14日认定盛海地产公司董事长梁国盛[诈骗]{Crime.Fraud#2=fraud}罪名[成立]{Justice.Conviction#3=guilty}，[判处]{Justice.Sentence#4=sentence}其有期徒刑18年。
        法院查明，2019年至2021年间，梁国盛伪造规划文件，[骗取]{Crime.Fraud#5=fraud}130名客户共计860亿越南盾。部分受害者迟迟拿不到土地证，于2022年夏天[报案]{Contact.Message#6=report}，他于同年10月在越老边境[落网]{Justice.Arrest#7=arrest}。
        [庭审]{Justice.Trial#8=trial}中，梁国盛辩称资金均用于公司经营，但这一说法未获法庭采纳。
    - language: vi
      date: 2024-05-14
      text: |
        Chủ dự án "ma" ở Đà Nẵng [lĩnh]{Justice.Sentence#1=sentence} 18 năm tù
        Chiều 14/5, sau hai ngày [xét xử]{Justice.Trial#2=trial}, TAND TP Đà Nẵng [tuyên phạt]{Justice.Sentence#3=sentence} Lương Quốc Thịnh, Chủ tịch Công ty Địa ốc Thịnh Hải, 18 năm tù về tội [Lừa đảo]{Crime.Fraud#4=fraud} chiếm đoạt tài sản. Tòa [buộc]{Justice.Fine#5=damages} bị cáo bồi thường 86 tỷ đồng cho 130 bị hại.
        Theo hồ sơ, Thịnh tự vẽ sơ đồ phân lô trên khu đất ở quận Ngũ Hành Sơn rồi nhận tiền cọc. Ông ta bị [bắt]{Justice.Arrest#6=arrest} tại cửa khẩu Lao Bảo tháng 10/2022 và bị [truy tố]{Justice.Charge#7=charge} đầu năm nay.
        Năm 2009, Thịnh từng bị [phạt]{Justice.Sentence#8=oldsentence} hai năm tù treo vì làm giả con dấu.
- story: t08
  articles:
    - language: en
      date: 2024-05-17
      text: |
        Da Nang bank officer [gets]{Justice.Sentence#1=sentence} 20 years for [embezzlement]{Crime.Fraud#2=fraud}
        A former branch manager who [siphoned]{Crime.Fraud#3=fraud} $2.4 million from savers' accounts was [sentenced]{Justice.Sentence#4=sentence} to 20 years in prison by the Da Nang People's Court on Friday, Vietnamese state media said.
        Phan Thi My Hanh, 41, pleaded [guilty]{Justice.Conviction#5=guilty} and told the one-day [trial]{Justice.Trial#6=trial} that she had lost nearly all of it trading currencies online. She has been in [custody]{Justice.Arrest#7=arrest} since March last year.
        Her employer, Song Han Commercial Bank, has [reimbursed]{Business.Payment#8=refund} the 27 depositors, many of whom were pensioners.
    - language: zh
      date: 2024-05-18
      text: |
        越南一银行女主管[侵吞]{Crime.Fraud#1=fraud}储户存款被[判]{Justice.Sentence#2=sentence}20年
        越南岘港市人民法院17日公开[审理]{Justice.Trial#3=trial}一起金融案件，当庭以[贪污]{Crime.Fraud#4=fraud}罪[判处]{Justice.Sentence#5=sentence}瀚江商业银行原支行行长潘氏美幸有期徒刑20年，并[责令]{Justice.Fine#6=damages}其向银行退赔610亿越南盾。
        检方称，她冒用27名客户的签名提前支取定期存款，用于网上炒汇。2023年初，银行在内部审计中发现异常后将其[开除]{Personnel.Departure#7=fired}，警方3月将其[逮捕]{Justice.Arrest#8=arrest}。
        被告人当庭[认罪]{Justice.Conviction#9=guilty}，并表示不会[上诉]{Justice.Appeal#10:negated=noappeal}。
    - language: vi
      date: 2024-05-17
      text: |
        "[Rút ruột]{Crime.Fraud#9=fraud}" sổ tiết kiệm, cựu giám đốc chi nhánh [lãnh]{Justice.Sentence#1=sentence} 20 năm tù
        Ngày 17-5, TAND TP Đà Nẵng [tuyên]{Justice.Sentence#2=sentence} Phan Thị Mỹ Hạnh (41 tuổi, trú quận Hải Châu) 20 năm tù về tội [tham ô]{Crime.Fraud#3=fraud} tài sản.
        Tại [phiên tòa]{Justice.Trial#4=trial}, bị cáo bật khóc, khai đã [chiếm đoạt]{Crime.Fraud#5=fraud} 61 tỉ đồng với hy vọng gỡ lại khoản thua lỗ trên sàn ngoại hối. Phần lớn khách hàng là người cao tuổi, vì tin tưởng nên gửi luôn sổ cho Hạnh giữ.
        Đại diện Ngân hàng Sông Hàn cho biết đã [hoàn trả]{Business.Payment#6=refund} đủ gốc, lãi cho khách và [sa thải]{Personnel.Departure#7=fired} Hạnh từ tháng 2-2023. Hội đồng xét xử kiến nghị [điều tra]{Justice.Investigation#8:possible=tellers} thêm hai giao dịch viên.
- story: t09
  articles:
    - language: en
      date: 2025-02-16
      text: |
        Atlético Ribera [beat]{Contest.Win#1=win} Unión Levantina to go top
        Mateo Arrieta scored twice in the last 15 minutes as Atlético Ribera [defeated]{Contest.Win#2=win} Unión Levantina 3-1 in Zaragoza on Saturday night to move two points clear in Spain.
        The visitors led at half-time but lost their shape after goalkeeper Iker Salcedo [dislocated]{Life.Injury#3=keeper} his shoulder. It was their first league [defeat]{Contest.Loss#4=loss} since October.
        "This [win]{Contest.Win#5=win} belongs to the supporters," said Arrieta, who [joined]{Personnel.Appointment#6=signing} the club only last month. Police [arrested]{Justice.Arrest#7=fans} six fans for throwing flares outside the ground.
    - language: zh
      date: 2025-02-16
      text: |
        新援梅开二度 里韦拉竞技3比1[逆转]{Contest.Win#1=win}登顶
        北京时间今天凌晨，西班牙足球联赛迎来榜首大战，里韦拉竞技主场以3比1[战胜]{Contest.Win#2=win}莱万蒂纳联。今年1月[加盟]{Personnel.Appointment#3=signing}的阿根廷前锋阿列塔替补登场，第76分钟和第88分钟连入两球。
        客队门将萨尔塞多下半场开始不久肩部[受伤]{Life.Injury#4=keeper}，随后被[送往]{Movement.Transport#5=hospital}医院，预计缺阵六周。
        莱万蒂纳联主帅奥尔特加赛后表示，[输球]{Contest.Loss#6=loss}的责任在自己，换人时机过晚。该队此前已连续14轮保持不败。
    - language: vi
      date: 2025-02-17
      text: |
        Union Levantina mất ngôi đầu, mất luôn thủ môn
        Trận [thua]{Contest.Loss#1=loss} 1-3 trên sân Atletico Ribera rạng sáng 16/2, giờ Hà Nội, khiến Union Levantina trả giá đắt. Kết quả chụp chiếu cho thấy thủ môn Iker Salcedo [chấn thương]{Life.Injury#2=keeper} vai nặng và phải nghỉ đến tháng 4.
        Với [chiến thắng]{Contest.Win#3=win} này, đội bóng thành Zaragoza có 53 điểm, hơn đối thủ hai điểm. Người hùng của họ là tân binh Mateo Arrieta, tác giả một cú đúp.
        Ở lượt đi hồi tháng 9, Levantina từng [thắng]{Contest.Win#4=september} 2-0. Cảnh sát cho biết sáu cổ động viên bị [bắt]{Justice.Arrest#5=fans} vì ném pháo sáng sau trận.
- story: t10
  articles:
    - language: en
      date: 2025-04-24
      text: |
        Ribera [edge]{Contest.Win#1=win} Levantina to reach cup final
        Captain Jon Etxeberria headed in a corner in extra time to give Atlético Ribera a 2-1 [victory]{Contest.Win#2=win} over Unión Levantina in their Spanish cup semi-final in Valencia on Wednesday.
        Levantina [sacked]{Personnel.Departure#3=sacked} coach Raúl Ortega on Thursday morning, less than 12 hours after being [knocked out]{Contest.Loss#4=loss} in front of a jeering home crowd.
        Ribera's night was marred by a knee [injury]{Life.Injury#5=knee} to Brazilian winger Davi Moura, who left on a stretcher. The club, which last [won]{Contest.Win#6=cup2004} the trophy in 2004, will play the final in Seville.
    - language: zh
      date: 2025-04-24
      text: |
        加时绝杀！里韦拉竞技[淘汰]{Contest.Win#1=win}莱万蒂纳联
        当地时间23日晚，西班牙杯赛半决赛在瓦伦西亚进行，里韦拉竞技凭借队长埃切韦里亚第117分钟的头球，客场2比1[击败]{Contest.Win#2=win}莱万蒂纳联，时隔多年重返决赛。
        埃切韦里亚赛后[获评]{Contest.Award#3=motm}全场最佳球员。他说，要把这场[胜利]{Contest.Win#4=win}献给上半场膝盖[受伤]{Life.Injury#5=knee}离场的队友莫拉。
        主队[出局]{Contest.Loss#6=loss}后，数百名球迷聚集在球场外[抗议]{Conflict.Protest#7=protest}，指责俱乐部管理层引援不力，直到凌晨才陆续散去。
    - language: vi
      date: 2025-04-25
      text: |
        HLV Ortega bị [sa thải]{Personnel.Departure#1=sacked} sau [thất bại]{Contest.Loss#2=loss} ở bán kết
        Union Levantina hôm qua thông báo [chấm dứt hợp đồng]{Personnel.Departure#3=sacked} với HLV Raul Ortega, khép lại ba năm gắn bó. Trợ lý Sergio Blanes được [chỉ định]{Personnel.Appointment#4=interim} tạm quyền đến hết mùa.
        Quyết định được đưa ra sau khi đội bóng [thua]{Contest.Loss#5=loss} Atletico Ribera 1-2 ngay trên sân nhà tối 23/4, bởi bàn thua ở phút 117. Hàng trăm cổ động viên đã [biểu tình]{Conflict.Protest#6=protest} trước cổng sân trong đêm.
        Ribera dù [thắng]{Contest.Win#7=win} cũng chịu tổn thất, khi tiền đạo cánh Davi Moura [đứt dây chằng]{Life.Injury#8=knee} đầu gối và chắc chắn lỡ trận chung kết.
