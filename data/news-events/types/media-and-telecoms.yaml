types:
  Spectrum.Auction:
    description: A state sells the right to use radio frequencies to the highest bidders.
    roles:
      seller: the authority holding the sale
      band: the frequencies on offer
      winner: who obtains them
      price: the sum bid
      rounds: how many rounds of bidding
      date: when it is held
    examples:
      - "[The communications authority]{seller>1} [auctioned off]{Spectrum.Auction#1} [2x15 MHz in the n28 band]{band>1} to [Veltel]{winner>1} for [€612 million]{price>1} after [43]{rounds>1} rounds on [8 May]{date>1}, prompting a rival to sue."
      - "A [spectrum sale]{Spectrum.Auction#1:possible} covering [26 GHz]{band>1} may follow in [the autumn]{date>1} once the two carriers have merged."
      - "[通讯管理局]{seller>1}[周二]{date>1}举行[频谱拍卖]{Spectrum.Auction#1}，[港联电讯]{winner>1}经[12轮]{rounds>1}出价以[7.2亿港元]{price>1}取得[6吉赫频段]{band>1}，其股价午后下跌。"
      - "因只有一家企业缴纳保证金，[700兆赫频段]{band>1}的[竞拍]{Spectrum.Auction#1:negated}未能举行。"
      - "[Chiều 8/3]{date>1}, [Cục Tần số]{seller>1} [đấu giá]{Spectrum.Auction#1} [khối 2500-2600 MHz]{band>1}; [Viễn thông Sao Nam]{winner>1} trả [7.100 tỷ đồng]{price>1} sau [24 vòng]{rounds>1} và đặt mua ngay thiết bị."
      - "Bộ vừa ban hành thông tư mới và có thể [bán đấu giá lại]{Spectrum.Auction#1:possible} [khối C3]{band>1} vào [tháng 7]{date>1}."
  network_sunset:
    description: An operator switches off an old generation of network or broadcast signal for good.
    roles:
      operator: who switches it off
      technology: the network or standard that ends
      successor: what takes its place
      users: how many customers are affected
      region: where
      date: when
    examples:
      - "[Veltel]{operator>1} [switched off]{network_sunset#1} [its UMTS 2100 layer]{technology>1} across [Bavaria]{region>1} on [30 June]{date>1} in favour of [LTE]{successor>1} and mailed vouchers to [210,000 subscribers]{users>1} with older handsets."
      - "After care alarms failed in a trial, [Northline]{operator>1} will not [pull the plug]{network_sunset#1:negated} on [copper PSTN lines]{technology>1} [this year]{date>1}."
      - "[海岳移动]{operator>1}[上月]{date>1}在[全省]{region>1}完成[2G]{technology>1}[清频退网]{network_sunset#1}，涉及[36万用户]{users>1}，语音业务改由[VoLTE]{successor>1}承载，资费同步下调。"
      - "[市广电台]{operator>1}发布公告，拟于[年底]{date>1}[关停]{network_sunset#1:possible}[地面模拟电视信号]{technology>1}。"
      - "Từ [16/10]{date>1}, [các nhà mạng]{operator>1} đã [tắt sóng]{network_sunset#1} [2G]{technology>1}, buộc [700.000 thuê bao]{users>1} mua máy [4G]{successor>1}."
      - "[Sao Nam]{operator>1} tính [khai tử]{network_sunset#1:possible} [mạng ADSL]{technology>1} ở [Hà Nội]{region>1} vì doanh thu liên tục giảm."
  Series-Renewal:
    description: A broadcaster or streaming service orders another season of a programme.
    roles:
      Network: who orders more
      Show: the programme
      Season: which season is ordered
      Episodes: the number of episodes
    examples:
      - "[Lumen+]{Network>1} has [renewed]{Series-Renewal#1} [Salt Harbour]{Show>1} for [a third season]{Season>1} of [eight episodes]{Episodes>1}, days after renewing the lease on its Leeds studios."
      - "[The Night Clerk]{Show>1} won two awards but was not [picked up again]{Series-Renewal#1:negated} by [Channel Nine North]{Network>1}."
      - "[青芒视频]{Network>1}在招商会上宣布[续订]{Series-Renewal#1}[《长街夜话》]{Show>1}[第四季]{Season>1}，共[12期]{Episodes>1}，并上调了会员价格。"
      - "主演透露，[《雾港》]{Show>1}若收视继续上涨，有望获[东江卫视]{Network>1}[追加预订]{Series-Renewal#1:possible}[第二季]{Season>1}。"
      - "[Kênh Sen Vàng]{Network>1} [đặt hàng tiếp]{Series-Renewal#1} [mùa 5]{Season>1} của [Bếp Nhà Mình]{Show>1} với [15 tập]{Episodes>1} dù đạo diễn đã nghỉ việc."
      - "[Phim Hẻm Nhỏ]{Show>1} được [Lumen+]{Network>1} [gia hạn]{Series-Renewal#1} thêm [phần hai]{Season>1} chỉ một tuần sau khi ra mắt."
  CableLaying:
    description: A communications cable is laid on the seabed or in the ground, or is brought ashore.
    roles:
      installer: the company doing the work
      cable: the cable or system
      length: how much is laid
      equipment: the ship or machine used
      place: where it is put
      time: when
    examples:
      - "[Pelagic Marine]{installer>1} [laid]{CableLaying#1} [1,900 km]{length>1} of [the 24-fibre-pair Austral-2 system]{cable>1} across [the Tasman Sea]{place>1} with [the CS Fulmar]{equipment>1} in [April]{time>1}, before a cyclone forced the ship into port."
      - "The [shore-end landing]{CableLaying#1:possible} of [Boreal Link]{cable>1} at [Bude]{place>1} could come in [May]{time>1} if fishermen drop their lawsuit."
      - "[通澜海工]{installer>1}[8月]{time>1}使用[水下埋设犁]{equipment>1}在[琼州海峡]{place>1}[敷设]{CableLaying#1}了[42公里]{length>1}[96芯铠装光缆]{cable>1}，并通过业主验收。"
      - "由于山体滑坡，[施工队]{installer>1}尚未在[独龙村]{place>1}[布放]{CableLaying#1:negated}[入户光纤]{cable>1}。"
      - "[Tuyến cáp biển ADX]{cable>1} được [Sao Nam]{installer>1} [kéo vào bờ]{CableLaying#1} tại [Quy Nhơn]{place>1} [hôm 14/4]{time>1}, sau khi hãng rót 90 triệu USD."
      - "Dùng [máy khoan ngầm]{equipment>1}, [Xây lắp Bưu điện 3]{installer>1} [rải]{CableLaying#1} [120 km]{length>1} [cáp quang]{cable>1} dọc [quốc lộ 14]{place>1} và tháo dỡ cột cũ."
  Press.Interview:
    description: Someone answers a journalist's questions for publication or broadcast.
    roles:
      guest: who answers
      outlet: the journalist or outlet asking
      topic: what it is about
      medium: how it is conducted
      time: when it takes place
    examples:
      - "[Veltel's chief executive]{guest>1}, who resigned last week, [sat down]{Press.Interview#1} with [Wireless Ledger]{outlet>1} on [Monday]{time>1} to talk about [the failed merger]{topic>1}."
      - "[The coach]{guest>1} declined to be [interviewed]{Press.Interview#1:negated} by [Radio Solent West]{outlet>1} over [the phone]{medium>1} after his side lost."
      - "[总工程师沈砚]{guest>1}[19日]{time>1}通过[视频连线]{medium>1}[接受专访]{Press.Interview#1}，向[《通信前沿》]{outlet>1}谈及[卫星直连手机]{topic>1}，随后飞赴日内瓦。"
      - "[本报记者]{outlet>1}[昨天]{time>1}就[运费上涨]{topic>1}[采访]{Press.Interview#1}了[多名货车司机]{guest>1}。"
      - "[Bà Trịnh Mai Lan]{guest>1} [trả lời phỏng vấn]{Press.Interview#1} [báo Nhịp Số]{outlet>1} qua [email]{medium>1} về [giá cước 5G]{topic>1} ngay khi vừa nhậm chức."
      - "Nếu thắng cử, [ông Roel]{guest>1} có thể dành cho [đài Sen Vàng]{outlet>1} một [cuộc trò chuyện độc quyền]{Press.Interview#1:possible} vào [tối thứ Hai]{time>1}."
  porting:
    description: Subscribers move to another carrier and keep their phone numbers.
    roles:
      who: the subscribers moving
      from: the carrier left
      to: the carrier joined
      period: when
    examples:
      - "[Some 84,000 postpaid customers]{who>1} [ported their numbers]{porting#1} from [Northline]{from>1} to [Veltel]{to>1} in [the third quarter]{period>1} following a 9% price rise."
      - "[The ambulance trust]{who>1} complained that it could not [port out]{porting#1:negated} of [Kestrel Mobile]{from>1} after the reseller went bankrupt."
      - "[上半年]{period>1}，[约52万名用户]{who>1}[携号转网]{porting#1}至[海岳移动]{to>1}，该公司同期新建基站1.2万座。"
      - "因合约未到期，[周女士]{who>1}没能从[联讯通信]{from>1}[带号转出]{porting#1:negated}，她已提起诉讼。"
      - "[Tháng 5]{period>1}, [hơn 31.000 thuê bao]{who>1} [chuyển mạng giữ số]{porting#1} từ [Việt Liên]{from>1} sang [Sao Nam]{to>1} nhờ gói cước mới ra mắt."
      - "Bực vì bị trừ tiền oan, [anh Khải]{who>1} định [mang số]{porting#1:possible} sang [Mobi Việt]{to>1} vào [tuần tới]{period>1}."
  现场直播:
    description: 电视台、电台或网络平台把正在发生的活动实时播出。
    roles:
      播出方: 进行播出的机构或个人
      内容: 被播出的活动
      制式: 使用的技术或信号格式
      观众数: 有多少人收看
      时间: 播出的时间
    examples:
      - "[Arena One]{播出方>1} [carried live]{现场直播#1} [the cup final]{内容>1} in [2160p50 HLG]{制式>1} to [6.1 million viewers]{观众数>1} on [Saturday]{时间>1}, having bought the rights in March."
      - "The judge ruled that [the sentencing hearing]{内容>1} would not be [livestreamed]{现场直播#1:negated} by [Court Channel]{播出方>1}."
      - "[东江卫视]{播出方>1}[昨晚]{时间>1}以[5G+8K]{制式>1}方式[全程直播]{现场直播#1}[龙舟赛决赛]{内容>1}，吸引[2300万人]{观众数>1}收看，广告收入增长三成。"
      - "若谈判顺利，[青芒视频]{播出方>1}将于[下月]{时间>1}[实况转播]{现场直播#1:possible}[颁奖典礼]{内容>1}。"
      - "[Lễ hội pháo hoa]{内容>1} được [đài Sen Vàng]{播出方>1} [truyền hình trực tiếp]{现场直播#1} [tối 8/6]{时间>1} qua [vệ tinh]{制式>1} dù trời mưa lớn."
      - "[Một nông dân Bắc Giang]{播出方>1} [phát trực tiếp]{现场直播#1} [buổi hái vải]{内容>1} cho [40.000 người]{观众数>1} xem và bán hết 12 tấn."
  Media.Correction:
    description: 媒体公开订正自己此前报道中的错误。
    roles:
      媒体: 作出订正的报刊或电视台
      报道: 出错的那篇报道
      错误: 原先写错的内容
      正确内容: 改正后的说法
      时间: 订正的时间
    examples:
      - "[The Morning Courier]{媒体>1} [ran a correction]{Media.Correction#1} on [Tuesday]{时间>1} to [its story on port layoffs]{报道>1}, which gave the figure as [4,000]{错误>1} instead of [400]{正确内容>1}."
      - "The surgeon sued after [the magazine]{媒体>1} refused to [correct]{Media.Correction#1:negated} [its June profile]{报道>1}."
      - "[《江城商报》]{媒体>1}[今日]{时间>1}[刊登更正]{Media.Correction#1}，称[3日头版报道]{报道>1}中的[“亏损8亿元”]{错误>1}应为[“盈利8亿元”]{正确内容>1}，涉事公司股价随即反弹。"
      - "收到律师函后，[该周刊]{媒体>1}表示可能在[下一期]{时间>1}对[封面文章]{报道>1}作出[勘误]{Media.Correction#1:possible}。"
      - "[Báo Nhịp Số]{媒体>1} [đính chính]{Media.Correction#1} [bài viết về giá điện]{报道>1} [sáng nay]{时间>1}, sửa [14%]{错误>1} thành [4,1%]{正确内容>1}."
      - "Bị phạt 20 triệu đồng, [tạp chí Đời Mới]{媒体>1} đã [đăng cải chính]{Media.Correction#1} [phóng sự về nước mắm]{报道>1}."
  基站开通:
    description: 移动通信基站或信号塔开始提供服务。
    roles:
      运营商: whose sites they are
      数量: how many sites
      制式: the radio standard or band
      设备商: who supplies the equipment
      地点: where they stand
      目的: what they are meant to achieve
    examples:
      - "[Northline]{运营商>1} [lit up]{基站开通#1} [312]{数量>1} [n78 standalone]{制式>1} sites in [Greater Leeds]{地点>1} with 64T64R radios from [Korvia]{设备商>1}, and [shut down]{network_sunset#2} [3G]{technology>2} the same week."
      - "Residents protested, and the mast at [Glen Affric]{地点>1}, built to [cover hiking trails]{目的>1}, has never [gone on air]{基站开通#1:negated}."
      - "为[保障井下无人采掘]{目的>1}，[海岳移动]{运营商>1}在[榆北煤矿]{地点>1}[开通]{基站开通#1}[86座]{数量>1}[5G-A]{制式>1}基站，设备由[中岚通信]{设备商>1}供货。"
      - "地震发生后，[联讯通信]{运营商>1}运来[三座]{数量>1}应急基站，预计今晚在[震中乡镇]{地点>1}[入网运行]{基站开通#1:possible}。"
      - "[Sao Nam]{运营商>1} vừa [phát sóng]{基站开通#1} [150]{数量>1} trạm [4G]{制式>1} tại [Hà Giang]{地点>1} nhằm [xóa vùng lõm]{目的>1} và tặng 2.000 điện thoại."
      - "[Hai]{数量>1} trạm BTS dùng thiết bị [Korvia]{设备商>1} trên [đảo Hòn Chuối]{地点>1} được [đưa vào hoạt động]{基站开通#1} sau khi bão tan."
  报刊停刊:
    description: 报纸或杂志停止出版，或者不再出纸质版。
    roles:
      刊物: 不再出版的报纸或杂志
      出版方: 它的所有者
      原因: 为什么不再出版
      时间: 从何时起
    examples:
      - "[The Wexcombe Gazette]{刊物>1} [ceased publication]{报刊停刊#1} on [31 March]{时间>1} because of [newsprint costs]{原因>1}, and owner [Tolland Media]{出版方>1} laid off 22 staff."
      - "[Harlow Press]{出版方>1} denied that [Modern Angler]{刊物>1} would [fold]{报刊停刊#1:negated}, saying subscriptions had risen."
      - "受[广告收入下滑]{原因>1}影响，[江城报业集团]{出版方>1}旗下[《江城晨报》]{刊物>1}自[1月1日]{时间>1}起[休刊]{报刊停刊#1}，采编人员转入新媒体中心。"
      - "主编辞职后，[《电脑之友》]{刊物>1}或于[明年]{时间>1}[告别纸质版]{报刊停刊#1:possible}。"
      - "[Tuần báo Hoa Nắng]{刊物>1} [ngừng xuất bản]{报刊停刊#1} từ [tháng 7]{时间>1} do [thiếu kinh phí]{原因>1} và hoàn tiền cho bạn đọc."
      - "[Hội Cơ khí]{出版方>1} họp bàn việc có thể [dừng bản in]{报刊停刊#1:possible} của [tạp chí Máy và Đời sống]{刊物>1}."
  Channel-Blackout:
    description: 因转播费或合约纠纷，电视频道被从有线、卫星或网络电视平台撤下。
    roles:
      Platform: 不再传送频道的平台
      Channel: 被撤下的频道
      Households: 受影响的用户数量
      Dispute: 争议的内容
      Start: 开始的时间
    examples:
      - "[Arena One and Arena Two]{Channel>1} [went dark]{Channel-Blackout#1} for [4.3 million homes]{Households>1} on [SkyReach]{Platform>1} at [midnight]{Start>1} as talks over [retransmission fees]{Dispute>1} collapsed."
      - "A last-minute deal means there will be no [carriage blackout]{Channel-Blackout#1:negated} of [Kidzone]{Channel>1} on [Metro Cable]{Platform>1}."
      - "因[落地费分成]{Dispute>1}谈不拢，[南湾有线]{Platform>1}[1日]{Start>1}起[停止传送]{Channel-Blackout#1}[三个体育频道]{Channel>1}，[90万户]{Households>1}受到影响，主管部门已约谈双方。"
      - "[凯声宽频]{Platform>1}致函用户称，[寰宇电影台]{Channel>1}可能于[下月]{Start>1}被[断讯下架]{Channel-Blackout#1:possible}。"
      - "[Truyền hình cáp Phương Nam]{Platform>1} [cắt sóng]{Channel-Blackout#1} [14 kênh nước ngoài]{Channel>1} từ [1/4]{Start>1} vì bất đồng về [phí bản quyền]{Dispute>1}, khiến nhiều khách khiếu nại."
      - "[Khoảng 600.000 hộ]{Households>1} lỡ trận chung kết khi [kênh Arena]{Channel>1} bị [gỡ khỏi hệ thống]{Channel-Blackout#1} của [NetTV]{Platform>1}."
  Tái_bản:
    description: Một cuốn sách đã phát hành được in thêm hoặc in lại.
    roles:
      nhà_xuất_bản: đơn vị cho in
      sách: tác phẩm được in lại
      số_bản: số lượng in
      phiên_bản: lần in hoặc ấn bản thứ mấy
      thời_gian: khi nào
    examples:
      - "[Harlow Press]{nhà_xuất_bản>1} [went back to press]{Tái_bản#1} on [Friday]{thời_gian>1} for [60,000 copies]{số_bản>1} of [The Tin Orchard]{sách>1} after the novel won a national prize."
      - "[The second edition]{phiên_bản>1} of [Marlow's Bird Atlas]{sách>1} will not be [reprinted]{Tái_bản#1:negated}, as the plates were lost in a fire."
      - "[《河西旧事》]{sách>1}上市三天售罄，[青禾出版社]{nhà_xuất_bản>1}[本周]{thời_gian>1}[紧急加印]{Tái_bản#1}[5万册]{số_bản>1}。"
      - "作者去世后，[文澜书局]{nhà_xuất_bản>1}考虑[再版]{Tái_bản#1:possible}[《山居笔谈》]{sách>1}的[1987年修订本]{phiên_bản>1}。"
      - "[Nhà sách Lam Giang]{nhà_xuất_bản>1} [tái bản]{Tái_bản#1} [Mùa Gió Chướng Cũ]{sách>1} [lần thứ 12]{phiên_bản>1} với [8.000 cuốn]{số_bản>1} và tổ chức ký tặng tại Huế."
      - "[Tháng trước]{thời_gian>1}, [tập thơ Bến Vắng]{sách>1} được [in nối bản]{Tái_bản#1} [3.000 bản]{số_bản>1} dù giá giấy tăng."
  Gỡ_nội_dung:
    description: Nền tảng trực tuyến xóa bài đăng, video hoặc quảng cáo vì vi phạm quy định hay theo yêu cầu.
    roles:
      nền_tảng: bên xóa
      nội_dung: thứ bị xóa
      số_lượng: bao nhiêu mục
      lý_do: vi phạm điều gì
      bên_yêu_cầu: ai đề nghị xóa
      cách_thức: công cụ dùng để phát hiện
    examples:
      - "[Clipper]{nền_tảng>1} [took down]{Gỡ_nội_dung#1} [1.4 million]{số_lượng>1} [videos]{nội_dung>1} for [promoting unlicensed medicines]{lý_do>1}, using [an audio classifier]{cách_thức>1} it introduced in May."
      - "[Chirp]{nền_tảng>1} was fined €2 million for failing to [remove]{Gỡ_nội_dung#1:negated} [the posts]{nội_dung>1} at the request of [the election commission]{bên_yêu_cầu>1}."
      - "[快映平台]{nền_tảng>1}通过[人工复核]{cách_thức>1}[清理下架]{Gỡ_nội_dung#1}涉及[虚假灾情]{lý_do>1}的[短视频]{nội_dung>1}[3.2万条]{số_lượng>1}，并向警方移交线索。"
      - "应[消费者协会]{bên_yêu_cầu>1}要求，[知问社区]{nền_tảng>1}[删除]{Gỡ_nội_dung#1}了[相关广告]{nội_dung>1}，商家已提出申诉。"
      - "Theo đề nghị của [Cục Phát thanh]{bên_yêu_cầu>1}, [Clipper]{nền_tảng>1} đã [gỡ bỏ]{Gỡ_nội_dung#1} [2.700]{số_lượng>1} [clip]{nội_dung>1} vì [quảng cáo sai sự thật]{lý_do>1} và mở văn phòng tại Hà Nội."
      - "[Bài đăng của nam ca sĩ]{nội_dung>1} có thể bị [Chirp]{nền_tảng>1} [xóa]{Gỡ_nội_dung#1:possible} do [ngôn từ thù ghét]{lý_do>1}, luật sư của anh cho biết."
  Audience.Survey:
    description: Một tổ chức hỏi ý kiến nhiều người để đo dư luận hoặc thói quen xem, nghe, đọc.
    roles:
      pollster: bên đi hỏi
      respondents: những người được hỏi
      subject: vấn đề được hỏi
      method: hình thức hỏi
      period: thời gian thực hiện
    examples:
      - "[Marlin Research]{pollster>1} [polled]{Audience.Survey#1} [2,014 adults]{respondents>1} by [random-digit dialling]{method>1} on [3-7 May]{period>1} about [the licence fee]{subject>1}, which rose in April."
      - "[The broadcaster]{pollster>1} moved the bulletin to 11pm without [canvassing]{Audience.Survey#1:negated} [listeners]{respondents>1}."
      - "[视野数据]{pollster>1}于[今年3月]{period>1}以[入户面访]{method>1}形式对[6000户家庭]{respondents>1}的[收视习惯]{subject>1}进行[抽样调查]{Audience.Survey#1}，报告昨日发布。"
      - "改版引发争议后，[该报]{pollster>1}打算就[付费阅读]{subject>1}向[订户]{respondents>1}做一次[问卷调查]{Audience.Survey#1:possible}。"
      - "[Công ty Tâm Việt]{pollster>1} [khảo sát]{Audience.Survey#1} [trực tuyến]{method>1} [1.500 bạn trẻ]{respondents>1} về [thói quen nghe podcast]{subject>1} trong [quý II]{period>1}."
      - "Sau cuộc [thăm dò ý kiến]{Audience.Survey#1} [khán giả]{respondents>1} qua [tin nhắn]{method>1}, [đài Sen Vàng]{pollster>1} đã thay người dẫn chương trình."
