types:
  CoupleEngagement:
    description: Two people agree to marry. The wedding itself is a different event.
    roles:
      partner: each of the two people
      place: where it happens
      time: when it happens
    examples:
      - "[Singer Lila Monroe]{partner>1} and [chef Anton Weiss]{partner>1} got [engaged]{CoupleEngagement#1} in [Capri]{place>1} [last weekend]{time>1}, her publicist said, while her lawyers remain engaged in a royalties lawsuit against her former label."
      - "The palace announced [Princess Ingrid]{partner>1}'s [engagement]{CoupleEngagement#1} to [a Danish architect]{partner>1} on Tuesday, and said she had cancelled a speaking engagement in Bergen after catching flu."
      - "[Actor Theo Marsh]{partner>1}, whose divorce was finalised in March, denied that he and [his co-star Nina Patel]{partner>1} were [engaged]{CoupleEngagement#1:negated}, saying the ring belonged to her grandmother."
      - "[Betrothed]{CoupleEngagement#1} in [Paris]{place>1} in [1961]{time>1}, [the two dancers]{partner>1} married only after defecting to the West, according to a memoir published this week."
      - "[演员苏晚]{partner>1}的工作室证实，她已于[上月]{time>1}在[大理]{place>1}与[导演程牧]{partner>1}[订婚]{CoupleEngagement#1}，两人合作的新片将于国庆档上映。"
      - "[歌手陆星河]{partner>1}[昨晚]{time>1}在[南京演唱会后台]{place>1}向[相恋六年的女友]{partner>1}[求婚成功]{CoupleEngagement#1}，此前他因声带手术停工了近一年。"
      - "港媒称[名模方芷晴]{partner>1}将在[年底]{time>1}与[富商之子郭启明]{partner>1}[定亲]{CoupleEngagement#1:possible}，男方家族刚以3亿港元购入一处山顶豪宅。"
      - "凭借在剧中演活了一场订婚闹剧而获奖的[乔安]{partner>1}透露，自己[今年春节]{time>1}已和[一位圈外人士]{partner>1}在[老家]{place>1}[订下婚约]{CoupleEngagement#1}。"
      - "[Hoa hậu Lê Khánh Vy]{partner>1} [đính hôn]{CoupleEngagement#1} với [doanh nhân Trần Quốc Bảo]{partner>1} tại [Đà Lạt]{place>1} [hôm 14/2]{time>1}, vài tuần sau khi cô hết nhiệm kỳ và trao lại vương miện."
      - "Lễ [ăn hỏi]{CoupleEngagement#1} của [ca sĩ Minh Triết]{partner>1} và [diễn viên Hà Lam]{partner>1} diễn ra [sáng nay]{time>1} ở [phố Hàng Bạc]{place>1}, nơi công an phải giải tán hàng trăm người hâm mộ."
      - "Trong chuyến du lịch [Nhật Bản]{place>1} [tháng trước]{time>1}, [người mẫu Thu Trà]{partner>1} đã [nhận lời cầu hôn]{CoupleEngagement#1} của [bạn trai]{partner>1} và dự định cưới vào mùa thu."
      - "Vừa ra mắt ca khúc viết về một lời hứa hôn dang dở, [nhạc sĩ Đăng Khoa]{partner>1} cho biết anh và [biên đạo Mỹ An]{partner>1} đã [đính ước]{CoupleEngagement#1} từ [năm ngoái]{time>1}."
  CoupleBreakup:
    description: Unmarried lovers end their relationship.
    roles:
      Initiator: the one who ends it, if only one does
      Ex: the one who is left, or both if mutual
      TimeTogether: how long they had been a couple
      Reason: why it ended
    examples:
      - "[Rapper Jay Corbin]{Ex>1} and [model Tess Avery]{Ex>1} have [split]{CoupleBreakup#1} after [four years]{TimeTogether>1} and will split the proceeds of the Malibu house they sold in May, a source said."
      - "[The talk show host]{Ex>1} was [dumped]{CoupleBreakup#1} by [his girlfriend]{Initiator>1} over [his gambling]{Reason>1}, he told the court, weeks before the network fired him and he was arrested in Las Vegas."
      - "[Clara Voss]{Ex>1} laughed off reports that she and [drummer Eli Stone]{Ex>1} had [broken up]{CoupleBreakup#1:negated} as the pair arrived in Venice, where police broke up a scuffle among photographers."
      - "[Conflicting tour schedules]{Reason>1} were behind [the country stars]{Ex>1}' [breakup]{CoupleBreakup#1}, which ended [an 18-month romance]{TimeTogether>1} and came days before their duet won a national award."
      - "[演员江澈]{Ex>1}与[歌手温宁]{Ex>1}8日同时发文，宣布因[聚少离多]{Reason>1}[分手]{CoupleBreakup#1}，结束了[五年]{TimeTogether>1}恋情，两人合开的餐厅也已停业。"
      - "据知情人透露，[主持人白露]{Initiator>1}发现[男友隐瞒巨额债务]{Reason>1}后[甩了]{CoupleBreakup#1}[他]{Ex>1}，并向法院起诉追讨借款300万元。"
      - "针对网传[二人]{Ex>1}已经[情断]{CoupleBreakup#1:negated}的消息，双方经纪公司均予以否认，称两人正在为新片《分手清单》做宣传，并已报警。"
      - "相恋[十年]{TimeTogether>1}的[钢琴家顾言]{Ex>1}和[舞者林霜]{Ex>1}去年[分道扬镳]{CoupleBreakup#1}，此后顾言移居维也纳，林霜则创办了自己的舞团。"
      - "[Ca sĩ Bảo Trâm]{Ex>1} xác nhận đã [chia tay]{CoupleBreakup#1} [đạo diễn Vũ Hoàng]{Ex>1} sau [ba năm]{TimeTogether>1} yêu, ngay trong đêm nhạc chia tay khán giả trước khi cô sang Mỹ định cư."
      - "Vì [gia đình phản đối]{Reason>1}, [cặp diễn viên trẻ]{Ex>1} [đường ai nấy đi]{CoupleBreakup#1} hồi tháng 5, dù bộ phim họ đóng chung vừa đạt doanh thu 200 tỷ đồng."
      - "[Nam rapper]{Ex>1} kể từng bị [bạn gái]{Initiator>1} [bỏ]{CoupleBreakup#1} vì [nghèo]{Reason>1}, rồi vào TP HCM làm phục vụ trước khi thắng một cuộc thi âm nhạc năm 2020."
      - "Bạn bè lo chuyện tình [bảy năm]{TimeTogether>1} của [Diệu Khuê]{Ex>1} và [Khắc Duy]{Ex>1} sẽ [tan vỡ]{CoupleBreakup#1:possible} sau khi nam ca sĩ bị khởi tố về tội đánh bạc."
  Casting:
    description: An actor is chosen for a part in a film, series or stage show.
    roles:
      actor: who gets the part
      character: the part to be played
      production: the film, series or play
      chosen_by: director or studio making the choice
      replaced_actor: who had the part before
    examples:
      - "[Maya Okafor]{actor>1} has been [cast]{Casting#1} as [Lady Macbeth]{character>1} in [the Globe's summer production]{production>1}, replacing [Judith Crane]{replaced_actor>1}, who broke her wrist in rehearsal and will be in a cast until July."
      - "[Lantern Pictures]{chosen_by>1} has [tapped]{Casting#1} [newcomer Rhys Bell]{actor>1} to play [the young king]{character>1} in [“Winter Crown”]{production>1}, a month after the studio fired the director and cut the budget."
      - "Fans launched a petition against the [casting]{Casting#1} of [comedian Joel Pratt]{actor>1} in [the spy franchise]{production>1}, casting doubt on a release that has already been postponed twice."
      - "[The role of the detective]{character>1}, vacated by [Ian Frost]{replaced_actor>1} after his arrest, may [go to]{Casting#1:possible} [Priya Nair]{actor>1} if contract talks conclude this week, two people close to the show said."
      - "[导演贺岚]{chosen_by>1}最终[选定]{Casting#1}[新人演员阮青]{actor>1}在[电影《渡口》]{production>1}中饰演[女船工阿秀]{character>1}，该片已获得1.2亿元投资，外景地也已选定。"
      - "[原男主角邵峰]{replaced_actor>1}因偷税被罚后，[古装剧《长河令》]{production>1}的[将军一角]{character>1}由[孟川]{actor>1}[接演]{Casting#1}，播出时间推迟至明年。"
      - "[片方]{chosen_by>1}昨日发表声明，称从未[敲定]{Casting#1:negated}[歌手夏至]{actor>1}出演[《敦煌往事》]{production>1}，并已起诉散布消息的营销号。"
      - "经过三轮试镜，[12岁的藏族男孩多吉]{actor>1}被[剧组]{chosen_by>1}[选中]{Casting#1}扮演[少年格萨尔]{character>1}，他上周已随父亲抵达北京。"
      - "[Đạo diễn Phan Gia Lâm]{chosen_by>1} [chọn]{Casting#1} [Ngọc Diệp]{actor>1} vào vai [Nam Phương hoàng hậu]{character>1} trong [phim Cung Son]{production>1}, dự án vừa được một quỹ Hàn Quốc rót 40 tỷ đồng."
      - "Sau khi [Hữu Khiêm]{replaced_actor>1} gặp tai nạn giao thông, [vai ông trùm]{character>1} của [Đất Lửa]{production>1} được [nhà sản xuất]{chosen_by>1} [giao]{Casting#1} cho [nghệ sĩ Trung Kiên]{actor>1}, người vừa nghỉ hưu ở nhà hát."
      - "Vượt qua 600 ứng viên, [nữ sinh 17 tuổi Hồ An Nhiên]{actor>1} [trúng vai]{Casting#1} [cô lái đò]{character>1} trong [một phim truyền hình dài tập]{production>1}, cùng tuần em trúng tuyển đại học."
      - "[Tài tử Mark Delaney]{actor>1} được [hãng Northlight]{chosen_by>1} [tuyển]{Casting#1} cho [phần ba của Vùng Tối]{production>1} với thù lao 12 triệu USD, dù anh đang bị vợ cũ kiện."
  FilmingStarts:
    description: Shooting begins on a film or series.
    roles:
      title: what is being filmed
      director: who directs it
      location: where the shoot begins
      start_date: when the shoot begins
    examples:
      - "[Filming began]{FilmingStarts#1} on [“The Salt Road”]{title>1} in [Malta]{location>1} on [Monday]{start_date>1} under [director Ana Ribeiro]{director>1}, five months after a strike by crew members shut down the island's studios."
      - "[Tom Hadley]{director>1} [started shooting]{FilmingStarts#1} [his first western]{title>1} [last week]{start_date>1} near [Santa Fe]{location>1}, where a gunman started shooting outside a bar in June and wounded two extras."
      - "[Cameras will roll]{FilmingStarts#1:possible} on [the fourth season of “Harbour Lights”]{title>1} in [Cornwall]{location>1} [next spring]{start_date>1}, the broadcaster said after settling a pay dispute with the writers."
      - "[The long-delayed biopic]{title>1} finally [went into production]{FilmingStarts#1} in [Budapest]{location>1} in [January]{start_date>1}, having changed hands twice since its original backer went bankrupt."
      - "[3月18日]{start_date>1}，由[宋知远]{director>1}执导的[电影《北纬四十度》]{title>1}在[呼伦贝尔]{location>1}[开机]{FilmingStarts#1}，出品方同日与当地文旅集团签署了合作协议。"
      - "因主演受伤住院，原定[本月]{start_date>1}在[横店]{location>1}[开拍]{FilmingStarts#1:negated}的[《青瓷》]{title>1}已被取消，剧组遣散了两百多名工作人员。"
      - "[杜可]{director>1}的[新作《夜航》]{title>1}[昨日]{start_date>1}于[澳门]{location>1}[开镜]{FilmingStarts#1}，片中将用到的一架古董相机此前在香港开拍，以80万港元成交。"
      - "[纪录片《江豚》]{title>1}[去年秋天]{start_date>1}在[鄱阳湖]{location>1}[启动拍摄]{FilmingStarts#1}，其间遭遇罕见干旱，摄制组还协助渔民救起了两头被困江豚。"
      - "[Phim Mùa Nước Nổi]{title>1} của [đạo diễn Lâm Thanh Hà]{director>1} [bấm máy]{FilmingStarts#1} tại [An Giang]{location>1} [sáng 6/9]{start_date>1}, sau hai năm trì hoãn vì nhà đầu tư cũ phá sản."
      - "Vừa nhận giải ở Busan, [Trịnh Quang Vinh]{director>1} cho biết sẽ [khởi quay]{FilmingStarts#1:possible} [tác phẩm thứ ba]{title>1} ở [Hà Giang]{location>1} vào [tháng 11]{start_date>1}."
      - "[Hội An]{location>1} là nơi [loạt phim Gánh Hát]{title>1} [khai máy]{FilmingStarts#1} [tuần trước]{start_date>1}; một du khách bấm máy chụp trộm phim trường đã bị bảo vệ xô ngã."
      - "[Bom tấn Đảo Rồng]{title>1} [bắt đầu ghi hình]{FilmingStarts#1} ở [vịnh Lan Hạ]{location>1} từ [đầu tháng 3]{start_date>1}, khiến giá phòng khách sạn tại Cát Bà tăng gấp đôi."
  FilmingWraps:
    description: The shoot of a film or series is completed. A pause in filming, or the release, is not this event.
    roles:
      Production: the film or series
      Location: where the last scenes are shot
      Date: when the shoot ends
      ShootLength: how long filming lasted
    examples:
      - "[“Glass Harbour”]{Production>1} [wrapped]{FilmingWraps#1} in [Halifax]{Location>1} on [Friday]{Date>1} after [62 days]{ShootLength>1}, with its star wrapped in blankets following a fall into the sea that injured a stuntman."
      - "[Filming ended]{FilmingWraps#1} on [the final season of “Ward Nine”]{Production>1} in [October]{Date>1}, and the studio has since laid off 140 crew and sold the sets at auction."
      - "[The sequel]{Production>1} has not yet [finished shooting]{FilmingWraps#1:negated} in [Morocco]{Location>1}, the producers admitted, because a sandstorm destroyed two sets and the lead actress fell ill."
      - "[Director Sue Lang]{director>2} [completed photography]{FilmingWraps#1} on [her war drama]{Production>1 title>2} in [Latvia]{Location>1} [this week]{Date>1}, having [begun filming]{FilmingStarts#2} in [Poland]{location>2} in [April]{start_date>2}, and will now join the Cannes jury."
      - "历时[128天]{ShootLength>1}，[电视剧《大河人家》]{Production>1}[20日]{Date>1}在[兰州]{Location>1}[杀青]{FilmingWraps#1}，剧组把剩余物资捐给了此前遭受地震的积石山县。"
      - "讲述制茶师傅如何杀青、揉捻的[电影《一叶春》]{Production>1}[上周]{Date>1}在[武夷山]{Location>1}[关机]{FilmingWraps#1}，海外发行权已被一家法国公司买下。"
      - "制片人表示，尽管台风毁坏了部分布景，[《海上邮局》]{Production>1}仍有望于[下月中旬]{Date>1}在[舟山]{Location>1}[完成拍摄]{FilmingWraps#1:possible}。"
      - "[这部拍了[三年]{ShootLength>1}的史诗片]{Production>1}[去年底]{Date>1}终于[封镜]{FilmingWraps#1}，不料两个月后导演突发心梗去世，后期工作由其女儿接手。"
      - "Sau [45 ngày]{ShootLength>1} quay, [phim Người Gác Đèn]{Production>1} [đóng máy]{FilmingWraps#1} tại [Phú Yên]{Location>1} [hôm 2/8]{Date>1}, dù một vụ cháy kho đạo cụ từng gây thiệt hại gần hai tỷ đồng."
      - "[Phần hai của Xóm Trọ]{Production>1} vừa [quay xong]{FilmingWraps#1} [cuối tuần qua]{Date>1} thì nam chính bị bắt vì tàng trữ ma túy, buộc nhà đài hoãn lịch phát sóng."
      - "Tại [Huế]{Location>1}, [dự án cổ trang Ngọc Tỷ]{Production>1} [hoàn tất ghi hình]{FilmingWraps#1} sau [bốn tháng]{ShootLength>1}, đúng lúc công ty mẹ hoàn tất thương vụ mua lại một chuỗi rạp."
      - "Diễn viên Thanh Mai sinh con gái chỉ sáu tuần sau khi [Bến Đợi]{Production>1} [đóng máy]{FilmingWraps#1} ở [Cần Thơ]{Location>1} vào [tháng 4]{Date>1}."
  ChartTopping:
    description: A song, album, book or film reaches number one in a ranking.
    roles:
      work: what reaches first place
      artist: whose work it is
      chart: the ranking
      displaced: what it pushes off the top
    examples:
      - "[Nora Quill]{artist>1}'s [“Paper Moons”]{work>1} [topped]{ChartTopping#1} [the UK album chart]{chart>1} on Friday, ending the six-week reign of [“Static”]{displaced>1}, as sales for her tour topped £20 million."
      - "[The superhero sequel]{displaced>1} was [dethroned]{ChartTopping#1} at [the North American box office]{chart>1} by [“Small Mercies”]{work>1}, a low-budget comedy that its distributor bought for $2 million in January."
      - "[The band]{artist>1}, whose guitarist died on Sunday aged 74, sold 30 million records but never [reached number one]{ChartTopping#1:negated} on [the Billboard Hot 100]{chart>1}."
      - "[A memoir]{work>1} by [former spy Alan Merrick]{artist>1} [shot to the top]{ChartTopping#1} of [the bestseller list]{chart>1} after the government sued to block its publication."
      - "[歌手叶知秋]{artist>1}的[新歌《南风信》]{work>1}上线仅三小时便[登顶]{ChartTopping#1}[热歌榜]{chart>1}，而她本人上周刚随登山队登顶四姑娘山。"
      - "[动画片《小鲤》]{work>1}周六力压[《极速追击》]{displaced>1}，[跃居榜首]{ChartTopping#1}，带动出品方股价周一上涨9%。"
      - "业内人士预计，随着同名剧集热播，[作家闻舟]{artist>1}的[《雪落长街》]{work>1}本月有望[问鼎]{ChartTopping#1:possible}[虚构类畅销书榜]{chart>1}，出版社已加印20万册。"
      - "[日本公信榜]{chart>1}本周由[一张中文专辑]{work>1}[夺得头名]{ChartTopping#1}，其演唱者[落日电台乐队]{artist>1}随即宣布将赴东京巡演。"
      - "[MV Phố Mưa]{work>1} của [Hoàng Yến Nhi]{artist>1} [đứng đầu]{ChartTopping#1} [bảng thịnh hành YouTube]{chart>1} sau 9 giờ phát hành, trong khi người đứng đầu công ty quản lý cô vừa từ chức."
      - "[Bom tấn Hành Tinh Đỏ]{displaced>1} bị [phim kinh dị Nhà Hoang]{work>1} [soán ngôi]{ChartTopping#1} tại [phòng vé Việt]{chart>1} cuối tuần qua, dù nhiều rạp miền Trung đóng cửa vì bão."
      - "[Nhóm Blue Tide]{artist>1} lần đầu [dẫn đầu]{ChartTopping#1} [Billboard 200]{chart>1} với [album Echo]{work>1}, chỉ một tháng trước khi hai thành viên lên đường nhập ngũ."
      - "Nhờ giải thưởng vừa giành ở Pháp, [tiểu thuyết Sông Cạn]{work>1} của [nhà văn Đỗ Hạnh]{artist>1} [vươn lên số một]{ChartTopping#1} [danh sách sách bán chạy]{chart>1}, đẩy [một cuốn dạy làm giàu]{displaced>1} xuống thứ hai."
  作品改编:
    description: 把小说、漫画、游戏等已有作品改成电影、剧集或舞台剧等另一种形式。
    roles:
      原作: 被改编的作品
      原作者: 原作是谁写的
      改编者: 进行改编的人或公司
      新作: 改编后的作品或形式
    examples:
      - "[Helen Marr]{原作者>1}'s [novel “Low Tide”]{原作>1} was [adapted]{作品改编#1} into [a six-part series]{新作>1} by [Kestrel Television]{改编者>1}, which has struggled to adapt to streaming and cut 90 jobs last year."
      - "[“Iron Orchard”]{新作>1}, [playwright Sam Idowu]{改编者>1}'s [adaptation]{作品改编#1} of [a 1930s short story]{原作>1}, won three awards on Sunday despite closing early after a backstage fire."
      - "[A Tokyo studio]{改编者>1} plans to [turn]{作品改编#1:possible} [the video game “Moth Kingdom”]{原作>1} into [an animated feature]{新作>1} after paying a reported $8 million for the rights."
      - "[The diaries]{原作>1} of [nurse Edith Cole]{原作者>1}, who died in 1987, were [dramatised]{作品改编#1} for [radio]{新作>1} by [her grandson]{改编者>1}, who found them after a flood."
      - "[电视剧《盐道》]{新作>1}[改编]{作品改编#1}自[作家石岩]{原作者>1}的[同名长篇小说]{原作>1}，讲述一支地方武装被改编为正规军的故事，上周获得飞天奖。"
      - "[江南越剧团]{改编者>1}把[网络漫画《灯笼巷》]{原作>1}[搬上舞台]{作品改编#1}，首轮演出门票十分钟售罄，剧团随后宣布加演五场。"
      - "[科幻作家柳原]{原作者>1}生前拒绝让[《星尘纪》]{原作>1}被[拍成]{作品改编#1:negated}[电影]{新作>1}，他去世后，两名子女为版权归属打起了官司。"
      - "由[编剧陶然]{改编者>1}根据[民间故事《田螺姑娘》]{原作>1}[改写]{作品改编#1}的[音乐剧]{新作>1}昨晚在上海首演，主演谢幕时不慎跌伤。"
      - "[Phim Bến Không Trăng]{新作>1} được [đạo diễn Võ Thành]{改编者>1} [chuyển thể]{作品改编#1} từ [truyện ngắn cùng tên]{原作>1} của [nhà văn Mai Sương]{原作者>1}, người vừa qua đời hồi tháng 3."
      - "[Sân khấu Hồng Hạc]{改编者>1} [phóng tác]{作品改编#1} [Truyện Kiều]{原作>1} thành [vở nhạc kịch dài ba giờ]{新作>1}, rồi đưa đoàn sang Pháp lưu diễn sau khi bán hết vé trong nước."
      - "Dù đã chuyển đủ 2 tỷ đồng tiền tác quyền, [hãng Sao Khuê]{改编者>1} vẫn bị [họa sĩ Kiều Mạnh Tú]{原作者>1} kiện vì [dựng]{作品改编#1} [bộ truyện tranh của ông]{原作>1} thành [phim hoạt hình]{新作>1} với cái kết khác."
      - "[Soạn giả Hoàng Song]{改编者>1}, người [cải biên]{作品改编#1} [tiểu thuyết Lá Sầu Đâu]{原作>1} thành [tuồng cải lương]{新作>1}, được truy tặng giải thưởng Nhà nước hôm qua."
  艺术品修复:
    description: 修复受损或老化的艺术品、文物、影片
    roles:
      修复者: 动手修复的人或机构
      作品: 被修复的东西
      创作者: 作品原来的作者
      费用: 修复花了多少钱
      耗时: 修复用了多久
    examples:
      - "[A Madonna]{作品>1} by [Paolo Venturi]{创作者>1}, slashed by a visitor in 2019, has been [restored]{艺术品修复#1} by [conservators in Florence]{修复者>1} over [three years]{耗时>1}, restoring some confidence in the troubled museum."
      - "The [£2.4 million]{费用>1} [restoration]{艺术品修复#1} of [the cathedral's east window]{作品>1} by [Barley Glassworks]{修复者>1} was paid for by a widow who died before it was unveiled."
      - "[Two of the tapestries]{作品>1} pulled from the burning chateau cannot be [repaired]{艺术品修复#1:negated}, the culture ministry said, as police questioned a roofer about the fire."
      - "[The national film archive]{修复者>1} spent [18 months]{耗时>1} and [$300,000]{费用>1} [remastering]{艺术品修复#1} [Ida Brandt]{创作者>1}'s [silent classic “The Ferry”]{作品>1} after a collector donated the only surviving print."
      - "[省博物院文保团队]{修复者>1}历时[两年]{耗时>1}[修复]{艺术品修复#1}了[明代画家沈云樵]{创作者>1}的[《秋山图》]{作品>1}，该画曾被盗出境，追回后两馆关系也得以修复。"
      - "在去年暴雨中受损的[120平方米壁画]{作品>1}已由[敦煌的专家]{修复者>1}[修补]{艺术品修复#1}完毕，共花费[460万元]{费用>1}，寺院将于下月重新开放。"
      - "文物部门计划投入[800万元]{费用>1}，用[三年]{耗时>1}时间[修缮]{艺术品修复#1:possible}[这组宋代石刻]{作品>1}，此前两名在石刻上涂鸦的游客已被拘留。"
      - "出土时碎成两百多片的[青铜尊]{作品>1}经[老技师鲁明]{修复者>1}之手[复原]{艺术品修复#1}，上周运抵香港展出，而他本人已于年初退休。"
      - "[Bức sơn mài Chợ Xuân]{作品>1} của [họa sĩ Lưu Đình Sâm]{创作者>1} được [nhóm chuyên gia Đức]{修复者>1} [phục chế]{艺术品修复#1} trong [tám tháng]{耗时>1}, sau khi bị hư hại vì kho bảo tàng ngập nước."
      - "[Trung tâm bảo tồn di tích]{修复者>1} chi [1,5 tỷ đồng]{费用>1} [tu bổ]{艺术品修复#1} [chiếc ngai cổ]{作品>1} bị một du khách bẻ gãy; người này đã lĩnh hai năm tù."
      - "Trong lúc du lịch phục hồi và lượng khách tăng 30%, [các nghệ nhân làng Sơn Đồng]{修复者>1} đã [phục hồi]{艺术品修复#1} [18 pho tượng La Hán]{作品>1} cháy sém với kinh phí [900 triệu đồng]{费用>1}."
      - "Việc [trùng tu]{艺术品修复#1} [bức phù điêu trăm tuổi]{作品>1} kéo dài [14 tháng]{耗时>1} gây tranh cãi vì màu quá mới, khiến sở văn hóa phải lập đoàn thanh tra."
  Lồng_tiếng:
    description: Một người góp giọng cho nhân vật trong phim, hoạt hình hoặc trò chơi.
    roles:
      người_góp_giọng: ai thể hiện giọng nói
      nhân_vật: nhân vật mang giọng đó
      tác_phẩm: phim hoặc trò chơi
      ngôn_ngữ: thứ tiếng của bản thu
    examples:
      - "[Dora Finch]{người_góp_giọng>1}, who [voiced]{Lồng_tiếng#1} [the rabbit]{nhân_vật>1} in [“Meadow Tales”]{tác_phẩm>1} for 30 years and often voiced concern about pay in the industry, has died at 88."
      - "[The villain]{nhân_vật>1} of [“Star Harbour”]{tác_phẩm>1} was [dubbed]{Lồng_tiếng#1} into [Spanish]{ngôn_ngữ>1} by [Raul Ibarra]{người_góp_giọng>1}, a former boxer dubbed the Bull of Seville, who won an award for it on Saturday."
      - "[Comedian Pete Lomax]{người_góp_giọng>1} will not [voice]{Lồng_tiếng#1:negated} [the dragon]{nhân_vật>1} in [the sequel]{tác_phẩm>1}, the studio said, a day after he was charged with assaulting a waiter."
      - "[Soprano Mei Tan]{người_góp_giọng>1} [lent her voice]{Lồng_tiếng#1} to [the empress]{nhân_vật>1} in [the video game “Jade Gate”]{tác_phẩm>1} and is now suing its developer over unpaid royalties."
      - "曾为[《森林警长》]{tác_phẩm>1}中[黑熊队长]{nhân_vật>1}[配音]{Lồng_tiếng#1}的[表演艺术家童自安]{người_góp_giọng>1}12日在上海病逝，他创办的配音培训班去年刚刚停办。"
      - "[动画电影《山海谣》]{tác_phẩm>1}周五上映，[九尾狐]{nhân_vật>1}一角由[演员宁夏雨]{người_góp_giọng>1}用[粤语]{ngôn_ngữ>1}[献声]{Lồng_tiếng#1}，她把全部片酬捐给了山区小学。"
      - "游戏公司宣布，因原声优涉嫌诈骗被捕，[《云中城》]{tác_phẩm>1}的[男主角]{nhân_vật>1}将改由[边远]{người_góp_giọng>1}[声演]{Lồng_tiếng#1:possible}，并向玩家发放补偿。"
      - "[退休教师卓玛]{người_góp_giọng>1}十年间用[藏语]{ngôn_ngữ>1}[配]{Lồng_tiếng#1}了[六十多部电影]{tác_phẩm>1}，上月获评全省道德模范，县里还为她配了一间录音室。"
      - "[Nghệ sĩ Thành Lễ]{người_góp_giọng>1} [lồng tiếng]{Lồng_tiếng#1} cho [chú gấu Bơ]{nhân_vật>1} trong [Rừng Xanh Kỳ Thú]{tác_phẩm>1}, bộ phim vừa ra rạp và thu 50 tỷ đồng sau ba ngày."
      - "[Nàng tiên cá]{nhân_vật>1} ở bản [tiếng Việt]{ngôn_ngữ>1} do [ca sĩ Hạ Vy]{người_góp_giọng>1} [góp giọng]{Lồng_tiếng#1}, dù cô mới phẫu thuật thanh quản hồi đầu năm."
      - "Sau khi rời đài truyền hình, [bà Kim Loan]{người_góp_giọng>1} mở phòng thu riêng và [thổi giọng]{Lồng_tiếng#1} cho [hàng trăm nhân vật]{nhân_vật>1} trong [phim bộ Hong Kong]{tác_phẩm>1}."
      - "Giữa lúc giới diễn viên Mỹ đình công đòi tăng lương, [Tom Ashby]{người_góp_giọng>1} bị chỉ trích vì vẫn [thu thoại]{Lồng_tiếng#1} cho [robot Zed]{nhân_vật>1} của [trò chơi Iron Sky Run]{tác_phẩm>1}."
  Hát_lại_ca_khúc:
    description: Ca sĩ trình bày hoặc thu âm một bài hát vốn của người khác
    roles:
      Người_hát_lại: người thể hiện bản mới
      Ca_khúc: bài được hát lại
      Người_hát_gốc: ca sĩ của bản đầu tiên
      Nơi_diễn: sân khấu, chương trình hoặc album có bản mới
    examples:
      - "[Ivy Lane]{Người_hát_lại>1} [covered]{Hát_lại_ca_khúc#1} [Roy Mercer]{Người_hát_gốc>1}'s [“Cold River”]{Ca_khúc>1} at [Glastonbury]{Nơi_diễn>1} on Sunday, two days after his death, before a crowd covered in mud from overnight storms."
      - "A [cover]{Hát_lại_ca_khúc#1} of [“Sugar Town Blues”]{Ca_khúc>1} by [a Welsh school choir]{Người_hát_lại>1} has raised £400,000 for flood victims and put the children on the cover of a national magazine."
      - "[“Midnight Wire”]{Ca_khúc>1}, first a hit for [the Dalton Sisters]{Người_hát_gốc>1}, will be [reinterpreted]{Hát_lại_ca_khúc#1:possible} by [rapper K. Moss]{Người_hát_lại>1} on [his next album]{Nơi_diễn>1} now that the two sides have settled a lawsuit."
      - "[Teenager Omar Reyes]{Người_hát_lại>1} won the final and signed a record deal after his [rendition]{Hát_lại_ca_khúc#1} of [Etta Cole]{Người_hát_gốc>1}'s [“Stay Till Morning”]{Ca_khúc>1} on [Saturday's live show]{Nơi_diễn>1}."
      - "[歌手米朵]{Người_hát_lại>1}在[跨年晚会]{Nơi_diễn>1}上[翻唱]{Hát_lại_ca_khúc#1}了[老狼山乐队]{Người_hát_gốc>1}的[《旧站台》]{Ca_khúc>1}，因未获授权，版权方已向电视台索赔80万元。"
      - "[邓秋萍]{Người_hát_gốc>1}四十年前唱红的[《江水谣》]{Ca_khúc>1}经[一名外卖员]{Người_hát_lại>1}[重新演绎]{Hát_lại_ca_khúc#1}后走红网络，一家唱片公司上周与他签约。"
      - "[男团北极光]{Người_hát_lại>1}原计划在[巡演]{Nơi_diễn>1}中[改唱]{Hát_lại_ca_khúc#1:negated}[前辈罗川]{Người_hát_gốc>1}的[《少年游》]{Ca_khúc>1}，但遭到拒绝，只得作罢并向歌迷道歉。"
      - "以翻唱歌手身份出道的[安琪]{Người_hát_lại>1}昨日发行[新专辑]{Nơi_diễn>1}，其中[重唱]{Hát_lại_ca_khúc#1}了[已故歌王费鸣]{Người_hát_gốc>1}的[三首代表作]{Ca_khúc>1}。"
      - "[Ca sĩ trẻ Gia Hân]{Người_hát_lại>1} [hát lại]{Hát_lại_ca_khúc#1} [Chiều Bến Cũ]{Ca_khúc>1} của [danh ca Lệ Thanh Thu]{Người_hát_gốc>1} trong [đêm nhạc ở Đà Lạt]{Nơi_diễn>1}, chương trình quyên được 2 tỷ đồng cho vùng lũ."
      - "Bản [cover]{Hát_lại_ca_khúc#1} [Mưa Tháng Sáu]{Ca_khúc>1} của [một nam sinh Nghệ An]{Người_hát_lại>1} bị gỡ khỏi YouTube sau khi công ty của [Đan Phong]{Người_hát_gốc>1}, người hát đầu tiên, khiếu nại bản quyền."
      - "Vừa đi hát lại sau hai năm chữa ung thư, [Phương Uyên Linh]{Người_hát_lại>1} [làm mới]{Hát_lại_ca_khúc#1} [loạt hit]{Ca_khúc>1} của [nhóm Mây Hồng]{Người_hát_gốc>1} trong [album Ngày Về]{Nơi_diễn>1}."
      - "[Bài Đường Xa]{Ca_khúc>1}, vốn gắn với [Tuấn Vỹ]{Người_hát_gốc>1}, được [ban nhạc Hàn Quốc Noon]{Người_hát_lại>1} [thể hiện lại]{Hát_lại_ca_khúc#1} tại [sân Mỹ Đình]{Nơi_diễn>1}, vài giờ sau khi họ đáp xuống Nội Bài."
