types:
  DissolveParliament:
    description: A legislature's term is ended so that a new one can be chosen.
    roles:
      dissolved_by: who ends its term
      chamber: the parliament or house
      date: when it is dissolved
    examples:
      - "[President Duarte Meireles]{dissolved_by>1} [dissolved]{DissolveParliament#1} [Portugal's parliament]{chamber>1} on [Thursday]{date>1} and called a March election, after budget talks dissolved into shouting."
      - "[Tuesday]{date>1}'s [dissolution]{DissolveParliament#1} of [the lower house]{chamber>1} by [the prime minister]{dissolved_by>1} killed 40 pending bills and sent the yen to a three-month low."
      - "[The king]{dissolved_by>1} declined to [dissolve]{DissolveParliament#1:negated} [the assembly]{chamber>1}, the palace said, and instead appointed a retired judge to lead a caretaker cabinet."
      - "[Kuwait's National Assembly]{chamber>1} was [disbanded]{DissolveParliament#1} by [the emir]{dissolved_by>1} [last May]{date>1}, only weeks after voters had returned an opposition majority."
      - "[日本首相高桥诚一]{dissolved_by>1}[9日下午]{date>1}[解散]{DissolveParliament#1}[众议院]{chamber>1}，大选定于27日举行，他所在的派系已于年初宣布解散。"
      - "[巴基斯坦国民议会]{chamber>1}[昨夜]{date>1}被[总统]{dissolved_by>1}提前[解散]{DissolveParliament#1}，反对党支持者随即在拉合尔示威，数十人被捕。"
      - "若组阁谈判再度破裂，[以色列议会]{chamber>1}将于[下周三]{date>1}自动[解散]{DissolveParliament#1:possible}，选民将迎来四年内的第五次投票。"
      - "[厄瓜多尔总统]{dissolved_by>1}[17日]{date>1}签署法令，[提前终止]{DissolveParliament#1}[本届国会]{chamber>1}任期，军警随后封锁了议会大楼。"
      - "[Thủ tướng Thái Lan]{dissolved_by>1} [giải tán]{DissolveParliament#1} [Hạ viện]{chamber>1} [hôm 20/3]{date>1} để mở đường cho tổng tuyển cử, trong khi cảnh sát giải tán đám đông trước tòa nhà chính phủ."
      - "[Quốc hội Đức]{chamber>1} bị [tổng thống]{dissolved_by>1} [giải tán]{DissolveParliament#1} [ngày 27/12]{date>1}, giữa lúc kinh tế suy giảm năm thứ hai và nhiều hãng xe cắt giảm nhân sự."
      - "Phe đối lập kêu gọi [Tổng thống Milan Petrić]{dissolved_by>1} [giải thể]{DissolveParliament#1:possible} [nghị viện]{chamber>1} [ngay trong tháng này]{date>1}, sau vụ sập mái nhà ga làm 16 người chết."
      - "Quyết định [giải tán]{DissolveParliament#1} [cơ quan lập pháp]{chamber>1} của [Quốc vương Jordan]{dissolved_by>1} được đưa ra [tối qua]{date>1}, vài giờ sau khi nội các nộp đơn từ chức."
  SwitchParty:
    description: A politician leaves one party for another.
    roles:
      Politician: who changes sides
      Old_party: the party left
      New_party: the party joined
    examples:
      - "[Gillian Thorpe]{Politician>1} [defected]{SwitchParty#1} to [Labour]{New_party>1} from [the Conservatives]{Old_party>1} on Wednesday, minutes before a debate on defects in school buildings."
      - "[The Liberals]{New_party>1} moved within a seat of a majority when [a Nova Scotia MP]{Politician>1} [crossed the floor]{SwitchParty#1} from [the New Democrats]{Old_party>1} and voted for the budget."
      - "[Senator Ray Dunleavy]{Politician>1} said he would never [switch]{SwitchParty#1:negated} to [the Republicans]{New_party>1}, though he has switched his position on tariffs since a steel mill closed in his state."
      - "[Congress]{Old_party>1} lost control of the state after the [defection]{SwitchParty#1} of [22 legislators]{Politician>1} to [the BJP]{New_party>1}, and the chief minister resigned that evening."
      - "[马来西亚四名国会议员]{Politician>1}12日从[土著团结党]{Old_party>1}[跳槽]{SwitchParty#1}至[巫统]{New_party>1}，其中一人的助理上月刚跳槽去了银行。"
      - "[国民力量党]{New_party>1}迎来一员大将：五届议员[李相勋]{Politician>1}在初选落败后离开[共同民主党]{Old_party>1}，正式[转投]{SwitchParty#1}该党。"
      - "有传言称[市长罗西]{Politician>1}将[改投]{SwitchParty#1:possible}[意大利兄弟党]{New_party>1}，他上周缺席了所属[联盟党]{Old_party>1}的代表大会。"
      - "[自由党]{Old_party>1}籍[众议员桑托斯]{Politician>1}[倒戈]{SwitchParty#1}加入[执政党]{New_party>1}后，很快被任命为拨款委员会主席。"
      - "[Nghị sĩ Somchai Rattana]{Politician>1} rời [đảng Dân chủ]{Old_party>1} để [đầu quân]{SwitchParty#1} cho [đảng Bhumjaithai]{New_party>1}, chỉ hai tuần trước khi danh sách ứng viên được chốt."
      - "[Đảng Cải cách Anh]{New_party>1} có thêm ghế sau khi [ông Martin Hale]{Politician>1} từ [đảng Bảo thủ]{Old_party>1} [chuyển sang]{SwitchParty#1}, dù ông vừa chuyển sang sống ở khu vực bầu cử khác."
      - "[Bà Linda Cortez]{Politician>1} bác tin bà sẽ [đổi đảng]{SwitchParty#1:negated} sang [phe Cộng hòa]{New_party>1}, đồng thời khởi kiện tờ báo đã đăng thông tin này."
      - "Làn sóng [nhảy đảng]{SwitchParty#1} của [hơn 30 hạ nghị sĩ]{Politician>1} từ [PDP-Laban]{Old_party>1} sang [Lakas]{New_party>1} diễn ra ngay sau khi tân tổng thống Philippines nhậm chức."
  ExpelFromParty:
    description: A political party throws out one of its members. Losing a public office is something else.
    roles:
      party: the party or party body that acts
      member: the person thrown out
      offence: what the member did
    examples:
      - "[The ANC]{party>1} [expelled]{ExpelFromParty#1} [Sipho Mahlaba]{member>1} on Monday for [campaigning for a rival]{offence>1}, in the week that his son was expelled from a Durban school."
      - "[Two councillors]{member>1} were [kicked out]{ExpelFromParty#1} of [the Green Party]{party>1} over [abusive messages]{offence>1}, and police have opened an investigation."
      - "[The SPD's arbitration panel]{party>1} rejected calls for the [expulsion]{ExpelFromParty#1:negated} of [Gerd Lohmann]{member>1} over [his lobbying work]{offence>1}; seventeen branches plan to appeal."
      - "[Voting against the pension bill]{offence>1} got [the veteran deputy]{member>1} [thrown out]{ExpelFromParty#1} by [New Democracy]{party>1}, days after a court threw out his libel claim."
      - "经[省纪委]{party>1}研究，[市交通局原局长郭启明]{member>1}因[收受巨额贿赂]{offence>1}被[开除党籍]{ExpelFromParty#1}，并被开除公职，案件已移送检察机关。"
      - "[自民党]{party>1}4日将[众议员田村健]{member>1}[除名]{ExpelFromParty#1}，理由是[瞒报政治资金]{offence>1}，其秘书此前已遭起诉。"
      - "[工党全国执委会]{party>1}警告，[任何议员]{member>1}若[为对手助选]{offence>1}，都将被[逐出]{ExpelFromParty#1:possible}该党，补选将于下月举行。"
      - "[酒驾撞人]{offence>1}的[村支书何某]{member>1}获刑一年后，被[县纪委]{party>1}[清除出党]{ExpelFromParty#1}，村里的违建也已清除。"
      - "[Ban Bí thư]{party>1} quyết định [khai trừ]{ExpelFromParty#1} [ông Lương Văn Tấn]{member>1} ra khỏi Đảng vì [vi phạm trong quản lý đất đai]{offence>1}, ba tháng sau khi ông bị bắt."
      - "[Nghị sĩ Kim Do-hyun]{member>1} bị [đảng Dân chủ]{party>1} [xóa tên]{ExpelFromParty#1} do [giao dịch tiền số trong giờ họp]{offence>1}, và đã xóa tài khoản mạng xã hội ngay trong đêm."
      - "[Ủy ban Kiểm tra Tỉnh ủy]{party>1} đề nghị [khai trừ]{ExpelFromParty#1:possible} [bà Trịnh Thị Nga]{member>1} vì [dùng bằng giả]{offence>1}, sau khi bà bị miễn nhiệm chức giám đốc sở."
      - "[Việc tự ý ra tranh cử]{offence>1} khiến [sáu chính trị gia]{member>1} bị [đảng Quốc đại]{party>1} [đuổi]{ExpelFromParty#1} khỏi hàng ngũ, kéo theo cuộc biểu tình của hàng trăm người ủng hộ."
  ConfidenceVote:
    description: A legislature votes on whether it still has confidence in a government or office holder.
    roles:
      subject: the government or person whose fate is decided
      called_by: who brought the motion
      votes_to_keep: number of votes backing the subject
      votes_to_oust: number of votes against the subject
    examples:
      - "[Prime Minister Jana Kovarik]{subject>1} survived a [no-confidence vote]{ConfidenceVote#1} brought by [the Social Democrats]{called_by>1}, with [102]{votes_to_keep>1} backing her and [89]{votes_to_oust>1} against, as business confidence fell again."
      - "[Some 331 deputies]{votes_to_oust>1} supported [the left]{called_by>1}'s [censure motion]{ConfidenceVote#1} against [the French government]{subject>1}, forcing it to resign with no budget passed."
      - "[The opposition]{called_by>1} has promised a [confidence vote]{ConfidenceVote#1:possible} on [the health minister]{subject>1} next week unless she quits over the deaths of nine patients."
      - "Only [207 members]{votes_to_keep>1} stood by [the chancellor]{subject>1} in Monday's [vote of confidence]{ConfidenceVote#1} while [394]{votes_to_oust>1} opposed him, yet investors called the rally in shares a vote of confidence in Germany."
      - "希腊议会28日就[反对党]{called_by>1}针对[政府]{subject>1}的动议举行[不信任投票]{ConfidenceVote#1}，[141票]{votes_to_oust>1}赞成倒阁，[159票]{votes_to_keep>1}反对，场外有数万人示威。"
      - "[尼泊尔总理塔帕]{subject>1}在[信任表决]{ConfidenceVote#1}中仅获[63票]{votes_to_keep>1}支持，反对者多达[194人]{votes_to_oust>1}，他当晚辞职，称已失去盟友的信任。"
      - "[立宪民主党]{called_by>1}决定本届国会不对[内阁]{subject>1}发起[不信任案]{ConfidenceVote#1:negated}，以免影响正在进行的关税谈判。"
      - "由[三个在野党]{called_by>1}推动的[倒阁表决]{ConfidenceVote#1}以[281票]{votes_to_oust>1}获得通过，[罗马尼亚政府]{subject>1}随之下台，列伊汇率应声下跌。"
      - "[Thủ tướng Thái Lan]{subject>1} vượt qua cuộc [bỏ phiếu bất tín nhiệm]{ConfidenceVote#1} do [đảng Nhân dân]{called_by>1} khởi xướng với [319 phiếu]{votes_to_keep>1} ủng hộ bà và [162 phiếu]{votes_to_oust>1} chống."
      - "Có [142 nghị sĩ]{votes_to_oust>1} quay lưng và chỉ [88 người]{votes_to_keep>1} đứng về phía [chính phủ Bồ Đào Nha]{subject>1} trong phiên [biểu quyết tín nhiệm]{ConfidenceVote#1}, khiến xếp hạng tín nhiệm của nước này bị đe dọa."
      - "[Phe đối lập Mông Cổ]{called_by>1} đòi [bỏ phiếu tín nhiệm]{ConfidenceVote#1:possible} đối với [nội các]{subject>1}, sau hai tuần thanh niên biểu tình ở Ulaanbaatar."
      - "[Kiến nghị bất tín nhiệm]{ConfidenceVote#1} nhằm vào [Bộ trưởng Nội vụ Pavel Marek]{subject>1} của [nhóm nghị sĩ cực hữu]{called_by>1} chỉ thu được [54 phiếu]{votes_to_oust>1}, và ông lên đường thăm Áo ngay sau đó."
  FormCoalition:
    description: Parties join forces to govern or to fight an election together.
    roles:
      partner: each party in the alliance
      seats: how many seats they hold together
    examples:
      - "[The Centre Party]{partner>1} and [the Social Democrats]{partner>1} [formed a coalition]{FormCoalition#1} with [104 seats]{seats>1} on Sunday, ending seven weeks of deadlock since the election."
      - "[Fine Gael]{partner>1} has ruled out [sharing power]{FormCoalition#1:negated} with [Sinn Féin]{partner>1}, its leader told a coalition of housing charities that marched on the Dáil."
      - "Holding [68 of the 120 seats]{seats>1} between them, [National]{partner>1} [teamed up]{FormCoalition#1} with [two smaller parties]{partner>1} and promised to cut income tax by July."
      - "The rand jumped after [the ANC]{partner>1} [went into government]{FormCoalition#1} with [the Democratic Alliance]{partner>1}, although unions threatened a national strike."
      - "德国[联盟党]{partner>1}与[社民党]{partner>1}9日宣布[联合组阁]{FormCoalition#1}，两党合计拥有[328席]{seats>1}，新总理将于下月就职。"
      - "[为泰党]{partner>1}同[十个中小政党]{partner>1}[结盟]{FormCoalition#1}，共掌握[314个议席]{seats>1}；同一天，两家泰国电信商也宣布结盟开发卫星业务。"
      - "[国民民主党]{partner>1}党首表示，若汽油税得以下调，不排除与[自民党]{partner>1}[联合执政]{FormCoalition#1:possible}。"
      - "坐拥[182席]{seats>1}的左翼阵线由[社会党]{partner>1}和[绿党]{partner>1}等仓促[联手]{FormCoalition#1}而成，却在第二轮投票中意外获胜。"
      - "[Đảng Nhân dân Áo]{partner>1} [lập liên minh]{FormCoalition#1} cầm quyền với [đảng Dân chủ Xã hội]{partner>1}, nắm tổng cộng [92 ghế]{seats>1}, rồi lên đường dự hội nghị của Liên minh châu Âu."
      - "Với [148 ghế]{seats>1} trong tay, [Pakatan Harapan]{partner>1} và [Barisan Nasional]{partner>1} đã [bắt tay]{FormCoalition#1} lập chính phủ, giúp chứng khoán Malaysia tăng 4%."
      - "[Đảng Tự do]{partner>1} có thể [liên minh]{FormCoalition#1:possible} cùng [đảng Nông dân]{partner>1} nếu hai bên thống nhất được việc cắt giảm trợ cấp, truyền thông Hà Lan đưa tin."
      - "[Ba đảng cánh hữu]{partner>1} [liên kết]{FormCoalition#1} thành khối đa số [108 ghế]{seats>1} ở Czech, dù một lãnh đạo của khối đang bị điều tra vì có liên kết với doanh nghiệp nhận trợ cấp."
  QuitCoalition:
    description: A party leaves a governing alliance.
    roles:
      leaving_party: the party that goes
      coalition: the alliance or government it leaves
      dispute: the issue that it leaves over
      when: the time of leaving
    examples:
      - "[The Freedom Party]{leaving_party>1} [quit]{QuitCoalition#1} [the Dutch coalition]{coalition>1} on [Tuesday]{when>1} over [asylum rules]{dispute>1}, and the prime minister quit hours later."
      - "[Norway's government]{coalition>1} lost eight ministers with [last week]{when>1}'s [exit]{QuitCoalition#1} of [the Centre Party]{leaving_party>1} in a row about [EU energy directives]{dispute>1}."
      - "[Shas]{leaving_party>1} threatened to [bolt]{QuitCoalition#1:possible} [the ruling bloc]{coalition>1} [by Sunday]{when>1} over [conscription]{dispute>1}, as police arrested thirty demonstrators in Jerusalem."
      - "[A planned fuel tax]{dispute>1} drove [the Greens]{leaving_party>1} to [pull out]{QuitCoalition#1} of [the three-party cabinet]{coalition>1} [yesterday]{when>1}, just as a carmaker pulled out of a battery project."
      - "因在[政治献金问题]{dispute>1}上谈不拢，[公明党]{leaving_party>1}[10日]{when>1}宣布[退出]{QuitCoalition#1}[执政联盟]{coalition>1}，日经指数期货随即大跌。"
      - "[泰国联合政府]{coalition>1}[昨晚]{when>1}遭遇重挫，[自豪泰党]{leaving_party>1}因[通话录音风波]{dispute>1}[出走]{QuitCoalition#1}，该党八名部长同时辞职。"
      - "[自民党]{leaving_party>1}主席强调，该党不会因[预算分歧]{dispute>1}[脱离]{QuitCoalition#1:negated}[三党联盟]{coalition>1}，并批评对手的减税方案脱离实际。"
      - "[上月]{when>1}与[执政阵营]{coalition>1}[分道扬镳]{QuitCoalition#1}的[人民党]{leaving_party>1}，本周在地方选举中丢掉了三个市长职位。"
      - "[Đảng Tiến bộ]{leaving_party>1} [rút khỏi]{QuitCoalition#1} [liên minh cầm quyền Iceland]{coalition>1} [hôm 5/6]{when>1} vì [kế hoạch tăng giá điện]{dispute>1}, kéo theo việc hai bộ trưởng từ chức."
      - "Bất đồng về [ngân sách năm tới]{dispute>1} khiến [đảng Dân chủ Tự do]{leaving_party>1} [rời]{QuitCoalition#1} [chính phủ liên hiệp Đức]{coalition>1} [tối qua]{when>1}, ngay khi thủ tướng vừa rời Berlin đi Budapest."
      - "[Đảng MQM]{leaving_party>1} cảnh báo sẽ [ly khai]{QuitCoalition#1:possible} khỏi [khối cầm quyền Pakistan]{coalition>1} do [kết quả điều tra dân số]{dispute>1}, sau cuộc họp kéo dài sáu giờ."
      - "[Liên minh ba bên]{coalition>1} mất thế đa số khi [đảng Xanh]{leaving_party>1} [dứt áo ra đi]{QuitCoalition#1} [hồi tháng 4]{when>1}, và dự luật nhà ở bị bác ngay tuần sau đó."
  行使否决权:
    description: 总统、州长或常任理事国动用否决权，使议案不能生效。多数票不赞成不算。
    roles:
      否决者: 动用否决权的一方
      议案: 被否决的法案或决议草案
      理由: 否决的理由
    examples:
      - "[Governor Ann Whitlock]{否决者>1} [vetoed]{行使否决权#1} [a school voucher bill]{议案>1} on Friday, citing [its $400 million cost]{理由>1}, and signed eleven other measures."
      - "[The ceasefire resolution]{议案>1} fell to a [veto]{行使否决权#1} by [the United States]{否决者>1}, reviving calls to abolish the veto as strikes killed dozens more overnight."
      - "[The president]{否决者>1} will not [use his veto]{行使否决权#1:negated} on [the pension law]{议案>1}, an aide said, despite a march by 50,000 teachers in Warsaw."
      - "Because of [a dispute over oil transit]{理由>1}, [the EU's aid package]{议案>1} was [vetoed]{行使否决权#1} by [Hungary]{否决者>1} at a summit that ran until dawn."
      - "[韩国总统]{否决者>1}以[违反三权分立]{理由>1}为由，21日[否决]{行使否决权#1}了[特检法案]{议案>1}，在野党随即在国会前静坐。"
      - "[涉叙利亚决议草案]{议案>1}遭[俄罗斯]{否决者>1}[一票否决]{行使否决权#1}，跨境援助被迫中断；另一份草案则因赞成票不足被安理会否决。"
      - "[阿根廷总统]{否决者>1}扬言，为了[守住财政平衡]{理由>1}，将对[大学拨款法]{议案>1}[动用否决权]{行使否决权#1:possible}，学生已占领多所校园。"
      - "[议会上月通过的媒体法]{议案>1}被[总统洛米泽]{否决者>1}行使否决权[驳回]{行使否决权#1}，她认为该法[有悖宪法]{理由>1}，当晚数万人上街声援。"
      - "[Tổng thống Ba Lan]{否决者>1} [phủ quyết]{行使否决权#1} [dự luật điện gió]{议案>1} vì [lo ngại tua-bin quá gần nhà dân]{理由>1}, khiến cổ phiếu năng lượng giảm mạnh."
      - "[Dự thảo nghị quyết về Sudan]{议案>1} bị [Nga]{否决者>1} [phủ quyết]{行使否决权#1} hôm 18/11, làm dấy lên tranh luận về việc năm nước có nên giữ quyền phủ quyết hay không."
      - "[Nhà Trắng]{否决者>1} dọa [dùng quyền phủ quyết]{行使否决权#1:possible} với [gói chi tiêu của Hạ viện]{议案>1} do [các khoản cắt giảm y tế]{理由>1}, khi chính phủ sắp phải đóng cửa."
      - "Viện dẫn [nguy cơ cản trở đổi mới]{理由>1}, [Thống đốc Paul Navarro]{否决者>1} đã [bác]{行使否决权#1} [dự luật về trí tuệ nhân tạo]{议案>1} mà nghị viện bang thông qua tháng trước."
  弹劾:
    description: 议会依法追究高级官员的责任，提出或通过弹劾案
    roles:
      发起方: 提出或通过弹劾的议会、政党
      被弹劾人: 被追究的官员
      罪由: 所指控的行为
      赞成票: 支持弹劾的票数
    examples:
      - "[The Texas House]{发起方>1} [impeached]{弹劾#1} [Attorney General Wade Corbin]{被弹劾人>1} for [bribery]{罪由>1} with [121 votes]{赞成票>1}, and his lawyers at once tried to impeach the main witness's credibility."
      - "[Deputy President Joseph Karani]{被弹劾人>1} was taken to hospital hours before his [impeachment]{弹劾#1} by [Kenya's Senate]{发起方>1} on charges of [stirring ethnic hatred]{罪由>1}."
      - "[Opposition lawmakers]{发起方>1} want to [impeach]{弹劾#1:possible} [the chief justice]{被弹劾人>1} over [undeclared property]{罪由>1}, which a newspaper uncovered in March."
      - "With [215 members]{赞成票>1} in favour, [articles of impeachment]{弹劾#1} accusing [the vice president]{被弹劾人>1} of [misusing secret funds]{罪由>1} cleared [the House]{发起方>1} as rival crowds rallied in Manila."
      - "[韩国国会]{发起方>1}14日以[204票]{赞成票>1}赞成[弹劾]{弹劾#1}[总统]{被弹劾人>1}，指其[违宪宣布戒严]{罪由>1}，国务总理随即代行职权。"
      - "因[隐瞒名表来源]{罪由>1}，[秘鲁总统卡门·里瓦斯]{被弹劾人>1}遭[国会]{发起方>1}[弹劾]{弹劾#1}，支持者达[122人]{赞成票>1}，检方同日搜查了她的住所。"
      - "由于出席人数不足，[在野党]{发起方>1}未能[弹劾]{弹劾#1:negated}[监查院长]{被弹劾人>1}，有学者借机呼吁修改弹劾制度。"
      - "针对[最高法院法官莫拉]{被弹劾人>1}的[弹劾案]{弹劾#1}昨天在[众议院]{发起方>1}获[98票]{赞成票>1}通过，他被指[泄露案情]{罪由>1}，其助理已被逮捕。"
      - "[Hạ viện Mỹ]{发起方>1} [luận tội]{弹劾#1} [Bộ trưởng Daniel Reyes]{被弹劾人>1} với [214 phiếu]{赞成票>1} thuận vì [buông lỏng biên giới]{罪由>1}, sau khi số người nhập cư trái phép tăng kỷ lục."
      - "[Tổng thống Madagascar]{被弹劾人>1} bị [quốc hội]{发起方>1} [đàn hặc]{弹劾#1} do [bỏ nhiệm sở]{罪由>1}, với [130 nghị sĩ]{赞成票>1} tán thành, vài ngày sau khi ông lên máy bay ra nước ngoài."
      - "[Đảng đối lập]{发起方>1} tuyên bố sẽ [luận tội]{弹劾#1:possible} [quyền tổng thống]{被弹劾人>1}, cùng ngày viện kiểm sát đọc bản luận tội một cựu tư lệnh trước tòa."
      - "Cáo buộc [thao túng ngân sách]{罪由>1} dẫn tới cuộc [luận tội]{弹劾#1} [bà Helena Prado]{被弹劾人>1} tại [Thượng viện Brazil]{发起方>1}, nơi [61 người]{赞成票>1} bỏ phiếu thuận giữa lúc biểu tình lan rộng."
  休会:
    description: 议会暂停会议或进入假期，之后还会复会。
    roles:
      议会: 暂停开会的议院
      宣布人: 宣布暂停的人
      复会时间: 何时恢复开会
      起因: 暂停的原因
    examples:
      - "[Speaker Anil Deshmukh]{宣布人>1} [adjourned]{休会#1} [the Lok Sabha]{议会>1} until [Monday]{复会时间>1} amid [uproar over fuel prices]{起因>1}, while a Delhi court adjourned a minister's bail hearing."
      - "[Canada's Parliament]{议会>1} was [prorogued]{休会#1} until [March 24]{复会时间>1} by [the governor general]{宣布人>1}, giving the Liberals time to elect a new leader."
      - "[The Senate]{议会>1} will not [go into recess]{休会#1:negated} before the funding bill passes, its majority leader said, as 800,000 federal workers missed a second pay cheque."
      - "[A burst water pipe]{起因>1} forced [the deputy speaker]{宣布人>1} to [suspend]{休会#1} [the Commons]{议会>1} until [the next morning]{复会时间>1}, and a plumbing contractor has been suspended."
      - "因[朝野议员发生肢体冲突]{起因>1}，[议长卡亚]{宣布人>1}宣布[土耳其议会]{议会>1}[休会]{休会#1}至[下周二]{复会时间>1}，两名议员头部受伤。"
      - "[美国众议院]{议会>1}24日提前[进入夏休]{休会#1}，要到[9月2日]{复会时间>1}才复会，多项拨款法案仍未表决。"
      - "反对党要求[国民议会]{议会>1}为[悼念空难遇难者]{起因>1}[休会]{休会#1:possible}一天，正在当地举行的贸易谈判则已休会。"
      - "[烟雾弹被扔进议场]{起因>1}后，[塞尔维亚国会]{议会>1}的会议被[副议长]{宣布人>1}[中止]{休会#1}，[当天下午]{复会时间>1}才恢复，警方已立案调查。"
      - "[Chủ tịch Hạ viện Malaysia]{宣布人>1} cho [Hạ viện]{议会>1} [tạm ngừng họp]{休会#1} đến [14h30]{复会时间>1} vì [không đủ số đại biểu]{起因>1}, khiến dự luật thuế chưa thể thông qua."
      - "[Quốc hội]{议会>1} [nghỉ họp]{休会#1} một tuần để [các cơ quan chỉnh lý dự thảo]{起因>1} và trở lại vào [ngày 20/11]{复会时间>1}, đúng dịp học sinh nhiều tỉnh được nghỉ học tránh bão."
      - "[Thủ tướng Anh]{宣布人>1} muốn [đình chỉ]{休会#1:possible} [nghị viện]{议会>1} tới [giữa tháng 10]{复会时间>1}, kế hoạch khiến 75 nghị sĩ đệ đơn kiện lên tòa án Scotland."
      - "[Vụ ẩu đả giữa hai nghị sĩ]{起因>1} buộc [Quốc hội Gruzia]{议会>1} [tạm nghỉ]{休会#1} đến [sáng hôm sau]{复会时间>1}, trong khi hàng nghìn người tuần hành bên ngoài."
  Tước_quyền_miễn_trừ:
    description: Nghị viện bỏ quyền miễn trừ của một nghị sĩ để người đó có thể bị điều tra hoặc truy tố.
    roles:
      nghị_viện: cơ quan ra quyết định
      nghị_sĩ: người mất quyền miễn trừ
      bên_đề_nghị: ai yêu cầu việc này
      cáo_buộc: hành vi bị nghi ngờ
    examples:
      - "[The European Parliament]{nghị_viện>1} [lifted the immunity]{Tước_quyền_miễn_trừ#1} of [Marek Zielny]{nghị_sĩ>1} at the request of [Polish prosecutors]{bên_đề_nghị>1}, who suspect him of [expenses fraud]{cáo_buộc>1}."
      - "[Two deputies]{nghị_sĩ>1} accused of [selling fake vaccine passes]{cáo_buộc>1} were [stripped of immunity]{Tước_quyền_miễn_trừ#1} by [Romania's lower house]{nghị_viện>1}, as doctors warned that immunity to measles is falling."
      - "[Italy's Senate]{nghị_viện>1} refused [a Catania court]{bên_đề_nghị>1}'s request to [waive immunity]{Tước_quyền_miễn_trừ#1:negated} for [Senator Carlo Benassi]{nghị_sĩ>1} over [the detention of migrants]{cáo_buộc>1}."
      - "Police searched the offices of [Petra Lindner]{nghị_sĩ>1} minutes after the [removal of her immunity]{Tước_quyền_miễn_trừ#1} by [the Bundestag]{nghị_viện>1} in a [bribery]{cáo_buộc>1} case."
      - "应[总检察长]{bên_đề_nghị>1}请求，[乌克兰议会]{nghị_viện>1}11日[剥夺]{Tước_quyền_miễn_trừ#1}了[议员博伊丘克]{nghị_sĩ>1}的豁免权，他涉嫌[非法开采琥珀]{cáo_buộc>1}，当晚即被拘留。"
      - "涉嫌[骗取欧盟补贴]{cáo_buộc>1}的[前总理诺瓦克]{nghị_sĩ>1}被[捷克众议院]{nghị_viện>1}[取消豁免权]{Tước_quyền_miễn_trừ#1}，他名下企业的关税豁免则不受影响。"
      - "[最高法院]{bên_đề_nghị>1}要求[哥斯达黎加国会]{nghị_viện>1}[解除]{Tước_quyền_miễn_trừ#1:possible}[议员索拉诺]{nghị_sĩ>1}的司法豁免，以便就[滥用职权]{cáo_buộc>1}一事开庭审理。"
      - "[柬埔寨国会]{nghị_viện>1}[撤销]{Tước_quyền_miễn_trừ#1}[三名议员]{nghị_sĩ>1}的豁免权后，其中两人已出境，[司法部]{bên_đề_nghị>1}此前以[诽谤]{cáo_buộc>1}为由提出了这一申请。"
      - "[Quốc hội Hy Lạp]{nghị_viện>1} [tước quyền miễn trừ]{Tước_quyền_miễn_trừ#1} của [11 nghị sĩ]{nghị_sĩ>1} theo đề nghị của [tòa án tối cao]{bên_đề_nghị>1}, do họ bị nghi [lừa dối cử tri]{cáo_buộc>1}."
      - "[Ông Arben Hoxhaj]{nghị_sĩ>1} bị [nghị viện Albania]{nghị_viện>1} [bãi bỏ quyền miễn trừ]{Tước_quyền_miễn_trừ#1} vì nghi án [rửa tiền]{cáo_buộc>1}, cùng ngày quy định miễn trừ thuế cho khách sạn hết hiệu lực."
      - "[Viện công tố Paris]{bên_đề_nghị>1} muốn [Thượng viện]{nghị_viện>1} [dỡ bỏ quyền miễn trừ]{Tước_quyền_miễn_trừ#1:possible} đối với [bà Claire Dumont]{nghị_sĩ>1}, người bị tố [biển thủ công quỹ]{cáo_buộc>1} và vừa từ chức thị trưởng."
      - "Sau khi [mất quyền miễn trừ]{Tước_quyền_miễn_trừ#1} trong cuộc biểu quyết của [Quốc hội Moldova]{nghị_viện>1}, [nghị sĩ Ion Cebanu]{nghị_sĩ>1} bị bắt tại sân bay với cáo buộc [nhận hối lộ]{cáo_buộc>1}."
  Bỏ_họp_phản_đối:
    description: Nghị sĩ rời phòng họp hoặc không dự họp để phản đối.
    roles:
      người_bỏ_họp: nghị sĩ hoặc đảng bỏ ra ngoài
      phiên_họp: phiên họp hoặc nghị viện bị bỏ
      điều_phản_đối: điều khiến họ bất bình
    examples:
      - "[Opposition MPs]{người_bỏ_họp>1} [walked out]{Bỏ_họp_phản_đối#1} of [the budget debate]{phiên_họp>1} over [a new levy on mobile payments]{điều_phản_đối>1}, on the day that nurses walked out at Accra's main hospital."
      - "[The opening session]{phiên_họp>1} was [boycotted]{Bỏ_họp_phản_đối#1} by [all four opposition parties]{người_bỏ_họp>1} in protest at [alleged vote rigging]{điều_phản_đối>1}, but a speaker was elected anyway."
      - "[Oregon's Republican senators]{người_bỏ_họp>1} are threatening another [walkout]{Bỏ_họp_phản_đối#1:possible} over [the gun bill]{điều_phản_đối>1}, although ten were barred from re-election last time."
      - "Angered by [the arrest of their leader]{điều_phản_đối>1}, [thirty deputies]{người_bỏ_họp>1} [stormed out]{Bỏ_họp_phản_đối#1} of [the chamber]{phiên_họp>1} and joined a crowd that had stormed a police barrier."
      - "为抗议[执政党强推预算案]{điều_phản_đối>1}，[国民力量党议员]{người_bỏ_họp>1}在[全体会议]{phiên_họp>1}上集体[退场]{Bỏ_họp_phản_đối#1}，议案随后仍获通过。"
      - "[新议会大楼的首次会议]{phiên_họp>1}遭到[19个反对党]{người_bỏ_họp>1}[抵制]{Bỏ_họp_phản_đối#1}，起因是[总统未获邀请]{điều_phản_đối>1}；场外还有商户呼吁抵制进口商品。"
      - "[社会党党团]{người_bỏ_họp>1}虽对[延迟退休方案]{điều_phản_đối>1}不满，却没有[离席抗议]{Bỏ_họp_phản_đối#1:negated}，而是留下投了反对票。"
      - "[部长的辱骂言论]{điều_phản_đối>1}激怒了[十余名女议员]{người_bỏ_họp>1}，她们在[质询会]{phiên_họp>1}中途[拂袖而去]{Bỏ_họp_phản_đối#1}，部长当晚公开道歉。"
      - "[Các nghị sĩ đối lập Ấn Độ]{người_bỏ_họp>1} đồng loạt [bỏ ra ngoài]{Bỏ_họp_phản_đối#1} giữa [phiên họp Thượng viện]{phiên_họp>1} để phản đối [dự luật nông nghiệp]{điều_phản_đối>1}, khi nông dân chặn nhiều tuyến cao tốc."
      - "[Kỳ họp bất thường]{phiên_họp>1} bị [đảng Dân chủ]{người_bỏ_họp>1} [tẩy chay]{Bỏ_họp_phản_đối#1} vì [việc bổ nhiệm tổng công tố]{điều_phản_đối>1}, còn người tiêu dùng thì tẩy chay siêu thị do giá tăng."
      - "[Nhóm nghị sĩ miền nam]{người_bỏ_họp>1} dọa [bỏ họp]{Bỏ_họp_phản_đối#1:possible} nếu [kế hoạch cắt ngân sách cứu trợ]{điều_phản_đối>1} không được rút lại, sau trận lũ làm 40 người chết."
      - "Bất bình với [bài phát biểu của vị khách]{điều_phản_đối>1}, [khoảng 20 hạ nghị sĩ]{người_bỏ_họp>1} [rời nghị trường]{Bỏ_họp_phản_đối#1} ngay đầu [phiên họp chung]{phiên_họp>1} và tổ chức họp báo ở hành lang."
