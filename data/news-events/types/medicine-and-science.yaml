types:
  OrganTransplant:
    description: Surgeons put an organ or tissue from a donor into a patient.
    roles:
      recipient: the patient who gets the organ
      donor: whose organ it was
      organ: the body part or tissue
      surgical_team: the doctors or hospital operating
      date: when the operation is done
    examples:
      - "[Surgeons at St Anne's Hospital]{surgical_team>1} [transplanted]{OrganTransplant#1} [the heart]{organ>1} of [a 24-year-old cyclist]{donor>1}, killed in a crash near Leeds, into [a father of three]{recipient>1} on [Sunday]{date>1}."
      - "[Maria Keane]{recipient>1}, a Boston transplant who moved to Ohio in 2010, won a marathon on Saturday, six years after a [kidney]{organ>1} [transplant]{OrganTransplant#1} from [her brother]{donor>1}."
      - "[The boy]{recipient>1} died before he could undergo a [liver]{organ>1} [transplantation]{OrganTransplant#1:negated}, an inquest heard, because fog had grounded the plane carrying the organ."
      - "[Skin]{organ>1} from [her twin sister]{donor>1} was [grafted]{OrganTransplant#1} onto [the firefighter]{recipient>1} by [a team in Lyon]{surgical_team>1} [last month]{date>1}, after a warehouse explosion left her with severe burns."
      - "[5月9日]{date>1}，[华康医院肝胆外科团队]{surgical_team>1}将[父亲]{donor>1}的[部分肝脏]{organ>1}[移植]{OrganTransplant#1}给[8个月大的女婴]{recipient>1}，手术费由网友捐助。"
      - "[尿毒症患者老周]{recipient>1}[去年]{date>1}[换]{OrganTransplant#1}了[肾]{organ>1}，供体来自[一名车祸遇难的青年]{donor>1}；康复后他回乡承包荒山，移植了三百棵桂花树。"
      - "医生表示，如果配型成功，[患白血病的小宇]{recipient>1}将于[下月]{date>1}接受[姐姐]{donor>1}的[造血干细胞]{organ>1}[移植]{OrganTransplant#1:possible}，家里为此已卖掉了住房。"
      - "[一位病逝教师]{donor>1}留下的[角膜]{organ>1}[昨天]{date>1}由[市眼科医院]{surgical_team>1}[植入]{OrganTransplant#1}[两名失明儿童]{recipient>1}眼中，其中一人是在鞭炮爆炸中受伤的。"
      - "[Đêm 24/8]{date>1}, [các bác sĩ Bệnh viện An Tâm]{surgical_team>1} [ghép]{OrganTransplant#1} [tim]{organ>1} của [một thanh niên chết não]{donor>1} cho [bệnh nhân 38 tuổi]{recipient>1}, sau khi tạng được chuyển bằng máy bay từ Hà Nội vào."
      - "Được [ghép]{OrganTransplant#1} [thận]{organ>1} từ [mẹ]{donor>1} [năm 2019]{date>1}, [chị Hoàng Thị Nga]{recipient>1} vừa sinh con trai và vẫn làm nghề ghép cây giống ở Bến Tre."
      - "Ca [cấy ghép]{OrganTransplant#1} [hai lá phổi]{organ>1} cho [nữ sinh 21 tuổi]{recipient>1} do [ê-kíp 80 người]{surgical_team>1} thực hiện đã được Bộ Y tế khen thưởng hôm qua."
      - "[Người đàn ông Mỹ]{recipient>1} được [thay]{OrganTransplant#1} [gan]{organ>1} lấy từ [một con lợn chỉnh sửa gene]{donor>1} hồi [tháng 1]{date>1} đã qua đời, và gia đình không có ý định kiện bệnh viện."
  DrugApproval:
    description: A regulator authorises a medicine, vaccine or medical device for sale or use. Approvals of budgets, deals and laws are excluded.
    roles:
      Regulator: the agency that gives the go-ahead
      Product: the medicine or device
      Maker: the company behind it
      Indication: the condition it may be used for
    examples:
      - "[The Food and Drug Administration]{Regulator>1} [approved]{DrugApproval#1} [Corvane]{Maker>1}'s [pill Zelvira]{Product>1} for [severe migraine]{Indication>1} on Tuesday, and the company's shares jumped 31% as its board approved a new factory."
      - "Helix Bio will cut a third of its staff after [European regulators]{Regulator>1} declined to [authorise]{DrugApproval#1:negated} [its gene therapy]{Product>1} for [haemophilia]{Indication>1}, citing two deaths in a trial."
      - "[A wearable insulin pump]{Product>1} made by [Norland Medical]{Maker>1} won [clearance]{DrugApproval#1} from [Health Canada]{Regulator>1} last week, days before a rival sued the firm over patents."
      - "[Licensed]{DrugApproval#1} for [malaria]{Indication>1} by [Ghana's drug authority]{Regulator>1} in April, [the vaccine]{Product>1} has been slow to reach clinics because floods washed out roads in the north."
      - "[国家药监局]{Regulator>1}近日[批准]{DrugApproval#1}[恒泽医药]{Maker>1}的[新药泽瑞替尼]{Product>1}用于[晚期肺癌]{Indication>1}，该公司股价当日涨停，董事会同时批准了一项收购。"
      - "治疗[儿童哮喘]{Indication>1}的[首款国产吸入剂]{Product>1}本周[获批]{DrugApproval#1}，生产商[康宁生物]{Maker>1}上月刚完成6亿元融资。"
      - "[百川制药]{Maker>1}预计，其[带状疱疹疫苗]{Product>1}最快明年获得[欧洲药品管理局]{Regulator>1}的[上市许可]{DrugApproval#1:possible}，公司已与一家德国经销商签约。"
      - "[一款人工心脏]{Product>1}昨日被[美国药监部门]{Regulator>1}[核准]{DrugApproval#1}用于[终末期心衰]{Indication>1}，而研制它的[苏州同芯公司]{Maker>1}三年前还曾濒临破产。"
      - "[Cục Quản lý Dược]{Regulator>1} vừa [cấp phép]{DrugApproval#1} cho [vaccine Dengvia]{Product>1} của [hãng Takumi]{Maker>1} để phòng [sốt xuất huyết]{Indication>1}, trong bối cảnh số ca mắc tại TP HCM tăng gấp đôi."
      - "[Thuốc Lecamab]{Product>1} trị [Alzheimer]{Indication>1} được [giới chức Nhật Bản]{Regulator>1} [phê duyệt]{DrugApproval#1} hôm 25/9, cùng ngày quốc hội nước này phê duyệt gói ngân sách y tế bổ sung."
      - "Công an bắt giám đốc [Công ty Nam Dược Việt]{Maker>1} vì bán [viên uống Đường Khang]{Product>1} chưa được [Bộ Y tế]{Regulator>1} [cấp số đăng ký]{DrugApproval#1:negated} cho hàng nghìn người bệnh."
      - "Cổ phiếu [Medisun]{Maker>1} tăng trần sau khi [stent mạch vành của hãng]{Product>1} được [cơ quan quản lý Hàn Quốc]{Regulator>1} [chấp thuận]{DrugApproval#1} lưu hành."
  HospitalAdmission:
    description: Someone becomes an inpatient.
    roles:
      patient: who is taken in
      hospital: the hospital or ward
      condition: the illness or injury behind it
      admitted_on: the day or hour
    examples:
      - "[Former governor Ray Dalton]{patient>1} was [admitted]{HospitalAdmission#1} to [Mercy General]{hospital>1} with [pneumonia]{condition>1} on [Friday]{admitted_on>1}, a week after he admitted taking bribes from a road contractor."
      - "[Salmonella poisoning]{condition>1} has [hospitalised]{HospitalAdmission#1} [14 wedding guests]{patient>1} in Kent, and the council has shut the caterer while officers investigate."
      - "[The driver]{patient>1} was treated at the scene for cuts and did not require [hospitalization]{HospitalAdmission#1:negated}, said police, who charged him with reckless driving."
      - "[The singer]{patient>1 Patient>2} [checked into]{HospitalAdmission#1} [a Zurich clinic]{hospital>1 Facility>2} on [Monday]{admitted_on>1} with [exhaustion]{condition>1} and was [discharged]{HospitalDischarge#2} [two days later]{Day>2}, but has cancelled the rest of her tour."
      - "[6日凌晨]{admitted_on>1}，[82岁的陈老太]{patient>1}因[急性心梗]{condition>1}[住进]{HospitalAdmission#1}[市第一医院]{hospital>1}，她半个月前才住进儿子新买的房子。"
      - "[县人民医院]{hospital>1}[昨晚]{admitted_on>1}共[收治]{HospitalAdmission#1}[23名学生]{patient>1}，均为[食物中毒]{condition>1}，涉事食堂已被查封，承包人被警方控制。"
      - "医生建议[骨折的快递员小刘]{patient>1}立即[住院]{HospitalAdmission#1:possible}，但撞倒他的司机已经逃逸，住院部的押金还没有着落。"
      - "[该男子]{patient>1}[上周三]{admitted_on>1}因[重症中暑]{condition>1}[入院]{HospitalAdmission#1}，抢救两天后不幸死亡，家属已向用人单位提出索赔。"
      - "[Tối 3/7]{admitted_on>1}, [bé trai 5 tuổi]{patient>1} [nhập viện]{HospitalAdmission#1} tại [Bệnh viện Nhi đồng Sông Hậu]{hospital>1} do [sốc sốt xuất huyết]{condition>1}, sau ba ngày gia đình tự mua thuốc điều trị."
      - "[Khoa Hồi sức tích cực]{hospital>1} [tiếp nhận]{HospitalAdmission#1} [bốn công nhân]{patient>1} bị [bỏng nặng]{condition>1} trong vụ nổ lò hơi, còn công an đã tiếp nhận hồ sơ để điều tra."
      - "Phiên tòa phải hoãn vì [bị cáo Đinh Văn Sáu]{patient>1} [vào viện]{HospitalAdmission#1} [sáng qua]{admitted_on>1} do [đột quỵ]{condition>1}, luật sư của ông cho biết."
      - "[Ngộ độc rượu]{condition>1} khiến [bảy người]{patient>1} ở Lai Châu phải [nằm viện]{HospitalAdmission#1} và một người tử vong; chủ quán đã bị tạm giữ."
  HospitalDischarge:
    description: A patient is allowed to leave hospital after treatment.
    roles:
      Patient: the person going home
      Facility: the hospital being left
      LengthOfStay: how long they were in
      Day: when they leave
    examples:
      - "[The last survivor of the bus crash]{Patient>1} was [discharged]{HospitalDischarge#1} from [Royal Derwent Hospital]{Facility>1} on [Thursday]{Day>1} after [11 weeks]{LengthOfStay>1}, as the driver went on trial."
      - "[County Medical Center]{Facility>1} [released]{HospitalDischarge#1} [the wounded deputy]{Patient>1} [Monday]{Day>1}, hours before the sheriff released video showing a suspect discharging a shotgun at his car."
      - "[The king]{Patient>1} could [leave hospital]{HospitalDischarge#1:possible} [this weekend]{Day>1} if his fever subsides, the palace said, although his visit to Canada has been postponed."
      - "A coroner criticised [the trust]{Facility>1} over the [discharge]{HospitalDischarge#1} of [an 87-year-old widow]{Patient>1} after only [one night]{LengthOfStay>1}; she fell at home and died the next day."
      - "经过[46天]{LengthOfStay>1}治疗，[在燃气爆炸中受伤的女孩朵朵]{Patient>1}[今天上午]{Day>1}从[省儿童医院]{Facility>1}[出院]{HospitalDischarge#1}，燃气公司已先行赔付30万元。"
      - "市卫健委通报，事故造成2人死亡，[三名重伤员]{Patient>1}目前尚未[出院]{HospitalDischarge#1:negated}，肇事司机在冲出院门时被保安拦下。"
      - "[仁和医院]{Facility>1}表示，[出生时仅600克的早产儿]{Patient>1}在监护室度过[112天]{LengthOfStay>1}后，已于[周一]{Day>1}[康复回家]{HospitalDischarge#1}，费用由基金会承担。"
      - "[老人]{Patient>1}[15日]{Day>1}[离院]{HospitalDischarge#1}时发现账单多出8000元，家属投诉后，医保部门对该院立案调查。"
      - "Sau [hai tháng]{LengthOfStay>1} điều trị, [phi công Lê Văn Hùng]{Patient>1} được [Bệnh viện Quân dân y]{Facility>1} cho [xuất viện]{HospitalDischarge#1} [sáng 11/7]{Day>1}, trong khi nguyên nhân vụ rơi máy bay vẫn đang được điều tra."
      - "[Chiều qua]{Day>1}, [32 học sinh bị ngộ độc]{Patient>1} đã [ra viện]{HospitalDischarge#1}, còn cơ sở cung cấp suất ăn bị phạt 90 triệu đồng."
      - "Vừa [rời]{HospitalDischarge#1} [Bệnh viện Hòa An]{Facility>1} sau [mười ngày]{LengthOfStay>1} chữa viêm phổi, [ông Phạm Tấn Lợi]{Patient>1} tuyên bố rời ghế chủ tịch tập đoàn."
      - "[Sản phụ]{Patient>1} sinh ba ở Quảng Trị dự kiến được [về nhà]{HospitalDischarge#1:possible} vào [tuần sau]{Day>1}, và các nhà hảo tâm đã ủng hộ gia đình 200 triệu đồng."
  Vaccination:
    description: People or animals are given a vaccine.
    roles:
      vaccinator: who gives the shots
      vaccinated: who gets them
      disease: what it protects against
      doses: number of doses given
      coverage: percentage of the group reached
      area: where it is done
    examples:
      - "[Health workers]{vaccinator>1} have [vaccinated]{Vaccination#1} [1.2 million children]{vaccinated>1} against [polio]{disease>1} in [Kano]{area>1}, or [94%]{coverage>1} of the target, despite an attack on a clinic that killed two guards."
      - "[The toddler]{vaccinated>1} who died in Texas last week had not been [immunized]{Vaccination#1:negated} against [measles]{disease>1}, officials said, as the outbreak spread to a third county."
      - "[Care home residents]{vaccinated>1} in [Fife]{area>1} were [inoculated]{Vaccination#1} with [8,000 doses]{doses>1} by [army medics]{vaccinator>1} during the nurses' strike, a result that has not inoculated ministers against criticism."
      - "[The prime minister]{vaccinated>1} got her [flu]{disease>1} [jab]{Vaccination#1} from [a village pharmacist]{vaccinator>1} on Monday, then took a jab at opponents who had voted against the health budget."
      - "洪水退去后，[疾控人员]{vaccinator>1}在[涿州]{area>1}为[3.6万名居民]{vaccinated>1}[接种]{Vaccination#1}了[甲肝]{disease>1}疫苗，共[4.1万剂次]{doses>1}，覆盖率达[92%]{coverage>1}。"
      - "[男童]{vaccinated>1}被流浪狗咬伤后没有[打]{Vaccination#1:negated}[狂犬病]{disease>1}疫苗，一个月后发病身亡，其父因打了村医被行政拘留。"
      - "[青海玉树]{area>1}的[80万头牦牛]{vaccinated>1}已由[乡镇兽医]{vaccinator>1}完成[口蹄疫]{disease>1}[免疫]{Vaccination#1}，占存栏量的[98%]{coverage>1}，邻省上月曾暴发疫情。"
      - "[社区护士]{vaccinator>1}上门给[独居的吴大爷]{vaccinated>1}[注射]{Vaccination#1}了[一剂]{doses>1}[肺炎]{disease>1}疫苗，还发现他家燃气泄漏，及时报了警。"
      - "Sau khi công bố dịch, [ngành y tế]{vaccinator>1} đã [tiêm]{Vaccination#1} [230.000 mũi]{doses>1} vaccine [sởi]{disease>1} cho [trẻ dưới 10 tuổi]{vaccinated>1} ở [TP HCM]{area>1}, đạt [97%]{coverage>1}."
      - "[Nữ sinh tử vong vì bạch hầu]{vaccinated>1} chưa từng được [tiêm chủng]{Vaccination#1:negated}, theo trung tâm tiêm chủng tỉnh, và 119 người tiếp xúc đã bị cách ly."
      - "Tại [Bình Thuận]{area>1}, [hơn 40.000 con chó, mèo]{vaccinated>1} được [cán bộ thú y]{vaccinator>1} [chích ngừa]{Vaccination#1} [bệnh dại]{disease>1} sau khi tỉnh ghi nhận chín người chết từ đầu năm."
      - "[Các nữ sinh lớp 6]{vaccinated>1} ở [bốn tỉnh miền núi]{area>1} sẽ được [chủng ngừa]{Vaccination#1:possible} [HPV]{disease>1} miễn phí nhờ khoản viện trợ 5 triệu USD vừa ký kết."
  PaperRetraction:
    description: A published scientific article is formally withdrawn from the record.
    roles:
      journal: the journal or publisher
      paper: the article or articles
      author: who wrote it
      grounds: what was wrong with it
    examples:
      - "[The Journal of Cell Repair]{journal>1} [retracted]{PaperRetraction#1} [three papers]{paper>1} by [Dr Alan Voss]{author>1} over [duplicated images]{grounds>1}, a month after he resigned and retracted his claim that a student was to blame."
      - "Shares in Quantara fell 40% after the [retraction]{PaperRetraction#1} of [its founder]{author>1}'s [superconductor study]{paper>1} by [Physical Letters]{journal>1}, which cited [fabricated data]{grounds>1}."
      - "[The editors]{journal>1} said they would not [withdraw]{PaperRetraction#1:negated} [the diet study]{paper>1}, even though 60 scientists signed a letter of protest and two board members quit."
      - "[Faked peer review]{grounds>1} led [publisher Aldgate]{journal>1} to [pull]{PaperRetraction#1} [more than 400 articles]{paper>1} last year and close two titles, according to its annual report."
      - "因[实验数据造假]{grounds>1}，[教授钱某]{author>1}的[五篇论文]{paper>1}被[《分子医学前沿》]{journal>1}[撤稿]{PaperRetraction#1}，校方已将其解聘并追回科研经费。"
      - "[《材料学报》编辑部]{journal>1}8日[撤回]{PaperRetraction#1}了[一篇关于固态电池的文章]{paper>1}，理由是[图片重复使用]{grounds>1}；相关企业同日撤回了上市申请。"
      - "调查组表示，若[代写]{grounds>1}属实，[该院12名医生]{author>1}发表的[论文]{paper>1}将被[撤销]{PaperRetraction#1:possible}，涉案中介已被警方抓获。"
      - "[那项轰动一时的基因编辑研究]{paper>1}因[结果无法重复]{grounds>1}被[期刊]{journal>1}[撤下]{PaperRetraction#1}后，当地政府叫停了投资2亿元的产业园项目。"
      - "[Tạp chí Applied Energy Notes]{journal>1} [rút]{PaperRetraction#1} [bốn bài báo]{paper>1} của [PGS Tạ Quang Biểu]{author>1} vì [thao túng bình duyệt]{grounds>1}, và ông đã xin rút khỏi hội đồng ngành."
      - "[Nghiên cứu về thuốc sốt rét]{paper>1} của [nhóm bác sĩ Pháp]{author>1} bị [nhà xuất bản]{journal>1} [gỡ bỏ]{PaperRetraction#1} do [vi phạm đạo đức y sinh]{grounds>1}, bốn năm sau khi công bố."
      - "Trường đại học mở cuộc điều tra sau khi [một giảng viên]{author>1} có [11 công trình]{paper>1} bị [thu hồi]{PaperRetraction#1} vì [số liệu ngụy tạo]{grounds>1}, đồng thời thu hồi 600 triệu đồng tiền thưởng."
      - "[Lỗi tính toán]{grounds>1} khiến [bài viết về mực nước biển]{paper>1} bị [Ocean Review]{journal>1} [rút lại]{PaperRetraction#1}, chỉ vài tuần sau khi tác giả chính nhận một giải thưởng lớn."
  纳入医保:
    description: 药品或诊疗项目被列入医疗保险的报销范围。
    roles:
      决定机构: 作出决定的部门或保险方
      项目: 可以报销的药品或服务
      报销比例: 保险承担的百分比
      原价: 此前的价格
      新价: 列入后的价格
      生效时间: 从何时起报销
    examples:
      - "[Medicare]{决定机构>1} began [covering]{纳入医保#1} [the weight-loss drug Slenda]{项目>1} in [January]{生效时间>1}, paying [80%]{报销比例>1} of the bill, weeks after its maker was fined for covering up side effects."
      - "[The cystic fibrosis treatment]{项目>1} was [listed]{纳入医保#1} on the subsidy scheme by [the Australian government]{决定机构>1} after parents marched on parliament, cutting its cost to [A$31]{新价>1} from [A$21,000]{原价>1}."
      - "[The national insurer]{决定机构>1} has refused to [reimburse]{纳入医保#1:negated} [the gene therapy]{项目>1}, priced at [€2 million]{原价>1}, and two families have filed suit in Warsaw."
      - "[Hearing aids]{项目>1} gained [coverage]{纳入医保#1} under [Ontario's health plan]{决定机构>1} on [April 1]{生效时间>1}, a change that drew little news coverage because the health minister resigned that day."
      - "经过八轮谈判，[国家医保局]{决定机构>1}将[罕见病药物诺西宁]{项目>1}[纳入]{纳入医保#1}医保目录，每针价格由[70万元]{原价>1}降至[3.3万元]{新价>1}。"
      - "[今年7月起]{生效时间>1}，[试管婴儿等8个项目]{项目>1}在广西[进医保]{纳入医保#1}，可报销[70%]{报销比例>1}，当地生殖门诊量随即增长四成，这一指标也被纳入医院考核。"
      - "由于企业不愿降价，售价[120万元]{原价>1}的[细胞疗法]{项目>1}今年仍未[入保]{纳入医保#1:negated}，消息传出后该公司股价下跌12%。"
      - "现价[290元]{新价>1}、原先要[1580元]{原价>1}的[这款降糖药]{项目>1}，是去年被[省医保部门]{决定机构>1}[列入]{纳入医保#1}报销范围的，此后有药贩因倒卖该药被判刑。"
      - "[Từ ngày 1/1]{生效时间>1}, [Bộ Y tế]{决定机构>1} [đưa]{纳入医保#1} [12 thuốc ung thư]{项目>1} vào danh mục bảo hiểm với mức hưởng [50%]{报销比例>1}, sau nhiều năm bệnh nhân gửi đơn kiến nghị."
      - "Nhờ được [quỹ bảo hiểm y tế]{决定机构>1} [chi trả]{纳入医保#1}, [thuốc viêm gan C]{项目>1} chỉ còn [4 triệu đồng]{新价>1} thay vì [20 triệu đồng]{原价>1}, và số người đến khám đã tăng gấp ba."
      - "Tại phiên họp sáng nay, nhiều đại biểu đề nghị [bảo hiểm xã hội]{决定机构>1} [thanh toán]{纳入医保#1:possible} [dịch vụ sàng lọc ung thư cổ tử cung]{项目>1} [từ năm 2027]{生效时间>1}."
      - "[Kỹ thuật lọc máu tại nhà]{项目>1} vừa được [Thái Lan]{决定机构>1} [bổ sung]{纳入医保#1} vào gói bảo hiểm toàn dân, hoàn [100%]{报销比例>1} chi phí, khi chính phủ bổ sung ngân sách cho vùng lũ."
  献血:
    description: 自愿捐献血液或血小板
    roles:
      献血者: 捐出血液的人
      献血量: 捐了多少血
      受益人: 血是为谁捐的
      地点: 在哪里捐
    examples:
      - "[Hundreds of students]{献血者>1} [gave blood]{献血#1} at [Izmir's main hospital]{地点>1} for [victims of the earthquake]{受益人>1}, while local firms donated tents and rescuers searched the rubble."
      - "[Retired postman Bill Avery]{献血者>1}, who has [donated]{献血#1} [140 pints]{献血量>1} of blood since 1971, was awarded a medal on Friday, months after his wife died."
      - "[Travellers returning from the outbreak zone]{献血者>1} may not [donate blood]{献血#1:negated} for 28 days, the agency said, as it confirmed nine new cases."
      - "A [blood donation]{献血#1} by [a rival gang member]{献血者>1} saved [the stabbed teenager]{受益人>1}, the court heard, despite years of bad blood between their families."
      - "得知[一名产妇]{受益人>1}大出血后，[37名市民]{献血者>1}连夜赶到[市中心血站]{地点>1}[献血]{献血#1}[1.2万毫升]{献血量>1}，产妇最终转危为安。"
      - "[公交司机马强]{献血者>1}昨天在[五一广场的献血车]{地点>1}上[捐献]{献血#1}了[两个单位血小板]{献血量>1}，他去年还因跳河救人受到表彰。"
      - "连日暴雪导致血库告急，卫健委呼吁[健康市民]{献血者>1}到[就近的采血点]{地点>1}[捐血]{献血#1:possible}，部分医院已推迟择期手术。"
      - "[两百余名官兵]{献血者>1}为[矿难伤员]{受益人>1}[献出]{献血#1}[6万毫升]{献血量>1}鲜血，而在井下救援中，一名班长献出了生命。"
      - "Sáng 8/1, [hơn 2.000 sinh viên]{献血者>1} [hiến máu]{献血#1} tại [Đại học Cần Thơ]{地点>1}, góp [1.800 đơn vị]{献血量>1} giữa lúc dịch sốt xuất huyết bùng phát."
      - "[Hai chiến sĩ công an]{献血者>1} vượt 60 km trong đêm để [cho máu]{献血#1} [một bé gái bị tai nạn]{受益人>1} ở [Bệnh viện Mường Tè]{地点>1} và vừa được tỉnh tặng bằng khen."
      - "[Ông Lê Văn Tám]{献血者>1}, người từng hiến 500 m2 đất làm trường, đã [hiến]{献血#1} tổng cộng [25 lít]{献血量>1} máu trước khi nghỉ hưu năm ngoái."
      - "Vì thiếu cân, [chị Hạnh]{献血者>1} không được [hiến tiểu cầu]{献血#1:negated} cho [em trai]{受益人>1}, người vừa được chẩn đoán ung thư máu, nên phải đăng tin cầu cứu."
  科学命名:
    description: 给新物种、天体、元素或地貌正式取名。任命某人担任职务不算。
    roles:
      命名者: 取名的人或机构
      对象: 得到名字的事物
      名称: 所取的名字
      纪念对象: 名字为纪念谁或什么
    examples:
      - "[Biologists in Quito]{命名者>1} have [named]{科学命名#1} [a tiny glass frog]{对象>1} [Hyalina rosae]{名称>1} after [murdered ranger Rosa Quispe]{纪念对象>1}, whose brother was named head of the park service last week."
      - "[The asteroid]{对象>1}, discovered in 1998, was [christened]{科学命名#1} [Okonkwo]{名称>1} by [the International Astronomical Union]{命名者>1} in honour of [a Lagos schoolteacher]{纪念对象>1} who died in March."
      - "[The new element]{对象>1} has not yet been [named]{科学命名#1:negated}, because laboratories in Japan and Germany both claim it and talks in Geneva broke down on Friday."
      - "[Palaeontologist Ruth Amsel]{命名者>1} [dubbed]{科学命名#1} [the horned dinosaur]{对象>1} [Ferroceratops]{名称>1}, a nod to [the iron mine]{纪念对象>1} where a landslide exposed its skull."
      - "[昆明的植物学家]{命名者>1}将[在高黎贡山发现的一种兰花]{对象>1}[命名]{科学命名#1}为[“德仁石斛”]{名称>1}，以纪念[在巡山时坠崖遇难的护林员李德仁]{纪念对象>1}。"
      - "经[国际天文学联合会]{命名者>1}批准，[月球背面的一座环形山]{对象>1}被[定名]{科学命名#1}为[“裴秀”]{名称>1}，同日该天文台被任命的新台长正式到任。"
      - "[科考队]{命名者>1}返回青岛后表示，拟为[新发现的海山]{对象>1}[取名]{科学命名#1:possible}[“精卫”]{名称>1}，队长还给航行期间出生的女儿起了小名。"
      - "[“赣州盗龙”]{名称>1}是[中加联合团队]{命名者>1}给[这种小型恐龙]{对象>1}[起的名字]{科学命名#1}，其化石三年前险些被走私出境，后被海关查获。"
      - "[Các nhà khoa học Việt - Nga]{命名者>1} [đặt tên]{科学命名#1} [loài thằn lằn mới]{对象>1} là [Cyrtodactylus hoai]{名称>1} để tri ân [giáo sư Trần Hòa]{纪念对象>1}, người qua đời năm ngoái."
      - "[Một tiểu hành tinh]{对象>1} vừa được [Hiệp hội Thiên văn Quốc tế]{命名者>1} cho [mang tên]{科学命名#1} [nữ sinh Lê Minh Châu]{纪念对象>1}, sau khi em giành giải nhất một cuộc thi ở Mỹ."
      - "[Loài trà hoa vàng]{对象>1} phát hiện sau vụ cháy rừng được [nhóm của tiến sĩ Lương Dũng]{命名者>1} [định danh]{科学命名#1} là [Camellia bidoupia]{名称>1}; kẻ đốt rừng thì chưa rõ danh tính."
      - "[Đoàn thám hiểm Anh]{命名者>1} [gọi]{科学命名#1} [hang động mới ở Quảng Bình]{对象>1} là [hang Khanh]{名称>1}, theo tên [người dẫn đường]{纪念对象>1} đã gọi cứu hộ khi họ mắc kẹt vì lũ."
  Kê_đơn_thuốc:
    description: Bác sĩ chỉ định cho người bệnh dùng một loại thuốc.
    roles:
      Bác_sĩ: người ra đơn
      Người_bệnh: người được chỉ định dùng
      Thuốc: loại thuốc trong đơn
      Liều: lượng dùng
      Bệnh: bệnh hoặc triệu chứng cần chữa
    examples:
      - "[Dr Neil Harmon]{Bác_sĩ>1} [prescribed]{Kê_đơn_thuốc#1} [the actor]{Người_bệnh>1} [oxycodone]{Thuốc>1} at [240 mg a day]{Liều>1} for [back pain]{Bệnh>1} before his fatal overdose, prosecutors said, seeking the maximum term prescribed by law."
      - "[The girl]{Người_bệnh>1} was [put on]{Kê_đơn_thuốc#1} [steroids]{Thuốc>1} for [asthma]{Bệnh>1} by [a locum]{Bác_sĩ>1} who missed her tumour, and the health board has paid her family £600,000."
      - "[The prison doctor]{Bác_sĩ>1} refused to [prescribe]{Kê_đơn_thuốc#1:negated} [insulin]{Thuốc>1} to [the inmate]{Người_bệnh>1}, according to a lawsuit that calls the jail's staffing a prescription for disaster."
      - "Banned for two years on Monday, the sprinter blamed [her team physician]{Bác_sĩ>1}'s [prescription]{Kê_đơn_thuốc#1} of [a diuretic]{Thuốc>1}, [one tablet daily]{Liều>1}, for [swollen ankles]{Bệnh>1}."
      - "[村医赵某]{Bác_sĩ>1}给[3岁患儿]{Người_bệnh>1}[开]{Kê_đơn_thuốc#1}了[每日两片]{Liều>1}的[成人退烧药]{Thuốc>1}，导致孩子肝损伤，他开了十年的诊所已被责令停业。"
      - "记者暗访发现，[一家互联网医院的医生]{Bác_sĩ>1}未经问诊便为[顾客]{Người_bệnh>1}[开具]{Kê_đơn_thuốc#1}[安眠药]{Thuốc>1}，监管部门已对该平台罚款50万元。"
      - "新规实施后，[门诊医生]{Bác_sĩ>1}不得再为[普通感冒]{Bệnh>1}[开处方]{Kê_đơn_thuốc#1:negated}使用[抗生素]{Thuốc>1}，专家也为基层医改开出了“药方”。"
      - "[王女士]{Người_bệnh>1}服用的[甲氨蝶呤]{Thuốc>1}是[风湿科主任]{Bác_sĩ>1}为治疗[关节炎]{Bệnh>1}[开出]{Kê_đơn_thuốc#1}的，本应[每周一次]{Liều>1}，药房却写错标签，她因此起诉医院。"
      - "[Bác sĩ Nguyễn Thế Vinh]{Bác_sĩ>1} bị đình chỉ công tác vì [kê]{Kê_đơn_thuốc#1} [kháng sinh]{Thuốc>1} [bốn viên mỗi ngày]{Liều>1} cho [một bé hai tuổi]{Người_bệnh>1} chỉ bị [ho]{Bệnh>1}, rồi kê khống hóa đơn."
      - "Được [phòng khám tư]{Bác_sĩ>1} [kê đơn]{Kê_đơn_thuốc#1} [corticoid]{Thuốc>1} chữa [đau khớp]{Bệnh>1} suốt ba năm, [bà Lan]{Người_bệnh>1} bị suy thượng thận và đã gửi đơn tố cáo."
      - "[Tamiflu]{Thuốc>1} chỉ nên được [bác sĩ]{Bác_sĩ>1} [chỉ định]{Kê_đơn_thuốc#1:possible} cho [người có nguy cơ cao]{Người_bệnh>1}, Bộ Y tế khuyến cáo khi giá thuốc tăng gấp đôi."
      - "[Nam tài xế]{Người_bệnh>1} gây tai nạn khai rằng [bác sĩ tâm thần]{Bác_sĩ>1} đã [kê toa]{Kê_đơn_thuốc#1} [thuốc an thần]{Thuốc>1} liều [10 mg]{Liều>1} để trị [mất ngủ]{Bệnh>1}."
  Nhật_nguyệt_thực:
    description: Mặt Trời hoặc Mặt Trăng bị che khuất
    roles:
      nơi_thấy: vùng nhìn thấy hiện tượng
      lúc: ngày giờ diễn ra
      kéo_dài: diễn ra trong bao lâu
      độ_che: phần bị che khuất
    examples:
      - "A total [eclipse]{Nhật_nguyệt_thực#1} darkened [northern Mexico]{nơi_thấy>1} for [four minutes]{kéo_dài>1} on [Monday]{lúc>1}, eclipsing a presidential debate and tripling hotel prices in Mazatlan."
      - "The moon will [block out]{Nhật_nguyệt_thực#1:possible} [90%]{độ_che>1} of the sun over [Cornwall]{nơi_thấy>1} on [August 12]{lúc>1}, and the council has banned parking on coastal roads."
      - "Twelve people were treated for eye damage after [Saturday]{lúc>1}'s [annular eclipse]{Nhật_nguyệt_thực#1} in [Oregon]{nơi_thấy>1}, where police seized thousands of counterfeit viewing glasses."
      - "The moon was [eclipsed]{Nhật_nguyệt_thực#1} for [82 minutes]{kéo_dài>1} over [East Africa]{nơi_thấy>1} [last night]{lúc>1}, drawing crowds to a Nairobi observatory that reopened in May after a fire."
      - "[21日下午]{lúc>1}，[厦门]{nơi_thấy>1}上演[日环食]{Nhật_nguyệt_thực#1}，太阳约[99%]{độ_che>1}被遮挡，环食持续[近一分钟]{kéo_dài>1}，海边一名游客因拥挤落水后获救。"
      - "据天文台预报，[9月8日凌晨]{lúc>1}[我国全境]{nơi_thấy>1}将可见[月全食]{Nhật_nguyệt_thực#1:possible}，多家电商平台的望远镜销量已上涨三倍。"
      - "[昨晚]{lúc>1}[拉萨]{nơi_thấy>1}出现持续[3个多小时]{kéo_dài>1}的[月偏食]{Nhật_nguyệt_thực#1}，恰逢电影《月食》在当地首映，主创人员专程赶来。"
      - "专家辟谣称，[本周五]{lúc>1}[北京]{nơi_thấy>1}不会发生[日食]{Nhật_nguyệt_thực#1:negated}，借机兜售“观测门票”的两名男子已被警方拘留。"
      - "[Trưa 26/12]{lúc>1}, [nhật thực]{Nhật_nguyệt_thực#1} xuất hiện tại [TP HCM]{nơi_thấy>1} với độ che phủ [70%]{độ_che>1}, khiến sản lượng điện mặt trời phía Nam giảm mạnh."
      - "[Nguyệt thực]{Nhật_nguyệt_thực#1} toàn phần kéo dài [85 phút]{kéo_dài>1} [tối qua]{lúc>1} được thấy rõ ở [Đà Nẵng]{nơi_thấy>1}, trong khi miền Bắc mưa lớn gây ngập nhiều tuyến phố."
      - "Hàng vạn du khách bay tới [Tây Australia]{nơi_thấy>1} xem Mặt Trời bị [che khuất]{Nhật_nguyệt_thực#1} trong [62 giây]{kéo_dài>1} [hôm 20/4]{lúc>1}, dù nhiều người bị khán đài che khuất tầm nhìn."
      - "Bức ảnh chụp [trăng máu]{Nhật_nguyệt_thực#1} trên bầu trời [Mù Cang Chải]{nơi_thấy>1} [đêm 8/11]{lúc>1} giúp một thầy giáo đoạt giải quốc tế và được bán với giá 5.000 USD."
