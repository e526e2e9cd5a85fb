types:
  Instrument.Calibration:
    description: A measuring instrument is compared with a reference and adjusted so that it reads true.
    roles:
      calibrator: who does the work
      instrument: the device adjusted
      reference: the standard it is compared with
      tolerance: the accuracy reached
      date: when
    examples:
      - "[Norland Metrology]{calibrator>1} [recalibrated]{Instrument.Calibration#1} [the XP-205 microbalance]{instrument>1} to [±0.02 mg]{tolerance>1} against [class E2 weights]{reference>1} on [11 March]{date>1}, after the laboratory moved to Derby."
      - "The driver was acquitted because [the breath analyser]{instrument>1} had not been [calibrated]{Instrument.Calibration#1:negated} by [police technicians]{calibrator>1}."
      - "[市计量院]{calibrator>1}[上周]{date>1}用[二等铂电阻温度计]{reference>1}对[46台冷库测温仪]{instrument>1}进行[现场校准]{Instrument.Calibration#1}，误差控制在[0.1℃以内]{tolerance>1}，并免收了费用。"
      - "数据出现漂移后，[运维单位]{calibrator>1}拟于[周五]{date>1}[重新标定]{Instrument.Calibration#1:possible}[臭氧分析仪]{instrument>1}。"
      - "[Trung tâm Đo lường 3]{calibrator>1} [hiệu chuẩn]{Instrument.Calibration#1} [120 áp kế]{instrument>1} theo [chuẩn piston PG-7]{reference>1} [hôm 5/6]{date>1}, trước khi nhà máy chạy lại."
      - "[Cân ô tô 80 tấn]{instrument>1} được [căn chỉnh lại]{Instrument.Calibration#1} về sai số [20 kg]{tolerance>1} sau khi tài xế khiếu nại."
  genome_sequencing:
    description: A laboratory reads the DNA or RNA sequence of an organism or a sample.
    roles:
      lab: who reads it
      material: the organism or samples
      count: how many samples
      platform: the machine or technique
      depth: the coverage reached
      purpose: why it is done
    examples:
      - "To [trace the outbreak]{purpose>1} that sickened 61 people, [the Ashgrove Institute]{lab>1} [sequenced]{genome_sequencing#1} [212]{count>1} [Listeria isolates]{material>1} at [80x]{depth>1} on [a HelixOne 6000]{platform>1}."
      - "[Whole-genome sequencing]{genome_sequencing#1:possible} of [the Wollemi pine]{material>1} by [a Sydney consortium]{lab>1} may start once the grant is paid."
      - "[岭南农科院]{lab>1}利用[纳米孔长读长技术]{platform>1}完成[318份]{count>1}[野生稻]{material>1}的[全基因组测序]{genome_sequencing#1}，深度达[50×]{depth>1}，以[寻找耐盐基因]{purpose>1}，论文已于周三发表。"
      - "因运输途中解冻，[这批病毒样本]{material>1}未能[上机测序]{genome_sequencing#1:negated}。"
      - "[Viện Dịch tễ Nam Trung]{lab>1} [giải trình tự gen]{genome_sequencing#1} [36]{count>1} [mẫu bệnh phẩm]{material>1} để [xác định biến thể]{purpose>1} khi số ca nhập viện tăng."
      - "Nhờ [máy HelixOne]{platform>1} mới mua, [nhóm nghiên cứu Cần Thơ]{lab>1} đã [giải mã hệ gen]{genome_sequencing#1} [cá tra]{material>1}."
  Crash-Test:
    description: A vehicle or a piece of safety equipment is smashed on purpose to measure how well it protects people.
    roles:
      Tester: the body running the trial
      Item: the model tried
      Speed: the speed of impact
      Barrier: what it is driven into
      Score: the rating it gets
      Place: where
    examples:
      - "[SafeDrive Europe]{Tester>1} [crash-tested]{Crash-Test#1} [the 2026 Orsa E5 Long Range]{Item>1} against [a mobile deformable barrier]{Barrier>1} at [50 km/h]{Speed>1} in [Ghent]{Place>1}, giving it [four stars]{Score>1} a month after sales began."
      - "[The recalled child seat]{Item>1} had never been through a [side-impact test]{Crash-Test#1:negated}, the court heard."
      - "[星湾S7]{Item>1}在[天津]{Place>1}以[64公里时速]{Speed>1}接受[中衡汽研]{Tester>1}的[偏置碰撞试验]{Crash-Test#1}，获评[优秀]{Score>1}，订单随后翻倍。"
      - "高速追尾事故发生后，[厂方]{Tester>1}称可能用[刚性壁障]{Barrier>1}对[同款客车]{Item>1}做[公开碰撞测试]{Crash-Test#1:possible}。"
      - "[Mẫu Lạc Hồng V6]{Item>1} đạt [5 sao]{Score>1} trong bài [thử nghiệm va chạm]{Crash-Test#1} của [AutoSafe]{Tester>1} tại [Malaysia]{Place>1} và sẽ xuất khẩu từ tháng 9."
      - "[Viện Giao thông]{Tester>1} cho [xe tải 10 tấn]{Item>1} [đâm thử]{Crash-Test#1} vào [hộ lan con xoay]{Barrier>1} ở [80 km/h]{Speed>1} rồi công bố video."
  Lab.Accreditation:
    description: An assessing body formally recognises a laboratory as competent to carry out certain tests.
    roles:
      body: who grants the recognition
      laboratory: who receives it
      standard: the standard and its version
      scope: the tests covered
      date: when it is granted
    examples:
      - "[Fenwick Analytical]{laboratory>1}, bought by a Dutch group last year, [gained accreditation]{Lab.Accreditation#1} to [ISO/IEC 17025:2017]{standard>1} from [the national assessment service]{body>1} on [2 May]{date>1} for [PFAS in drinking water]{scope>1}."
      - "Prosecutors dropped 30 cases on learning that [the county lab]{laboratory>1} was never [accredited]{Lab.Accreditation#1:negated} for [fibre analysis]{scope>1}."
      - "[澜海乳业检测中心]{laboratory>1}[6月]{date>1}[通过认可]{Lab.Accreditation#1}，[合格评定委员会]{body>1}确认的范围包括[黄曲霉毒素等87项检测]{scope>1}，公司还新购两台质谱仪。"
      - "搬入新楼的[县医院检验科]{laboratory>1}有望[年内]{date>1}获得[ISO 15189]{standard>1}[实验室认可]{Lab.Accreditation#1:possible}。"
      - "[Văn phòng Chất lượng]{body>1} [công nhận]{Lab.Accreditation#1} [phòng thử nghiệm An Phú]{laboratory>1} đạt [ISO 17025]{standard>1} về [kiểm nghiệm cadimi]{scope>1}, giúp sầu riêng xuất khẩu trở lại."
      - "Khai trương năm ngoái, [khoa xét nghiệm Hồng Đức]{laboratory>1} vừa [nhận chứng chỉ công nhận]{Lab.Accreditation#1} [ISO 15189:2022]{standard>1} [hôm 9/1]{date>1}."
  ndt:
    description: Welds, pipes or other parts are scanned for hidden cracks or corrosion without being cut open.
    roles:
      inspector: who scans
      part: what is scanned
      technique: the method or tool
      finding: what turns up
      site: where
      time: when
    examples:
      - "[Sonaris Integrity]{inspector>1} [scanned]{ndt#1} [148 girth welds]{part>1} at [the Teesside terminal]{site>1} with [phased-array ultrasonics]{technique>1} in [June]{time>1}, finding [three lack-of-fusion defects]{finding>1}, and the owner halted loading."
      - "[The fan disc]{part>1} that shattered over Denver had received no [non-destructive examination]{ndt#1:negated} from [the airline]{inspector>1}."
      - "[工务段]{inspector>1}[凌晨]{time>1}使用[GT-2型超声仪]{technique>1}对[京原线]{site>1}[12公里钢轨]{part>1}进行[探伤]{ndt#1}，发现[两处核伤]{finding>1}并连夜换轨。"
      - "泄漏事故后，[特检院]{inspector>1}计划对[全部球罐]{part>1}开展[无损检测]{ndt#1:possible}。"
      - "[Kiểm định Dầu khí Nam Hải]{inspector>1} [kiểm tra không phá hủy]{ndt#1} [chân đế giàn BK-9]{part>1} bằng [bột từ]{technique>1}, ghi nhận [một vết nứt mỏi]{finding>1} và báo cho chủ mỏ."
      - "[Tuần qua]{time>1}, [320 mối hàn]{part>1} tại [Dung Quất]{site>1} được [chụp phóng xạ]{ndt#1} trước khi nhà thầu bàn giao."
  PositiveTest:
    description: A laboratory test shows that a person, an animal or a product contains a banned substance, a contaminant or a germ.
    roles:
      subject: who or what is tested
      substance: what is found
      level: the concentration
      assay: the method of analysis
      lab: who runs the test
      time: when
    examples:
      - "[Sprinter Dale Morrow]{subject>1} [tested positive]{PositiveTest#1} for [ostarine]{substance>1} at [0.4 ng/mL]{level>1} in [LC-MS/MS screening]{assay>1} by [the Lausanne laboratory]{lab>1} on [9 July]{time>1} and was suspended."
      - "[Lot 24-117 of the infant formula]{subject>1} did not [come back positive]{PositiveTest#1:negated} for [Cronobacter]{substance>1}, but the maker recalled it anyway."
      - "[省食检院]{lab>1}[5月]{time>1}用[气相色谱法]{assay>1}在[一批豇豆]{subject>1}中[检出]{PositiveTest#1}[克百威]{substance>1}，含量为[0.31毫克/千克]{level>1}，超市被罚5万元。"
      - "[夺冠赛马“追云”]{subject>1}的[可待因]{substance>1}检测[呈阳性]{PositiveTest#1}，练马师已提出上诉。"
      - "[Mẫu pa-tê]{subject>1} [cho kết quả dương tính]{PositiveTest#1} với [Salmonella]{substance>1} tại [Viện Vệ sinh Nam Trung]{lab>1} [hôm 6/5]{time>1}, sau vụ 300 người ngộ độc."
      - "Qua [xét nghiệm PCR]{assay>1}, [đàn lợn của ông Tư]{subject>1} được xác định không [dương tính]{PositiveTest#1:negated} với [virus dịch tả]{substance>1} nên đã xuất bán."
  抽样取样:
    description: 检查人员或研究人员从现场、货物或环境中取走少量样品以备化验。
    roles:
      取样人: 取走样品的人或机构
      样品: 取的是什么
      份数: 取了多少份
      工具: 使用的器具或方法
      地点: 在哪里取
      目的: 为了查明什么
    examples:
      - "[River wardens]{取样人>1} [collected]{抽样取样#1} [36]{份数>1} [sediment cores]{样品>1} [below the Aldwick outfall]{地点>1} with [a gravity corer]{工具>1} to [check for mercury]{目的>1} after thousands of fish died."
      - "Guards turned [the inspectors]{取样人>1} away before they could [take swabs]{抽样取样#1:negated} in [the packing hall]{地点>1}."
      - "接到举报后，[区市场监管局]{取样人>1}在[城南批发市场]{地点>1}[随机抽取]{抽样取样#1}[食用油]{样品>1}[42批次]{份数>1}，以[排查塑化剂]{目的>1}。"
      - "[科考队]{取样人>1}已抵达[纳木错]{地点>1}，拟用[无人船]{工具>1}对[湖水]{样品>1}进行[分层采样]{抽样取样#1:possible}。"
      - "[Chi cục Môi trường]{取样人>1} [lấy mẫu]{抽样取样#1} [nước thải]{样品>1} tại [cụm công nghiệp Phú Lâm]{地点>1} để [tìm nguyên nhân cá chết]{目的>1} và lập biên bản."
      - "[18]{份数>1} [mẫu đất]{样品>1} được [đoàn chuyên gia]{取样人>1} [thu thập]{抽样取样#1} bằng [khoan tay]{工具>1} sau vụ cháy kho hóa chất."
  Trial.Enrolment:
    description: 受试者被招募进入一项临床试验。
    roles:
      研究方: 开展试验的公司或医院
      受试者: 加入试验的人
      试验药物: 被研究的药物或器械
      阶段: 试验的期别
      地点: 在哪里招募
      时间: 何时加入
    examples:
      - "[Corvane Bio]{研究方>1} has [enrolled]{Trial.Enrolment#1} [412 adults with refractory myeloma]{受试者>1} at [38 European sites]{地点>1} in the [phase 2b]{阶段>1} study of [CVB-2217]{试验药物>1}, and raised $140 million to finish it."
      - "[No children]{受试者>1} were [recruited]{Trial.Enrolment#1:negated} by [the hospital]{研究方>1} in [2023]{时间>1}, an audit found."
      - "[泽霖生物]{研究方>1}公告，[ZL-308注射液]{试验药物>1}[III期]{阶段>1}研究于[4月18日]{时间>1}在[上海]{地点>1}完成[首例患者]{受试者>1}[入组]{Trial.Enrolment#1}，股价当日涨停。"
      - "伦理审查通过后，[附属二院]{研究方>1}计划[招募]{Trial.Enrolment#1:possible}[60名健康志愿者]{受试者>1}试用[新型人工瓣膜抗凝药]{试验药物>1}。"
      - "[Dược Nam Khoa]{研究方>1} đã [thu tuyển]{Trial.Enrolment#1} [560 tình nguyện viên]{受试者>1} tại [Long An]{地点>1} cho [giai đoạn 2]{阶段>1} của [vắc-xin NK-01]{试验药物>1} và đang xây nhà máy."
      - "[Tháng 3]{时间>1}, [tám bệnh nhân]{受试者>1} được [đưa vào nghiên cứu]{Trial.Enrolment#1} [thuốc RX-14]{试验药物>1} sau khi hóa trị thất bại."
  化学合成:
    description: 研究人员在实验室里制得一种化合物、材料或新元素。
    roles:
      研究者: who makes it
      产物: the substance made
      原料: the starting materials
      方法: the route or technique
      产率: the yield or amount obtained
    examples:
      - "[Chemists at Lindqvist University]{研究者>1} [synthesised]{化学合成#1} [(-)-talarine B]{产物>1} from [carvone]{原料>1} by [nickel-catalysed cross-coupling]{方法>1} in [11% overall yield]{产率>1} and have filed for a patent."
      - "[Three rival groups]{研究者>1} tried and failed to [prepare]{化学合成#1:negated} [the claimed superconductor]{产物>1}, and the related shares tumbled."
      - "[津海化物所]{研究者>1}以[二氧化碳和氢气]{原料>1}为原料，经[多酶级联催化]{方法>1}[人工合成]{化学合成#1}[己糖]{产物>1}，收率达[67%]{产率>1}，成果获省科技奖。"
      - "加速器升级完成后，[该团队]{研究者>1}有望通过[重离子轰击]{方法>1}[制得]{化学合成#1:possible}[119号元素]{产物>1}。"
      - "[Nhóm của TS Hà Minh Châu]{研究者>1} [tổng hợp thành công]{化学合成#1} [nano silica]{产物>1} từ [tro trấu]{原料>1} bằng [phương pháp sol-gel]{方法>1} và chuyển giao cho doanh nghiệp."
      - "[Viện Hóa Đông Đô]{研究者>1} vừa [điều chế]{化学合成#1} được [200 g]{产率>1} [hoạt chất kháng nấm DD-7]{产物>1}, theo báo cáo tại hội thảo."
  竣工验收:
    description: 业主或主管部门对已完工的工程或系统进行检查，并确认其合格。
    roles:
      验收方: 进行检查并确认的一方
      工程: 被检查的工程或系统
      承建方: 完成工程的单位
      依据: 依照的规范或标准
      日期: 确认合格的日期
    examples:
      - "[The port authority]{验收方>1} [signed off]{竣工验收#1} [the Berth 9 shore-power system]{工程>1}, built by [Brandt Civil]{承建方>1}, under [IEC 80005-1]{依据>1} on [4 October]{日期>1} and released the last payment."
      - "[The sprinkler network]{工程>1} did not [pass final inspection]{竣工验收#1:negated} by [the fire marshal]{验收方>1}, so the hotel postponed its opening."
      - "[12月6日]{日期>1}，[江汉建工]{承建方>1}承建的[东郊污水厂二期]{工程>1}依据[GB 50334-2017]{依据>1}通过[市住建局]{验收方>1}组织的[竣工验收]{竣工验收#1}，该项目去年曾因洪水停工。"
      - "[P3实验楼]{工程>1}设备已运抵，预计[明年3月]{日期>1}[验收合格]{竣工验收#1:possible}。"
      - "[Hội đồng kiểm tra nhà nước]{验收方>1} [chấp thuận nghiệm thu]{竣工验收#1} [tuyến metro số 4]{工程>1} của [liên danh Trường Lũy]{承建方>1} [ngày 19/12]{日期>1}, hai ngày trước khi bán vé."
      - "Chủ đầu tư bị phạt vì cho dân vào ở khi [tòa CT3]{工程>1} chưa được [nghiệm thu]{竣工验收#1:negated} theo [QCVN 06:2022]{依据>1}."
  Forensic-Autopsy:
    description: 法医或兽医解剖遗体，以查明死亡原因。
    roles:
      检验人: 进行解剖的人或机构
      死者: 被解剖的人或动物
      结论: 查明的死因
      地点: 解剖的场所
      时间: 解剖的时间
    examples:
      - "A [post-mortem examination]{Forensic-Autopsy#1} of [the diver]{死者>1} by [Dr Helen Prowse]{检验人>1} at [Truro mortuary]{地点>1} on [Monday]{时间>1} pointed to [carbon monoxide poisoning]{结论>1}, and police seized the compressor."
      - "[The zoo's vets]{检验人>1} may carry out a [necropsy]{Forensic-Autopsy#1:possible} on [the giraffe]{死者>1}, which collapsed on Sunday."
      - "[明正司法鉴定中心]{检验人>1}[9日]{时间>1}对[死者王某]{死者>1}进行[尸体解剖]{Forensic-Autopsy#1}，认定死因为[主动脉夹层破裂]{结论>1}，家属随后撤诉。"
      - "因家属反对，[老人]{死者>1}未经[尸检]{Forensic-Autopsy#1:negated}便已火化。"
      - "[Trung tâm Pháp y tỉnh]{检验人>1} [khám nghiệm tử thi]{Forensic-Autopsy#1} [nam công nhân]{死者>1} [chiều 2/8]{时间>1}, kết luận do [điện giật]{结论>1}; công an đã triệu tập quản đốc."
      - "[Con hổ chết trong chuồng]{死者>1} được [cán bộ thú y]{检验人>1} [mổ khám]{Forensic-Autopsy#1} tại [vườn thú Mỹ An]{地点>1} trước khi tiêu hủy."
  Đăng_kiểm:
    description: Xe hoặc tàu được kiểm tra định kỳ về an toàn kỹ thuật và khí thải để được phép lưu hành.
    roles:
      cơ_sở: nơi hoặc đơn vị kiểm tra
      phương_tiện: xe hoặc tàu được kiểm tra
      lỗi: hư hỏng bị phát hiện
      thời_gian: lúc kiểm tra
    examples:
      - "[Roadworthiness checks]{Đăng_kiểm#1} on [64 school coaches]{phương_tiện>1} by [the Leeds testing station]{cơ_sở>1} in [August]{thời_gian>1} revealed [worn brake linings]{lỗi>1}, and one operator lost its contract."
      - "[The trawler]{phương_tiện>1} that sank off Skagen had missed its [annual class survey]{Đăng_kiểm#1:negated} in [2022]{thời_gian>1}."
      - "[上周六]{thời_gian>1}，[李先生的柴油皮卡]{phương_tiện>1}在[顺安检测站]{cơ_sở>1}[年检]{Đăng_kiểm#1}时被查出[尾气超标]{lỗi>1}，他花两千元换了催化器。"
      - "交警扣留了[一辆重型半挂车]{phương_tiện>1}，该车[三年来]{thời_gian>1}未做[安全技术检验]{Đăng_kiểm#1:negated}。"
      - "[Sáng 10/3]{thời_gian>1}, [Trung tâm 29-15D]{cơ_sở>1} [đăng kiểm]{Đăng_kiểm#1} cho [140 ô tô]{phương_tiện>1}, nhiều xe bị [lệch đèn pha]{lỗi>1}, trong khi tài xế xếp hàng từ đêm."
      - "[Đội tàu du lịch Cát Bà]{phương_tiện>1} có thể phải [kiểm định lại]{Đăng_kiểm#1:possible} trong [tháng tới]{thời_gian>1} sau vụ lật tàu."
  khử_trùng:
    description: Dụng cụ, phòng ốc hoặc hàng hóa được xử lý bằng nhiệt, hóa chất hay tia xạ để diệt vi sinh vật.
    roles:
      bên_xử_lý: ai thực hiện
      đối_tượng: thứ được làm sạch
      tác_nhân: hóa chất hoặc phương pháp
      thời_lượng: xử lý trong bao lâu
      mục_đích: nhằm diệt hoặc ngăn điều gì
    examples:
      - "[Aseptix]{bên_xử_lý>1} [decontaminated]{khử_trùng#1} [the grade B filling suite]{đối_tượng>1} with [vaporised hydrogen peroxide]{tác_nhân>1} for [14 hours]{thời_lượng>1} to [kill mould spores]{mục_đích>1}, and production resumed on Friday."
      - "The clinic wrote to 900 patients after learning that [its endoscopes]{đối_tượng>1} had not been [sterilised]{khử_trùng#1:negated}."
      - "洪水退去后，[县疾控中心]{bên_xử_lý>1}用[含氯制剂]{tác_nhân>1}对[12所学校]{đối_tượng>1}进行[全面消杀]{khử_trùng#1}，以[防止肠道传染病]{mục_đích>1}。"
      - "[这批培养基]{đối_tượng>1}经[121℃高压蒸汽]{tác_nhân>1}[灭菌]{khử_trùng#1}[30分钟]{thời_lượng>1}后已发往各地实验室。"
      - "[Bệnh viện Hồng Đức]{bên_xử_lý>1} [khử khuẩn]{khử_trùng#1} [ba phòng mổ]{đối_tượng>1} bằng [tia UV-C]{tác_nhân>1} suốt [6 giờ]{thời_lượng>1} và hoãn 20 ca phẫu thuật."
      - "Theo hợp đồng vừa ký, [lô găng tay y tế]{đối_tượng>1} có thể được [Công ty Sơn Hà Xanh]{bên_xử_lý>1} [tiệt trùng]{khử_trùng#1:possible} bằng [khí EO]{tác_nhân>1}."
  Stock.Count:
    description: Nhân viên hoặc kiểm toán viên đếm thực tế hàng hóa, mẫu vật hay tài sản để đối chiếu với sổ sách.
    roles:
      counter: người đếm
      items: những thứ được đếm
      discrepancy: phần thừa hoặc thiếu
      tool: phương tiện dùng để đếm
      place: kho hoặc cơ sở
      time: thời điểm đếm
    examples:
      - "A [physical inventory]{Stock.Count#1} of [sealed caesium-137 sources]{items>1} at [the Harwick isotope store]{place>1} by [safeguards inspectors]{counter>1} on [17 January]{time>1} came up [two capsules]{discrepancy>1} short, and the manager was dismissed."
      - "[The auditors]{counter>1} approved the accounts without a [stocktake]{Stock.Count#1:negated} of [the copper cathodes]{items>1} held in [Rotterdam]{place>1}."
      - "[会计师]{counter>1}[12月31日]{time>1}借助[RFID手持终端]{tool>1}对[苏州仓库]{place>1}的[诊断试剂]{items>1}[实地盘点]{Stock.Count#1}，发现短少[430盒]{discrepancy>1}，公司已报案。"
      - "粮库主任被捕后，[省储备局]{counter>1}拟对[库存稻谷]{items>1}开展[清仓查库]{Stock.Count#1:possible}。"
      - "[Ngày 30/6]{time>1}, [tổ công tác]{counter>1} [kiểm kê]{Stock.Count#1} [hóa chất xét nghiệm]{items>1} tại [kho dược tỉnh]{place>1}, thấy thiếu [1.200 lọ]{discrepancy>1} và chuyển hồ sơ sang công an."
      - "Dùng [máy bay không người lái]{tool>1}, [Thép Nam Phong]{counter>1} đã [kiểm đếm thực tế]{Stock.Count#1} [thép cuộn tồn bãi]{items>1} trước khi sáp nhập."
