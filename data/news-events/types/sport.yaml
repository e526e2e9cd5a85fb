types:
  LeaguePromotion:
    description: A team earns a place in a higher division. Not a person's move to a better job.
    roles:
      team: the side that goes up
      from_division: the lower league that it leaves
      to_division: the higher league that it enters
      when: the date or season
    examples:
      - "[Marden Athletic]{team>1} were [promoted]{LeaguePromotion#1} to [League One]{to_division>1} on [Saturday]{when>1}, barely six months after the board sacked its manager and promoted the youth coach to replace him."
      - "[Promotion]{LeaguePromotion#1:possible} from [the Championship]{from_division>1} would be worth about £140 million to [Castlebrook City]{team>1}, whose owners borrowed heavily last summer to rebuild a stand gutted by fire."
      - "Season ticket prices have gone up by a fifth since [Real Montalvo]{team>1} [went up]{LeaguePromotion#1} to [La Liga]{to_division>1} from [the second tier]{from_division>1} in [June]{when>1}, prompting a walkout by supporters."
      - "The coach who oversaw [Dunmore Rovers]{team>1}' [climb]{LeaguePromotion#1} into [the top flight]{to_division>1} in [1998]{when>1}, and resigned when [they]{club>2} were [relegated]{LeagueRelegation#2} [two years later]{season>2}, has died aged 81."
      - "[10月26日]{when>1}，[赣州锐虎队]{team>1}在主场以3比1击败对手，提前两轮从[中乙]{from_division>1}[升入]{LeaguePromotion#1}[中甲]{to_division>1}，俱乐部随即宣布向全队发放奖金500万元。"
      - "由于末轮客场告负，投入上亿元引援的[柳州远航队]{team>1}[本赛季]{when>1}未能[升级]{LeaguePromotion#1:negated}，主教练赛后递交辞呈，原定的球场照明升级工程也被搁置。"
      - "[中超]{to_division>1}迎来新面孔：[去年]{when>1}[升班]{LeaguePromotion#1}的[洛阳龙腾]{team>1}昨日签下两名巴西外援，并将主场迁至新落成的奥体中心。"
      - "据俱乐部负责人回忆，[2019年]{when>1}由[女甲]{from_division>1}[升上]{LeaguePromotion#1}[女超]{to_division>1}后，[这支县城球队]{team>1}一度因欠薪被队员告上法庭，直到新股东注资才渡过难关。"
      - "Thắng 2-0 ở vòng cuối [chiều 14/6]{when>1}, [CLB Sông Hàn]{team>1} chính thức [thăng hạng]{LeaguePromotion#1} lên [V-League]{to_division>1} và được lãnh đạo thành phố thưởng nóng 3 tỷ đồng."
      - "Từ [giải hạng Nhì]{from_division>1}, [đội Trẻ Cao Nguyên]{team>1} [lên hạng]{LeaguePromotion#1} [mùa trước]{when>1} dù hai trụ cột chấn thương dài hạn và nhà đầu tư chính đã rút vốn."
      - "HLV Lê Đình Khoa, người vừa được thăng chức giám đốc kỹ thuật, từng đưa [Hải Đăng FC]{team>1} [lên chơi]{LeaguePromotion#1} ở [giải hạng Nhất]{to_division>1} vào [năm 2021]{when>1}."
      - "Hàng nghìn cổ động viên đổ ra đường mừng [Atletico Varela]{team>1} [trở lại]{LeaguePromotion#1} [Serie A]{to_division>1} sau chín năm, khiến cảnh sát phải phong tỏa quảng trường và bắt giữ 12 người."
  LeagueRelegation:
    description: A team goes down a division.
    roles:
      club: the team that goes down
      old_league: the division it drops out of
      new_league: the division it drops into
      season: when it goes down
    examples:
      - "[Thornley Town]{club>1} were [relegated]{LeagueRelegation#1} from [the Premier League]{old_league>1} on [Sunday]{season>1} after a 4-0 defeat, though the result was relegated to a footnote by fighting outside the ground."
      - "A late winner meant [Eastwick United]{club>1} avoided the [drop]{LeagueRelegation#1:negated} into [the National League]{new_league>1}, and the caretaker manager was handed a two-year contract the next morning."
      - "[Demotion]{LeagueRelegation#1} to [the fourth tier]{new_league>1} from [Serie C]{old_league>1} [last spring]{season>1} forced [Virtus Aldena]{club>1} to lay off 30 staff and sell its training ground to a housing developer."
      - "[Kelso Harriers]{club>1} [went down]{LeagueRelegation#1} in [2016]{season>1} and filed for bankruptcy that winter, but the news that a local brewer had bought the club went down well with fans."
      - "[11月2日]{season>1}，[襄阳汉水队]{club>1}客场0比2告负，提前一轮从[中超]{old_league>1}[降入]{LeagueRelegation#1}[中甲]{new_league>1}，俱乐部当晚发文向球迷致歉，并宣布总经理离任。"
      - "若本周末再输给直接竞争对手，已被[扣除]{PointsDeduction#2}[6分]{Points>2}的[湛江海狮]{club>1 Team>2}就将[降级]{LeagueRelegation#1:possible}，两家股东已表示届时不再追加投资。"
      - "[上赛季]{season>1}[跌入]{LeagueRelegation#1}[德乙]{new_league>1}的[莱茵霍夫队]{club>1}今夏卖掉了五名主力，其母公司股价也跌入十年来的低谷。"
      - "在[甲级联赛]{old_league>1}征战12年后，[包头铁骑女排]{club>1}于[今年3月]{season>1}[掉级]{LeagueRelegation#1}，队长随后宣布退役，多名年轻队员转投外省球队。"
      - "Thua trận play-off trên chấm luân lưu [tối 27/6]{season>1}, [CLB Đất Mũi]{club>1} phải [xuống hạng]{LeagueRelegation#1}, còn HLV trưởng tuyên bố từ chức ngay trong phòng họp báo."
      - "[Giải hạng Nhì]{new_league>1} là nơi [Phố Núi FC]{club>1} vừa [rớt xuống]{LeagueRelegation#1} sau một mùa giải mà ba cầu thủ của họ bị khởi tố vì cá độ."
      - "Kể từ khi [rớt hạng]{LeagueRelegation#1} khỏi [V-League]{old_league>1} [năm 2022]{season>1}, [đội bóng thành Vinh]{club>1} đã thay bốn huấn luyện viên, trong khi sân nhà xuống cấp nghiêm trọng sau bão."
      - "Chủ sở hữu người Mỹ rao bán [Westholm]{club>1} với giá 90 triệu bảng, chỉ một tuần sau khi đội này [tụt xuống]{LeagueRelegation#1} [Championship]{new_league>1} từ [Ngoại hạng Anh]{old_league>1}."
  RecordBroken:
    description: An athlete or team betters a sporting record. Merely equalling one does not count, nor do economic or weather records.
    roles:
      Athlete: who sets the new mark
      Record: which record falls
      NewMark: the new time, height or score
      OldMark: the figure that stood before
      PreviousHolder: who held it until then
      Venue: where it was done
    examples:
      - "[Naomi Chelagat]{Athlete>1} [broke]{RecordBroken#1} [the course record]{Record>1} in [Berlin]{Venue>1} with [2:13:41]{NewMark>1}, a year after she broke her ankle in a fall and lost her place on the national team."
      - "[The national long jump record]{Record>1} of [8.21 metres]{OldMark>1}, held by [Piet Vermaak]{PreviousHolder>1} since 1994, was [shattered]{RecordBroken#1} by [a 19-year-old student]{Athlete>1} who leapt [8.40]{NewMark>1} to win gold in [Pretoria]{Venue>1}."
      - "Slowed by a headwind, [Luca Ferrand]{Athlete>1} failed to [beat]{RecordBroken#1:negated} [the hour record]{Record>1} of [56.7 km]{OldMark>1} and was later treated for dehydration, organisers said, although ticket sales set a record."
      - "[Swimmer Ada Lindqvist]{Athlete>1 选手>2} [lowers]{RecordBroken#1} [European best]{Record>1} from [52.61]{OldMark>1} to [52.30]{NewMark>1}, then [pulls out]{退赛#2} of [relay]{赛事>2}"
      - "在[成都]{Venue>1}举行的全国举重锦标赛上，[21岁的罗振]{Athlete>1}以[198公斤]{NewMark>1}的成绩[打破]{RecordBroken#1}了[韦国栋]{PreviousHolder>1}保持的[挺举全国纪录]{Record>1}并夺冠，打破了该队八年无金的僵局。"
      - "尘封17年的[女子400米栏亚洲纪录]{Record>1}昨晚被[许婧]{Athlete>1}[改写]{RecordBroken#1}，从[53秒96]{OldMark>1}变为[53秒58]{NewMark>1}，而她去年才接受过跟腱手术。"
      - "教练组表示，刚刚结束高原集训返回北京的[男子接力队]{Athlete>1}有望在[东京]{Venue>1}[刷新]{RecordBroken#1:possible}[37秒79]{OldMark>1}的[全国纪录]{Record>1}。"
      - "[速滑小将金雨桐]{Athlete>1}在[哈尔滨]{Venue>1}滑出[36秒88]{NewMark>1}，[破]{RecordBroken#1}[赛会纪录]{Record>1}，原纪录为[队友白璐]{PreviousHolder>1}的[37秒12]{OldMark>1}，赛后省体育局为她颁发了奖金。"
      - "Với thành tích [3 phút 46 giây]{NewMark>1}, [kình ngư Phạm Gia Huy]{Athlete>1} [phá]{RecordBroken#1} [kỷ lục SEA Games]{Record>1} tại [Bangkok]{Venue>1} và giành tấm HC vàng thứ ba, dù bị sốt suốt hai ngày trước đó."
      - "[Kỷ lục nhảy cao quốc gia]{Record>1} [1,94 m]{OldMark>1} do [Bùi Thị Ngân]{PreviousHolder>1} nắm giữ đã bị [Lò Thị Mây]{Athlete>1} [xô đổ]{RecordBroken#1} bằng cú nhảy [1,96 m]{NewMark>1}, ngay trước khi mưa lớn làm gián đoạn giải."
      - "Trong ngày Hà Nội nóng kỷ lục khiến 20 người phải cấp cứu, [Đỗ Văn Lực]{Athlete>1} vẫn [lập]{RecordBroken#1} [kỷ lục marathon mới]{Record>1} với [2 giờ 19 phút]{NewMark>1}, so với mốc cũ [2 giờ 21 phút]{OldMark>1}."
      - "[Lực sĩ Hàn Quốc Park Min-jae]{Athlete>1} [vượt qua]{RecordBroken#1} [kỷ lục thế giới]{Record>1} của [Ivan Dorosh]{PreviousHolder>1} ở [Riyadh]{Venue>1}, ba tháng sau khi đối thủ này bị cấm thi đấu vì doping."
  Substitution:
    description: One player takes another's place during a match.
    roles:
      player_on: who enters the game
      player_off: who leaves the field
      coach: who orders the switch
      minute: the point in the match
    examples:
      - "[Danny Okoro]{player_on>1} [replaced]{Substitution#1} [the injured Tom Birch]{player_off>1} in [the 58th minute]{minute>1}, on a night when the club confirmed it had replaced its finance director following a fraud inquiry."
      - "[Captain Ines Duarte]{player_off>1} was [substituted]{Substitution#1} at [half-time]{minute>1} by [coach Mark Ellery]{coach>1} and left the stadium before the final whistle, for which she was fined two weeks' wages."
      - "[Rossi]{coach>1} [brought on]{Substitution#1} [teenager Kofi Mensah]{player_on>1 进球者>2} for [Halloran]{player_off>1}, and the gamble paid off when the winger, signed only last week, [scored]{进球#2} in [stoppage time]{时间>2}."
      - "Doctors criticised [manager Paul Reddy]{coach>1} for refusing to [take off]{Substitution#1:negated} [his goalkeeper]{player_off>1} after a clash of heads, and the league has opened an investigation."
      - "[第63分钟]{minute>1}，[主帅郑海]{coach>1}用[小将艾力江]{player_on>1}[换下]{Substitution#1}[体力不支的高翔]{player_off>1}，球队最终2比1逆转取胜，终结了四连败。"
      - "[门将孙磊]{player_off>1}在一次出击中撞伤肩部，[下半场伊始]{minute>1}被[19岁的何子轩]{player_on>1}[替换]{Substitution#1}，随后被送往医院；场边损坏的广告牌也在中场休息时被替换。"
      - "刚刚伤愈归队的[外援卡洛斯]{player_on>1}可能在[下半场]{minute>1}[替补登场]{Substitution#1:possible}，俱乐部上周已与他续约两年。"
      - "被[教练李雯]{coach>1}在[第三节]{minute>1}[换上]{Substitution#1}后，[后卫唐悦]{player_on>1}连得11分，帮助球队击败卫冕冠军，她本人也当选全场最佳。"
      - "[Phút 70]{minute>1}, [Văn Tài]{player_on>1} vào sân [thay]{Substitution#1} [Quốc Bảo]{player_off>1}, người bị rách cơ đùi và sẽ phải sang Singapore phẫu thuật vào tuần tới."
      - "Bị [HLV Kim Do-hyun]{coach>1} [rút ra]{Substitution#1} ngay [phút 30]{minute>1}, [tiền vệ Hữu Thắng]{player_off>1} đá văng chai nước rồi xin lỗi sau trận, nói rằng anh đã rút ra bài học."
      - "Quyết định [thay người]{Substitution#1} của [ông Trần Công Định]{coach>1} ở [đầu hiệp hai]{minute>1} giúp đội khách thắng ngược 3-2, qua đó tạm thoát cảnh bị sa thải."
      - "[Đội trưởng Mai Anh]{player_off>1} [nhường chỗ]{Substitution#1} cho [Thùy Linh]{player_on>1} ở [phút 85]{minute>1} trong trận đấu cuối trước khi giải nghệ, và được liên đoàn trao kỷ niệm chương."
  MatchDrawn:
    description: A game ends level.
    roles:
      side: each of the two teams or players
      score: the final score
      competition: the league, cup or tournament
      ground: where the game is played
      date: when it is played
    examples:
      - "[Ashford Wanderers]{side>1} [drew]{MatchDrawn#1} [2-2]{score>1} with [Port Ellis]{side>1} at [Mill Lane]{ground>1} on [Tuesday]{date>1} in a game that drew 31,000 fans and ended with six arrests."
      - "[Sunday's]{date>1} [goalless]{score>1} [stalemate]{MatchDrawn#1} between [Ghana]{side>1} and [Mali]{side>1} in [World Cup qualifying]{competition>1} cost the home coach his job, the federation said after an emergency meeting."
      - "A [draw]{MatchDrawn#1:possible} against [Norway]{side>1} in [Oslo]{ground>1} would be enough for [Scotland]{side>1}, who flew out without two injured defenders and will learn their next opponents at Friday's draw."
      - "[Grandmaster Anil Rao]{side>1} was [held]{MatchDrawn#1} by [a 14-year-old qualifier]{side>1} at [the Reykjavik Open]{competition>1}, a day after he lost his opening game and lodged a complaint about the lighting."
      - "[12日晚]{date>1}，[泉州海丝队]{side>1}在[主场]{ground>1}以[1比1]{score>1}[战平]{MatchDrawn#1}[银川天马队]{side>1}，赛后部分球迷围堵球队大巴，要求主教练下课。"
      - "[亚洲杯小组赛]{competition>1}爆冷，[三届冠军伊朗队]{side>1}被[首次参赛的尼泊尔队]{side>1}[0比0]{score>1}[逼平]{MatchDrawn#1}，主力中锋还在比赛中扭伤了膝盖。"
      - "[两队]{side>1}[上周]{date>1}在[足协杯]{competition>1}中[握手言和]{MatchDrawn#1}，而因转会费对簿公堂的两家俱乐部老板至今不肯握手言和。"
      - "终场前的一次失误让[大理苍山队]{side>1}没能在[昆明]{ground>1}与[对手]{side>1}[打平]{MatchDrawn#1:negated}，球队遭遇三连败，俱乐部连夜召开了董事会。"
      - "[Tối 9/4]{date>1}, [Sông Lô FC]{side>1} [hòa]{MatchDrawn#1} [Biển Xanh]{side>1} [1-1]{score>1} trên [sân Việt Trì]{ground>1}, trong trận đấu mà ban tổ chức bị phạt 40 triệu đồng vì để khán giả đốt pháo sáng."
      - "Bị [Lào]{side>1} [cầm hòa]{MatchDrawn#1} [2-2]{score>1} tại [giải U19 Đông Nam Á]{competition>1}, [U19 Malaysia]{side>1} về nước sớm và HLV trưởng đã nộp đơn từ chức."
      - "[Hai đội cuối bảng]{side>1} [chia điểm]{MatchDrawn#1} ở [vòng 18 V-League]{competition>1} [chiều qua]{date>1}, sau khi trận đấu phải lùi 45 phút vì mưa lớn gây ngập mặt sân."
      - "[Kỳ thủ Đặng Minh Quân]{side>1} và [hạt giống số một Oleg Marin]{side>1} [bất phân thắng bại]{MatchDrawn#1} sau 92 nước tại [Dubai]{ground>1}, trước khi đại diện Việt Nam thắng ván cuối để giành HC đồng."
  PointsDeduction:
    description: League points are taken away from a team or competitor as a penalty.
    roles:
      Authority: the body imposing the penalty
      Team: who loses the points
      Points: how many are taken away
      Remaining: the points total left afterwards
      Offence: what it is for
    examples:
      - "[Bramley County]{Team>1} were [docked]{PointsDeduction#1} [12 points]{Points>1} by [the league]{Authority>1} for [entering administration]{Offence>1}, leaving them on [19]{Remaining>1}, hours after their chairman resigned and staff had their pay docked."
      - "[An independent commission]{Authority>1} has [deducted]{PointsDeduction#1} [six points]{Points>1} from [Northgate]{Team>1} over [breaches of spending rules]{Offence>1}, and the club said it had already lodged an appeal."
      - "[Harbour Sharks]{Team>1} were fined £50,000 for [fielding an ineligible player]{Offence>1} but escaped a [points deduction]{PointsDeduction#1:negated}, the rugby union said after a two-day hearing in London."
      - "Down to [41]{Remaining>1} after [stewards]{Authority>1} [stripped]{PointsDeduction#1} [it]{Team>1} of [15 points]{Points>1} for [illegal brake ducts]{Offence>1}, Corvo Racing dismissed its technical director and threatened to sue a supplier."
      - "因[拖欠球员工资]{Offence>1}，[遵义红城队]{Team>1}被[中国足协]{Authority>1}[扣除]{PointsDeduction#1}[9个联赛积分]{Points>1}，仅剩[14分]{Remaining>1}，此前已有七名球员申请仲裁。"
      - "[联赛纪律委员会]{Authority>1}昨日以[参与假球]{Offence>1}为由对[两家俱乐部]{Team>1}各[罚扣]{PointsDeduction#1}[5分]{Points>1}，涉案的三名官员已被警方带走调查。"
      - "如果月底前仍不能付清转会费，[宜昌峡江队]{Team>1}将面临[国际足联]{Authority>1}的[扣分]{PointsDeduction#1:possible}处罚，该队队长上周还因超速驾驶被交警扣分罚款。"
      - "[3分]{Points>1}被[组委会]{Authority>1}[扣掉]{PointsDeduction#1}之后，[南湖女篮]{Team>1}的积分从25分变为[22分]{Remaining>1}，俱乐部已提出申诉，并解聘了负责报名的领队。"
      - "[Ban kỷ luật]{Authority>1} quyết định [trừ]{PointsDeduction#1} [CLB Tây Giang]{Team>1} [4 điểm]{Points>1} vì [tự ý bỏ trận đấu]{Offence>1}, đồng thời cấm trưởng đoàn làm nhiệm vụ trong hai năm."
      - "Chỉ còn [11 điểm]{Remaining>1} sau khi bị [trừ]{PointsDeduction#1} [10 điểm]{Points>1} do [gian lận tài chính]{Offence>1}, [Real Castona]{Team>1} phải bán gần hết đội hình, trừ thủ môn đội trưởng."
      - "Án [trừ điểm]{PointsDeduction#1} mà [Liên đoàn Bóng đá Italy]{Authority>1} dành cho [Sporting Lucera]{Team>1} khiến cổ phiếu đội bóng giảm 8% và hàng trăm cổ động viên biểu tình trước trụ sở."
      - "[Tay đua Marco Belli]{Team>1} bị [ban tổ chức]{Authority>1} [tước]{PointsDeduction#1} [25 điểm]{Points>1} trên bảng tổng vì [cố ý gây va chạm]{Offence>1}, sự cố làm một đối thủ gãy xương đòn."
  进球:
    description: 球员在比赛中把球打进对方球门。
    roles:
      进球者: 把球打进的球员
      助攻者: 为其传球的队友
      失球方: 被攻破球门的球队或门将
      时间: 比赛进行到何时
    examples:
      - "[Mateo Ruiz]{进球者>1} [scored]{进球#1} against [his former club]{失球方>1} in [the 12th minute]{时间>1} from a cross by [Ben Adler]{助攻者>1}, days after a court cleared him of tax evasion."
      - "Set up by [Leah Grant]{助攻者>1}, [Sofia Marsh's]{进球者>1} [late]{时间>1} [goal]{进球#1} beat the champions and kept alive the club's goal of reaching Europe, two years after it nearly went bankrupt."
      - "[Striker Owen Pryce]{进球者>1} has not [netted]{进球#1:negated} since his £30 million move in August, and the coach who signed him was dismissed on Monday."
      - "[Goalkeeper Jan Novak]{失球方>1} could only watch as [Idris Bello]{进球者>1} [headed home]{进球#1} [five minutes from time]{时间>1}, sparking a pitch invasion in which two stewards were hurt."
      - "[第27分钟]{时间>1}，[林浩然]{进球者>1}接[队长马骁]{助攻者>1}直塞低射[破门]{进球#1}，帮助球队1比0取胜，而他上月才因伤缺席了国家队集训。"
      - "[客队]{失球方>1}的球门在[补时阶段]{时间>1}被[17岁的周子墨]{进球者>1}[攻破]{进球#1}，赛后有球迷破门闯入裁判休息室，两人被警方拘留。"
      - "[王珊]{助攻者>1}开出角球，[中卫陆瑶]{进球者>1}头球[建功]{进球#1}，这是她产后复出的第三场比赛，俱乐部已与她续约至2027年。"
      - "新援[迭戈]{进球者>1}在加盟发布会上表示，希望周六面对[同城对手]{失球方>1}时能够[进球]{进球#1:possible}，回报为他支付了800万欧元的俱乐部。"
      - "[Phút 89]{时间>1}, từ đường chuyền của [Hoàng Nam]{助攻者>1}, [Tiến Đạt]{进球者>1} [ghi bàn]{进球#1} vào lưới [Indonesia]{失球方>1}, đưa Việt Nam vào chung kết và khiến hàng vạn người đổ ra đường."
      - "[Thủ môn Văn Cường]{失球方>1} bị [tiền đạo Rafael Lima]{进球者>1} [chọc thủng lưới]{进球#1} ngay [phút thứ ba]{时间>1}, rồi phải nhập viện vì chấn thương đầu trong hiệp hai."
      - "[Bích Ngọc]{助攻者>1} kiến tạo để [Hải Yến]{进球者>1} [lập công]{进球#1} ở [hiệp phụ]{时间>1}; cùng ngày, anh trai cô, một chiến sĩ biên phòng, được khen thưởng vì lập công bắt ma túy."
      - "[Bàn thắng]{进球#1} của [Minh Khôi]{进球者>1} ở [cuối hiệp một]{时间>1} không cứu được đội chủ nhà khỏi thất bại 1-3, và ban lãnh đạo đã họp khẩn ngay trong đêm."
  红牌罚下:
    description: 裁判把球员或教练驱逐出场。只吃黄牌或赛后追加停赛不算。
    roles:
      裁判: 作出判罚的人
      被罚者: 被赶出场的人
      被侵犯者: 犯规动作针对的人
      原因: 犯规行为
    examples:
      - "[Referee Carl Dunn]{裁判>1} [sent off]{红牌罚下#1} [Joe Maddox]{被罚者>1} for [elbowing]{原因>1} [Luis Prado]{被侵犯者>1}, who suffered a broken jaw, and the club sent off a letter of apology the next morning."
      - "[Amara Diallo]{被侵犯者>1} was carried away on a stretcher after [a two-footed lunge]{原因>1} that earned [Kate Winslow]{被罚者>1} a [red card]{红牌罚下#1} and, on Monday, a four-match ban."
      - "[Coach Ray Tolliver]{被罚者>1} was [ejected]{红牌罚下#1} by [crew chief Dana Moss]{裁判>1} for [arguing a call]{原因>1} in Friday's loss at Denver and was later fined $25,000 by the league."
      - "The visitors filed a formal protest on Sunday, furious that [Henrik Dahl]{被罚者>1} was not [dismissed]{红牌罚下#1:negated} for [a stamp]{原因>1} on [their captain]{被侵犯者>1}, but officials dismissed it within hours."
      - "[后卫赵铭]{被罚者>1}因[飞铲]{原因>1}[对方前锋奥斯卡]{被侵犯者>1}被[主裁判傅强]{裁判>1}[罚下]{红牌罚下#1}，少一人作战的主队最终0比2落败，赛后又被足协罚款5万元。"
      - "[助理教练郭涛]{被罚者>1}因[辱骂]{原因>1}[第四官员]{被侵犯者>1}[染红]{红牌罚下#1}，俱乐部次日将其停职；该俱乐部的食堂上月还因卫生问题被监管部门亮了红牌。"
      - "[当值主裁]{裁判>1}观看回放后，将[挥拳击打]{原因>1}[李维]{被侵犯者>1}的[外援约翰逊]{被罚者>1}[驱逐出场]{红牌罚下#1}，双方球迷随后在看台上发生冲突。"
      - "已经身背一张黄牌的[陈放]{被罚者>1}再犯规就可能被[罚出场]{红牌罚下#1:possible}，教练只好叮嘱他收敛动作，球队最终艰难守住胜果。"
      - "[Trọng tài Ngô Duy Hải]{裁判>1} [truất quyền thi đấu]{红牌罚下#1} của [trung vệ Đức Mạnh]{被罚者>1} vì [pha đạp thẳng vào ống chân]{原因>1} [Thanh Sơn]{被侵犯者>1}, khiến cầu thủ này gãy xương và nghỉ hết mùa."
      - "Nhận [thẻ đỏ]{红牌罚下#1} do [đánh nguội]{原因>1} [một hậu vệ Thái Lan]{被侵犯者>1}, [Xuân Phúc]{被罚者>1} bị liên đoàn phạt thêm 5.000 USD và đã lên tiếng xin lỗi người hâm mộ."
      - "[HLV Paulo Neves]{被罚者>1} bị [trọng tài chính]{裁判>1} [đuổi]{红牌罚下#1} khỏi sân vì [phản ứng thái quá]{原因>1}, và báo chí Bồ Đào Nha cho rằng ông sắp bị đuổi việc sau năm trận thua."
      - "Đội khách thua 0-4 sau khi [thủ môn Tấn Lộc]{被罚者>1} lĩnh [thẻ vàng thứ hai]{红牌罚下#1} và phải rời sân vì [lỗi câu giờ]{原因>1}, trong trận đấu bị gián đoạn do mất điện."
  退赛:
    description: 选手或队伍在赛前或赛中退出比赛
    roles:
      选手: 退出的人或队伍
      赛事: 退出的是哪项比赛
      原因: 为什么退出
      宣布时间: 何时退出或宣布退出
    examples:
      - "[Top seed Elena Varga]{选手>1} [withdrew]{退赛#1} from [the Madrid Open]{赛事>1} on [Monday]{宣布时间>1} with [a wrist injury]{原因>1}, a week after she won in Stuttgart and withdrew a lawsuit against her former agent."
      - "[Food poisoning]{原因>1} forced [the entire Belgian squad]{选手>1} to [pull out]{退赛#1} of [the Tour of Poland]{赛事>1}, and health inspectors have since closed the team's hotel kitchen."
      - "[Golfer Sam Whitlock]{选手>1} said he would not [quit]{退赛#1:negated} [the tournament]{赛事>1} despite his arrest on Thursday morning, when police stopped his car outside the course."
      - "[Kenji Mori's]{选手>1} [retirement]{退赛#1} from [the semi-final]{赛事>1} with [cramp]{原因>1} handed victory to a qualifier who had considered retirement from the sport only last winter."
      - "[6日上午]{宣布时间>1}，[卫冕冠军沈佳宁]{选手>1}因[腰伤复发]{原因>1}[退出]{退赛#1}[全英羽毛球公开赛]{赛事>1}，她已启程回国接受治疗。"
      - "受[签证延误]{原因>1}影响，[本届亚青赛]{赛事>1}已有[三支球队]{选手>1}[弃赛]{退赛#1}，组委会紧急开会调整赛程，并向购票观众退款。"
      - "[车手韩东]{选手>1}的赛车在第五赛段翻车，若今晚无法修好，他将不得不[退赛]{退赛#1:possible}；其所在车队的母公司上月刚宣布退出欧洲市场。"
      - "[高烧不退]{原因>1}让[头号种子柯岩]{选手>1}在[昨天]{宣布时间>1}的[全国锦标赛半决赛]{赛事>1}中[弃权]{退赛#1}，对手因此不战而胜，首次闯入决赛。"
      - "[Sáng 12/8]{宣布时间>1}, [tay vợt Lý Hoàng Phong]{选手>1} [rút lui]{退赛#1} khỏi [giải Việt Nam Mở rộng]{赛事>1} vì [chấn thương vai]{原因>1}, chỉ ba ngày sau khi vô địch ở Đài Loan."
      - "[Thiếu kinh phí]{原因>1} khiến [CLB Cửu Long Xanh]{选手>1} [bỏ]{退赛#1} [giải hạng Nhất]{赛事>1} giữa chừng, và hơn 20 cầu thủ đã gửi đơn kiện đòi lương."
      - "[Hơn 300 vận động viên]{选手>1} phải [bỏ cuộc]{退赛#1} tại [giải chạy địa hình Sa Pa]{赛事>1} do [mưa rét]{原因>1}, trong đó hai người bị lạc được cứu hộ tìm thấy lúc nửa đêm."
      - "Liên đoàn cho biết [đội tuyển bóng chuyền nữ]{选手>1} có thể [rút tên]{退赛#1:possible} khỏi [Cup châu Á]{赛事>1} nếu nước chủ nhà tiếp tục xảy ra bạo loạn."
  Cho_mượn_cầu_thủ:
    description: Một câu lạc bộ để cầu thủ của mình sang thi đấu tạm thời cho đội khác. Không tính chuyển nhượng hẳn hay vay tiền.
    roles:
      đội_chủ_quản: đội sở hữu và cho mượn cầu thủ
      đội_mượn: đội tạm thời sử dụng cầu thủ
      cầu_thủ: người được cho mượn
      thời_hạn: mượn trong bao lâu
      phí: số tiền trả để mượn
    examples:
      - "[Redcliffe]{đội_chủ_quản>1} have [loaned]{Cho_mượn_cầu_thủ#1} [winger Tariq Hale]{cầu_thủ>1} to [Sporting Almada]{đội_mượn>1} for [the rest of the season]{thời_hạn>1}, saving wages as they struggle to repay a £40 million bank loan."
      - "[Stanmore City]{đội_mượn>1}, who lost two goalkeepers to injury last week, paid [£750,000]{phí>1} to [borrow]{Cho_mượn_cầu_thủ#1} [Nils Berger]{cầu_thủ>1} from [FC Rheinau]{đội_chủ_quản>1} for [six months]{thời_hạn>1}."
      - "[Jamie Cole's]{cầu_thủ>1} [season-long]{thời_hạn>1} [loan]{Cho_mượn_cầu_thủ#1:negated} to [Aberfeld]{đội_mượn>1} was called off on deadline day after the midfielder was charged with drink-driving, his agent confirmed."
      - "[The Brazilian teenager]{cầu_thủ>1}, bought for €18 million in July, was immediately [farmed out]{Cho_mượn_cầu_thủ#1} to [a Belgian side]{đội_mượn>1} by [Kingsbury]{đội_chủ_quản>1} after his work permit application was rejected."
      - "[烟台蓝湾]{đội_mượn>1}昨日宣布，以[200万元]{phí>1}从[沪东联队]{đội_chủ_quản>1}[租借]{Cho_mượn_cầu_thủ#1}[前锋蒋一鸣]{cầu_thủ>1}，为期[一年]{thời_hạn>1}，同时与两名老将解约。"
      - "[门将阿不都]{cầu_thủ>1}被[津门雄狮]{đội_chủ_quản>1}[外租]{Cho_mượn_cầu_thủ#1}至[一家葡萄牙俱乐部]{đội_mượn>1}，他已于周二飞抵里斯本；球队闲置的训练场则租借给了一所中学。"
      - "据知情人士透露，[珠江竞技]{đội_chủ_quản>1}正考虑把[上赛季受伤的中场叶凯]{cầu_thủ>1}[租给]{Cho_mượn_cầu_thủ#1:possible}[桂林山水队]{đội_mượn>1}[半个赛季]{thời_hạn>1}，双方已进行两轮谈判。"
      - "从[米兰诺瓦]{đội_chủ_quản>1}[租来]{Cho_mượn_cầu_thủ#1}的[后卫罗西]{cầu_thủ>1}只花了[都灵之星]{đội_mượn>1}[50万欧元]{phí>1}，却帮助球队夺得杯赛冠军，并入选了国家队。"
      - "[CLB Thăng Long]{đội_chủ_quản>1} cho [Phố Hiến United]{đội_mượn>1} [mượn]{Cho_mượn_cầu_thủ#1} [tiền vệ Nguyễn Hải Long]{cầu_thủ>1} trong [một mùa giải]{thời_hạn>1}, sau khi chiêu mộ hai ngoại binh cùng vị trí."
      - "Phải mượn sân của tỉnh bên vì bão làm sập khán đài, [Trường Sơn FC]{đội_mượn>1} vẫn chi [1,2 tỷ đồng]{phí>1} để [mượn]{Cho_mượn_cầu_thủ#1} [ba cầu thủ trẻ]{cầu_thủ>1} từ [lò Sao Việt]{đội_chủ_quản>1}."
      - "[Công Hậu]{cầu_thủ>1} sang Nhật Bản hôm qua để khoác áo [Mito Verde]{đội_mượn>1} theo dạng [cho mượn]{Cho_mượn_cầu_thủ#1} [sáu tháng]{thời_hạn>1} từ [Bình Minh FC]{đội_chủ_quản>1}, một tuần sau lễ cưới."
      - "[Thủ môn 20 tuổi Diego Sanz]{cầu_thủ>1} được [Atletico Mirana]{đội_chủ_quản>1} [gửi]{Cho_mượn_cầu_thủ#1} tới [một đội hạng hai]{đội_mượn>1} [đến hết mùa]{thời_hạn>1}, ngay sau khi anh gia hạn hợp đồng thêm bốn năm."
  Đá_hỏng_phạt_đền:
    description: Sút phạt đền không thành bàn
    roles:
      Người_sút: cầu thủ thực hiện quả phạt
      Thủ_môn: người đứng trong khung thành
      Thời_điểm: phút hoặc lượt sút
    examples:
      - "[Harry Voss]{Người_sút>1}, who missed the first leg through illness, [missed]{Đá_hỏng_phạt_đền#1} a penalty in [the 88th minute]{Thời_điểm>1} as his side were knocked out of the cup."
      - "Police are investigating racist messages sent to [Malik Turner]{Người_sút>1} after his spot kick was [saved]{Đá_hỏng_phạt_đền#1} by [Gianni Costa]{Thủ_môn>1} in [Sunday's shootout]{Thời_điểm>1}."
      - "[Captain Erin Boyle]{Người_sút>1} [blazed over]{Đá_hỏng_phạt_đền#1} from 12 yards [just before half-time]{Thời_điểm>1}, and announced her international retirement after the 1-0 defeat in Dublin."
      - "Named player of the year on Monday, [Andre Silvano]{Người_sút>1} has never [failed]{Đá_hỏng_phạt_đền#1:negated} from the penalty spot for the club, which faces a tax penalty of €2 million."
      - "[第78分钟]{Thời_điểm>1}，[队长吴昊]{Người_sút>1}[罚丢]{Đá_hỏng_phạt_đền#1}点球，球队最终以一球之差无缘决赛，主教练赛后宣布辞职。"
      - "[门将邱实]{Thủ_môn>1}在[点球大战第五轮]{Thời_điểm>1}[扑出]{Đá_hỏng_phạt_đền#1}了[外援席尔瓦]{Người_sút>1}的射门，帮助球队首夺足协杯，上万名球迷次日到机场迎接。"
      - "面对[替补门将田野]{Thủ_môn>1}，[上赛季金靴得主范志]{Người_sút>1}在[补时阶段]{Thời_điểm>1}[失点]{Đá_hỏng_phạt_đền#1}，赛后他关闭了社交账号，并就网络辱骂报警。"
      - "[小将方圆]{Người_sút>1}在夺冠后坦言，走向点球点时很怕自己[射失]{Đá_hỏng_phạt_đền#1:possible}，因为前一天她刚弄丢了护照，整夜没有睡好。"
      - "[Tiền đạo Anh Tuấn]{Người_sút>1} [đá hỏng]{Đá_hỏng_phạt_đền#1} quả phạt đền ở [phút 90+3]{Thời_điểm>1}, khiến đội nhà thua 0-1 trong ngày bảng điện tử của sân bị hỏng vì sét đánh."
      - "[Thủ thành Kim Thoa]{Thủ_môn>1} [cản phá]{Đá_hỏng_phạt_đền#1} cú sút 11 m của [Maria Santos]{Người_sút>1} trong [hiệp một]{Thời_điểm>1} và được bầu là cầu thủ hay nhất trận, dù vừa bình phục chấn thương."
      - "Ở [lượt luân lưu cuối]{Thời_điểm>1}, [Đình Trung]{Người_sút>1} [sút trượt]{Đá_hỏng_phạt_đền#1} trước [thủ môn Ali Hassan]{Thủ_môn>1}, và U23 Việt Nam rời giải, lên đường về nước ngay sáng hôm sau."
      - "Một cổ động viên bị bắt vì ném chai vào [Lucas Perez]{Người_sút>1} sau khi cầu thủ này [sút hỏng]{Đá_hỏng_phạt_đền#1} penalty ở [phút 55]{Thời_điểm>1} trận derby."
