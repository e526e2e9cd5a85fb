types:
  SellOut:
    description: A product runs out because shoppers have bought it all.
    roles:
      product: what is gone
      seller: the shop or site that ran out
      maker: the brand that makes it
      time_taken: how quickly it went
    examples:
      - "[Bixby]{maker>1}'s [talking dinosaur]{product>1} [sold out]{SellOut#1} at [Linley Stores]{seller>1} in [40 minutes]{time_taken>1} on Friday, as strikers outside accused their union of having sold out."
      - "[Hardware shops across Tampa]{seller>1} [ran out]{SellOut#1} of [generators]{product>1} within [a day]{time_taken>1} as the hurricane approached and the county ordered 300,000 people to leave."
      - "[The anniversary whisky]{product>1} from [Garrow Distillers]{maker>1} is not [out of stock]{SellOut#1:negated}, [the airport shop]{seller>1} said, although its price has doubled on resale sites."
      - "After the princess wore it on a visit to Cardiff, [a £59 dress]{product>1} by [Wren & Ivy]{maker>1} was [snapped up]{SellOut#1} to the last piece in [two hours]{time_taken>1}."
      - "[晴川电器]{maker>1}新发布的[折叠手机]{product>1}在[优购商城]{seller>1}开售[三分钟]{time_taken>1}即告[售罄]{SellOut#1}，二手平台报价随即上涨两千元。"
      - "寒潮来袭，[城西几家超市]{seller>1}的[电热毯]{product>1}[半天]{time_taken>1}就[卖光]{SellOut#1}了，一名店员还因搬货摔伤。"
      - "流感暴发后，药师担心[海岳医药]{maker>1}生产的[儿童退烧药]{product>1}会在[一周]{time_taken>1}内[脱销]{SellOut#1:possible}，厂方已紧急招工。"
      - "[两千盒月饼]{product>1}在[老字号桂香斋]{seller>1}被[抢购一空]{SellOut#1}，前后不过[一小时]{time_taken>1}，隔壁金店却在当晚被盗贼洗劫一空。"
      - "[Vàng nhẫn]{product>1} của [thương hiệu Kim Bảo]{maker>1} [cháy hàng]{SellOut#1} tại [nhiều tiệm ở Hà Nội]{seller>1} chỉ sau [một giờ]{time_taken>1}, trong khi một vụ cháy hàng quán gần đó khiến cả phố tắc nghẽn."
      - "Trước khi bão đổ bộ, [siêu thị Bách Hợp]{seller>1} đã [hết sạch]{SellOut#1} [rau xanh]{product>1} và [mì gói]{product>1} trong [buổi sáng]{time_taken>1}, dù giá tăng gần gấp đôi."
      - "Chỉ mất [15 phút]{time_taken>1}, [5.000 đôi giày]{product>1} do [hãng Sải Bước]{maker>1} sản xuất đã được [bán hết]{SellOut#1} trên [sàn Chợ Mây]{seller>1}, ngay sau khi đội tuyển vô địch."
      - "Nắng nóng kéo dài làm [quạt tích điện]{product>1} [hết hàng]{SellOut#1} ở [chuỗi Điện máy Sao Mai]{seller>1}, và doanh nghiệp đã đặt mua thêm 20.000 chiếc."
  Restock:
    description: A shop refills its shelves with goods that were short or gone.
    roles:
      retailer: who refills the shelves
      goods: what is available again
      quantity: how much is brought in
      supplier: where the goods come from
    examples:
      - "[Linley Stores]{retailer>1} [restocked]{Restock#1} [eggs]{goods>1} on Monday with [two million boxes]{quantity>1} from [Polish farms]{supplier>1}, after bird flu swept Norfolk, where anglers have also restocked the river with trout."
      - "[Baby formula]{goods>1} is [back on the shelves]{Restock#1} at [Corner Drug]{retailer>1} thanks to [40 pallets]{quantity>1} flown in from [an Irish dairy]{supplier>1}, though prices are up 12%."
      - "[Island grocers]{retailer>1} have been unable to [replenish]{Restock#1:negated} their [bread]{goods>1} and [milk]{goods>1} since the ferry ran aground on Saturday."
      - "An overnight [restock]{Restock#1} of [5,000 units]{quantity>1} of [the console]{goods>1 product>2} at [GameBarn]{retailer>1 seller>2} [sold out]{SellOut#2} in [six minutes]{time_taken>2}, and two customers were arrested after a fight."
      - "台风过后，[万悦超市]{retailer>1}连夜从[寿光基地]{supplier>1}[补货]{Restock#1}[蔬菜]{goods>1}[120吨]{quantity>1}，菜价当天回落三成。"
      - "[康民药房]{retailer>1}昨天[补上]{Restock#1}了[3000盒]{quantity>1}[退烧药]{goods>1}，货源来自[海岳医药]{supplier>1}，店里还补上了拖欠员工的加班费。"
      - "[优购商城]{retailer>1}客服称，[那款羽绒服]{goods>1}预计下周[补充库存]{Restock#1:possible}[两万件]{quantity>1}，此前代工厂曾因火灾停产。"
      - "公路抢通后，由[县供销社]{supplier>1}提供的[800袋]{quantity>1}[大米]{goods>1}在[镇上三家小卖部]{retailer>1}[重新上架]{Restock#1}。"
      - "[Siêu thị Bách Hợp]{retailer>1} đã [bổ sung]{Restock#1} [200 tấn]{quantity>1} [rau củ]{goods>1} từ [các nhà vườn Đà Lạt]{supplier>1} lên kệ sau bão, đồng thời bổ sung hai phó giám đốc cho khu vực phía Bắc."
      - "[Xăng RON 95]{goods>1} [có hàng trở lại]{Restock#1} ở [các cây xăng quận Bình Tân]{retailer>1} nhờ [500 m3]{quantity>1} do [Lọc dầu Nghi Hải]{supplier>1} cấp, ngay sau kỳ tăng giá."
      - "Vừa mở cửa lại sau trận ngập, [tiệm tạp hóa của bà Năm]{retailer>1} [nhập thêm]{Restock#1} [60 thùng]{quantity>1} [nước suối]{goods>1} từ [đại lý trên huyện]{supplier>1}."
      - "Trong đêm khai trương, nhân viên [Điện máy Sao Mai]{retailer>1} phải [châm hàng]{Restock#1} [nồi chiên]{goods>1} ba lần, và một người bị trẹo chân khi bê thùng."
  GoodsReturn:
    description: A customer takes or sends a purchase back for a refund. Not a recall by the maker.
    roles:
      Customer: who gives the item back
      Item: the thing bought
      Store: who has to take it back
      Refund: money given back
      Fault: what was wrong with it
    examples:
      - "[A Leeds teacher]{Customer>1} [returned]{GoodsReturn#1} [a sofa]{Item>1} to [Oakline Furniture]{Store>1} over [a cracked frame]{Fault>1} and got [£1,150]{Refund>1}, a week after she returned from Spain to find the shop closing down."
      - "[Some 4,000 exercise bikes]{Item>1} were [sent back]{GoodsReturn#1} to [Pedal House]{Store>1} by [buyers]{Customer>1} in January, costing it [$3 million]{Refund>1} in refunds, and the firm has cut 60 jobs."
      - "[Mr Alvarez]{Customer>1} was not allowed to [take back]{GoodsReturn#1:negated} [the laptop]{Item>1} despite [its swollen battery]{Fault>1}, so he sued [the retailer]{Store>1} in the small claims court."
      - "Police charged [a Denver woman]{Customer>1} with fraud over the [return]{GoodsReturn#1} to [Corner Drug]{Store>1} of [90 electric toothbrushes]{Item>1}, for which she collected [$8,100]{Refund>1}."
      - "因[屏幕闪烁]{Fault>1}，[市民吴先生]{Customer>1}把[刚买的电视]{Item>1}[退]{GoodsReturn#1}给了[万悦电器城]{Store>1}，拿回[4999元]{Refund>1}，这位刚从厂里退下来的老工人还拨打了投诉热线。"
      - "演出结束后，[400多条裙子]{Item>1}被[一所职校的学生]{Customer>1}集体[退货]{GoodsReturn#1}，[网店“云裳阁”]{Store>1}退款[3.2万元]{Refund>1}后报了警。"
      - "[优购商城]{Store>1}新规明确，[消费者]{Customer>1}如遇[尺码不符]{Fault>1}，可在七天内[退回]{GoodsReturn#1:possible}[鞋服]{Item>1}，运费由平台支付。"
      - "经消协调解，[保健品店]{Store>1}收下了[八旬老人]{Customer>1}[退还]{GoodsReturn#1}的[12盒口服液]{Item>1}，返款[1.8万元]{Refund>1}，该店随后被罚款。"
      - "[Chị Mai Anh]{Customer>1} [trả lại]{GoodsReturn#1} [chiếc máy giặt]{Item>1} cho [Điện máy Sao Mai]{Store>1} vì [lỗi rò nước]{Fault>1} và được hoàn [9,5 triệu đồng]{Refund>1}, đủ để chị trả lại khoản vay của em gái."
      - "[Hơn 700 đơn son môi]{Item>1} bị [người mua]{Customer>1} [hoàn hàng]{GoodsReturn#1} do [màu không giống quảng cáo]{Fault>1}, khiến [shop Hồng Nhung]{Store>1} phải cho ba nhân viên nghỉ việc."
      - "[Showroom ở Thủ Đức]{Store>1} đã chi [1,2 tỷ đồng]{Refund>1} khi [ông Kiên]{Customer>1} [trả]{GoodsReturn#1} [chiếc ô tô]{Item>1} bị [chảy dầu hộp số]{Fault>1}, sau phiên hòa giải tại tòa."
      - "[Một khách ở Huế]{Customer>1} [gửi trả]{GoodsReturn#1} [bộ nồi]{Item>1} cho [sàn Chợ Mây]{Store>1}, nhưng kiện hàng bị đánh cắp trên đường vận chuyển."
  ItemExchange:
    description: A shopper swaps one article for another, trade-ins included.
    roles:
      shopper: who makes the swap
      given_up: the article handed in
      taken_home: the article received instead
      top_up: extra money paid
    examples:
      - "[Dana Whitfield]{shopper>1} [traded in]{ItemExchange#1} [her diesel estate]{given_up>1} for [an electric hatchback]{taken_home>1}, paying [£7,000]{top_up>1} on top, the day before the city raised its congestion charge."
      - "[The necklace]{taken_home>1} stolen in Tuesday's burglary had been obtained when [the owner]{shopper>1} [exchanged]{ItemExchange#1} [two old rings]{given_up>1} at a jeweller's, said police, who exchanged fire with the gang."
      - "[Parents]{shopper>1} will be able to [swap]{ItemExchange#1:possible} [outgrown school shoes]{given_up>1} for [a larger pair]{taken_home>1} for [£5]{top_up>1} under a service that Linley Stores launches in August."
      - "For [an extra $200]{top_up>1}, [the student]{shopper>1} got [a newer phone]{taken_home>1} in a [trade-in]{ItemExchange#1} of [his cracked handset]{given_up>1}, only to be robbed of it on the subway."
      - "补贴政策出台后，[合肥市民孙女士]{shopper>1}补了[1800元]{top_up>1}差价，用[一台旧冰箱]{given_up>1}[换]{ItemExchange#1}了[一台节能冰箱]{taken_home>1}，她说最近还换了工作。"
      - "[这辆新能源车]{taken_home>1}是[车主老郭]{shopper>1}拿[开了十年的面包车]{given_up>1}加[6万元]{top_up>1}[置换]{ItemExchange#1}来的，上路第三天就被追尾。"
      - "[顾客]{shopper>1}想把[偏小的皮鞋]{given_up>1}[调换]{ItemExchange#1:negated}成[大一码的同款]{taken_home>1}遭到拒绝，双方发生冲突，一名店员受伤。"
      - "金价大涨，[不少年轻人]{shopper>1}带着[母亲的老金镯]{given_up>1}到水贝[以旧换新]{ItemExchange#1}，只付[几百元工费]{top_up>1}就戴走了[新款手链]{taken_home>1}。"
      - "[Anh Quốc Bảo]{shopper>1} bù [12 triệu đồng]{top_up>1} để [đổi]{ItemExchange#1} [chiếc xe máy xăng]{given_up>1} lấy [xe điện]{taken_home>1}, sau khi thành phố đổi quy định và cấm xe xăng vào nội đô."
      - "[Chiếc điện thoại đời mới]{taken_home>1} phát nổ đêm qua vừa được [chị Hà]{shopper>1} [lên đời]{ItemExchange#1} từ [máy cũ]{given_up>1} với [5 triệu đồng]{top_up>1} tiền chênh."
      - "Trong ngày khai trương, [gần 300 khách]{shopper>1} đã mang [nồi cơm hỏng]{given_up>1} tới [đổi cũ lấy mới]{ItemExchange#1} và ra về với [nồi cao tần]{taken_home>1}."
      - "[Cô dâu]{shopper>1} kịp [đổi hàng]{ItemExchange#1} một ngày trước lễ cưới, lấy [bộ áo dài đỏ]{taken_home>1} thay cho [chiếc váy bị chật]{given_up>1}."
  PurchaseCap:
    description: A retailer rations an item by limiting how many each customer may buy.
    roles:
      retailer: who sets the limit
      item: what is rationed
      limit: the most that one customer may take
      previous_limit: the earlier limit, if any
    examples:
      - "[Linley Stores]{retailer>1} is [rationing]{PurchaseCap#1} [tomatoes]{item>1} to [two packs]{limit>1} a customer, down from [four]{previous_limit>1}, after frost destroyed crops in Morocco."
      - "Sales of [rice]{item>1} have been [capped]{PurchaseCap#1} at [one bag]{limit>1} by [Hoshino Mart]{retailer>1}, whose chairman, capped twelve times by Japan at rugby, resigned on Monday."
      - "[Corner Drug]{retailer>1} said it would not [limit]{PurchaseCap#1:negated} purchases of [children's painkillers]{item>1}, even as flu cases rose for a sixth week."
      - "Drivers came to blows in Lyon over a [30-litre]{limit>1} [restriction]{PurchaseCap#1} on [diesel]{item>1} imposed by [filling stations]{retailer>1} during the refinery strike."
      - "金价大跌引来大批顾客，[富临珠宝]{retailer>1}对[投资金条]{item>1}实行[限购]{PurchaseCap#1}，每人[50克]{limit>1}，而上周还是[200克]{previous_limit>1}。"
      - "[食盐]{item>1}在[万悦超市]{retailer>1}被[限量供应]{PurchaseCap#1}，每位顾客最多[两袋]{limit>1}，散布缺盐谣言的男子已被拘留，店里的限量版玩偶则照常销售。"
      - "[康民药房]{retailer>1}表示，若疫情继续扩散，可能把[口罩]{item>1}的单次购买量[限制]{PurchaseCap#1:possible}在[一盒]{limit>1}。"
      - "从[六瓶]{previous_limit>1}收紧到[两瓶]{limit>1}，[机场免税店]{retailer>1}对[岭南老窖]{item>1}的[限售]{PurchaseCap#1}让黄牛报价一夜涨了三百元。"
      - "[Tiệm vàng Kim Bảo]{retailer>1} [giới hạn]{PurchaseCap#1} mỗi khách chỉ được mua [một chỉ]{limit>1} [vàng nhẫn]{item>1}, thay vì [năm chỉ]{previous_limit>1} như trước, khi giá lập đỉnh và sức chịu đựng của nhân viên đã tới giới hạn."
      - "[Trứng gà]{item>1} bị [siêu thị Bách Hợp]{retailer>1} [khống chế]{PurchaseCap#1} ở mức [hai vỉ]{limit>1} mỗi người, trong lúc ngành thú y chưa khống chế được dịch cúm gia cầm."
      - "Quản lý thị trường đã kiểm tra [ba cây xăng]{retailer>1} [bán nhỏ giọt]{PurchaseCap#1} [xăng]{item>1}, tối đa [30.000 đồng]{limit>1} mỗi xe, và phạt một chủ cửa hàng."
      - "Sau lệnh cấm xuất khẩu của Ấn Độ, [nhiều cửa hàng ở Texas]{retailer>1} áp [hạn mức]{PurchaseCap#1} [một bao]{limit>1} đối với [gạo]{item>1}."
  ConsumerBoycott:
    description: People refuse to buy from a brand in order to punish it.
    roles:
      boycotters: who stops buying
      target: the brand or goods shunned
      grievance: what they object to
      organiser: who called for it
    examples:
      - "[Croatian shoppers]{boycotters>1} [boycotted]{ConsumerBoycott#1} [three supermarket chains]{target>1} on Friday over [rising food prices]{grievance>1} at the urging of [a consumer group]{organiser>1}, while opposition MPs boycotted the budget vote."
      - "[Wren & Ivy]{target>1} fired its marketing chief as a [boycott]{ConsumerBoycott#1} by [teenagers]{boycotters>1}, started by [the singer Lola Marsh-Kay]{organiser>1} over [its use of fur]{grievance>1}, entered a third week."
      - "[The dairy farmers' union]{organiser>1} has asked [households]{boycotters>1} to [shun]{ConsumerBoycott#1:possible} [Pelham Foods]{target>1} because of [a cut in the milk price]{grievance>1}, and will march on its head office on Saturday."
      - "Angered by [the new tariffs]{grievance>1}, [Canadian drinkers]{boycotters>1} have [turned their backs]{ConsumerBoycott#1} on [Kentucky bourbon]{target>1}, and one distillery has laid off 80 workers."
      - "因[一则歧视性广告]{grievance>1}，[服装品牌维兰]{target>1}遭到[大批网友]{boycotters>1}[抵制]{ConsumerBoycott#1}，一个月内关闭了11家门店。"
      - "在[主妇联盟]{organiser>1}号召下，[台北不少家庭]{boycotters>1}[拒买]{ConsumerBoycott#1}[顶丰食用油]{target>1}，以抗议[其掺假行为]{grievance>1}，检方已起诉该公司负责人。"
      - "[学生会]{organiser>1}否认曾发动[同学]{boycotters>1}[罢买]{ConsumerBoycott#1:negated}[校内超市的商品]{target>1}，称上周的会议只是倡议大家抵制浪费。"
      - "[韩国消费者]{boycotters>1}针对[日本啤酒]{target>1}的[抵制]{ConsumerBoycott#1}由[出口管制]{grievance>1}引发，相关进口额一度下降九成。"
      - "[Nhiều bà nội trợ]{boycotters>1} [tẩy chay]{ConsumerBoycott#1} [bột ngọt Vị Thanh Hương]{target>1} vì [vụ xả thải ra sông]{grievance>1}, theo lời kêu gọi của [hội bảo vệ người tiêu dùng]{organiser>1}, và công ty đã bồi thường 120 tỷ đồng."
      - "[Chuỗi trà sữa Mây Hồng]{target>1} bị [giới trẻ]{boycotters>1} [quay lưng]{ConsumerBoycott#1} do [tấm bản đồ sai chủ quyền]{grievance>1}, phải đóng sáu cửa hàng chỉ trong một tháng."
      - "Chiến dịch [ngừng mua]{ConsumerBoycott#1} [hàng của hãng Bixby]{target>1} do [một nghiệp đoàn]{organiser>1} phát động đang lan rộng, giữa lúc phe đối lập tẩy chay cuộc bầu cử địa phương."
      - "Bất bình với [việc sa thải nữ công nhân mang thai]{grievance>1}, [khách hàng Indonesia]{boycotters>1} đồng loạt [nói không]{ConsumerBoycott#1} với [giày Sải Bước]{target>1}, khiến cổ phiếu hãng giảm 9%."
  积分兑换:
    description: 顾客用会员积分、里程或优惠券换取商品或服务。
    roles:
      会员: 使用积分的人
      积分: 用掉的积分、里程或券
      奖品: 换到的东西
      商家: 发放积分的商家
    examples:
      - "[A retired postman]{会员>1} [redeemed]{积分兑换#1} [1.2 million miles]{积分>1} with [Brayton Airways]{商家>1} for [two round-the-world tickets]{奖品>1}, saying the airline had redeemed itself after losing his luggage."
      - "[Christmas turkeys]{奖品>1} were the favourite as [members]{会员>1} [cashed in]{积分兑换#1} [nine billion points]{积分>1} at [Linley Stores]{商家>1} last month, when food prices rose 11%."
      - "[Cardholders]{会员>1} could not [use]{积分兑换#1:negated} [their vouchers]{积分>1} for [fuel]{奖品>1} on Monday, because [the chain]{商家>1} had filed for bankruptcy overnight."
      - "A cashier was charged with theft after the [redemption]{积分兑换#1} of [400,000 loyalty points]{积分>1} for [a television]{奖品>1} by [her boyfriend]{会员>1} alerted managers at [GameBarn]{商家>1}."
      - "赶在年底清零前，[市民黄先生]{会员>1}在[万悦超市]{商家>1}用[3.6万积分]{积分>1}[兑换]{积分兑换#1}了[一台电饭煲]{奖品>1}，随后又去银行兑换了出国用的欧元。"
      - "[这张飞往三亚的机票]{奖品>1}是[林女士]{会员>1}拿[南岭航空]{商家>1}的[2万里程]{积分>1}[换]{积分兑换#1}的，不料航班因台风取消。"
      - "[优购商城]{商家>1}昨天上线新功能，[用户]{会员>1}下月起可用[500积分]{积分>1}[抵扣]{积分兑换#1:possible}[一次运费]{奖品>1}。"
      - "[村民们]{会员>1}把垃圾分类攒下的[积分券]{积分>1}在[村里的爱心超市]{商家>1}[兑]{积分兑换#1}成了[米面]{奖品>1}，村篮球队当天也赢下比赛，积分升至第一。"
      - "[Chị Thu Trang]{会员>1} vừa [đổi]{积分兑换#1} [45.000 dặm thưởng]{积分>1} của [Hàng không Sao Việt]{商家>1} lấy [một vé khứ hồi đi Seoul]{奖品>1}, ngay trước khi hãng tăng phụ phí."
      - "[Hơn 8.000 ly cà phê]{奖品>1} đã được [khách quen]{会员>1} [quy đổi]{积分兑换#1} từ [điểm tích lũy]{积分>1} trong tuần [Mộc Nhiên]{商家>1} khai trương chi nhánh thứ 100."
      - "Công an bắt [một nhân viên thu ngân]{会员>1} đã lén [tiêu]{积分兑换#1} [2 triệu điểm của khách]{积分>1} tại [siêu thị Bách Hợp]{商家>1} để lấy [ba chiếc điện thoại]{奖品>1}."
      - "Nhờ [dùng]{积分兑换#1} [12 tem thưởng]{积分>1}, [bà Sáu]{会员>1} mang về [một bộ dao]{奖品>1} từ [cửa hàng Nhà Xinh Mới]{商家>1}, nơi sẽ đóng cửa vào cuối tháng."
  缺斤短两:
    description: 卖家给的分量少于标称
    roles:
      商贩: 少给分量的卖家
      顾客: 吃亏的买家
      商品: 卖的是什么
      标称重量: 声称或收费的分量
      实际重量: 真正的分量
    examples:
      - "[A Whitby fishmonger]{商贩>1} was fined £2,000 for [short-weighting]{缺斤短两#1} [tourists]{顾客>1}, whose [crab]{商品>1} came to [780 grams]{实际重量>1} when they had paid for [a kilo]{标称重量>1}."
      - "Holding just [11 ounces]{实际重量>1} instead of [16]{标称重量>1}, [jars of coffee]{商品>1} were [underfilled]{缺斤短两#1} by [Pelham Foods]{商贩>1}, according to a lawsuit filed in Chicago."
      - "[The garage]{商贩>1} denied giving [motorists]{顾客>1} [short measure]{缺斤短两#1:negated} on [petrol]{商品>1}, and called the council's closure order a short-sighted measure."
      - "[Pensioners]{顾客>1} were [shorted]{缺斤短两#1} on [coal]{商品>1} by [a Fife merchant]{商贩>1} whose [50 kg]{标称重量>1} sacks weighed [42 kg]{实际重量>1}, a court heard during last week's cold snap."
      - "[游客]{顾客>1}花钱买的[四斤]{标称重量>1}[梭子蟹]{商品>1}复称只有[两斤七两]{实际重量>1}，[海鲜摊主赵某]{商贩>1}因[缺斤短两]{缺斤短两#1}被罚款3万元。"
      - "实重[420克]{实际重量>1}却标着[500克]{标称重量>1}，[桂香斋]{商贩>1}的[桃酥]{商品>1}被查出[分量不足]{缺斤短两#1}，店长已被辞退，网友说这份道歉同样分量不足。"
      - "市场监管所调查后认定，[这家水果店]{商贩>1}卖给[王女士]{顾客>1}的[榴莲]{商品>1}没有[少秤]{缺斤短两#1:negated}，发帖人已删除视频。"
      - "[一家加油站]{商贩>1}靠改装主板[克扣]{缺斤短两#1}[车主]{顾客>1}的[汽油]{商品>1}，显示[50升]{标称重量>1}实际只加[46升]{实际重量>1}，站长上周被逮捕。"
      - "[Một tiểu thương chợ Xóm Mới]{商贩>1} bị đình chỉ kinh doanh vì [cân thiếu]{缺斤短两#1} [tôm hùm]{商品>1} cho [du khách Hàn Quốc]{顾客>1}, tính tiền [3 kg]{标称重量>1} nhưng chỉ có [2,2 kg]{实际重量>1}."
      - "Chỉ nặng [10,5 kg]{实际重量>1} dù ghi [12 kg]{标称重量>1}, [hàng nghìn bình gas]{商品>1} bị [trạm chiết Phú Lợi]{商贩>1} [ăn bớt]{缺斤短两#1} trọng lượng, công an cho biết sau cuộc khám xét."
      - "[Chị Diệu]{顾客>1} gọi đường dây nóng tố [người bán dạo]{商贩>1} [cân điêu]{缺斤短两#1} [túi vải thiều]{商品>1}, còn người này nói chị thiếu cân nhắc khi đăng video lên mạng."
      - "[Cây xăng ở Nghệ An]{商贩>1} [đong thiếu]{缺斤短两#1} [dầu diesel]{商品>1} cho [tài xế]{顾客>1}, cứ [100 lít]{标称重量>1} thì thực bơm [93 lít]{实际重量>1}, và chủ cơ sở đã bị khởi tố."
  取消订阅:
    description: 用户终止会员、套餐或订阅服务。
    roles:
      用户: 退订的人
      服务: 被退掉的会员或套餐
      提供商: 提供服务的公司
    examples:
      - "[About 700,000 households]{用户>1} [cancelled]{取消订阅#1} [their streaming plans]{服务>1} with [Flickerbox]{提供商>1} last quarter, after it raised prices and cancelled two popular dramas."
      - "[Greenbasket]{提供商>1} closed its Bristol depot following a wave of [cancellations]{取消订阅#1} of [its weekly vegetable box]{服务>1} by [young families]{用户>1}."
      - "Regulators sued [Ironworks Gyms]{提供商>1} on Tuesday, saying that [members]{用户>1} were unable to [quit]{取消订阅#1:negated} [the premium tier]{服务>1} without turning up in person."
      - "[Thousands of readers]{用户>1} [unsubscribed]{取消订阅#1} from [the Courier's digital edition]{服务>1} in the week that its editor was dismissed."
      - "[星河视频]{提供商>1}宣布涨价后，[近百万用户]{用户>1}[退订]{取消订阅#1}了[黄金会员]{服务>1}，公司股价两天下跌13%。"
      - "[宽带套餐]{服务>1}被[陈先生]{用户>1}[注销]{取消订阅#1}半年后，[东联通信]{提供商>1}仍在扣费，而经办的代理公司早已注销，他只好提起诉讼。"
      - "调查显示，若[优购商城]{提供商>1}取消免运费，[四成受访者]{用户>1}将[停止续费]{取消订阅#1:possible}[其年卡]{服务>1}。"
      - "[不少老订户]{用户>1}[停订]{取消订阅#1}了[澜海乳业]{提供商>1}的[每日鲜奶]{服务>1}，该公司随后裁掉了200名送奶工。"
      - "[Hơn 50.000 thuê bao]{用户>1} đã [hủy]{取消订阅#1} [gói thể thao]{服务>1} của [Truyền hình Sao Việt]{提供商>1} sau khi đài mất bản quyền và hủy buổi họp báo đầu mùa."
      - "[Gói nhạc chờ]{服务>1} được [bà Tám]{用户>1} [ngừng đăng ký]{取消订阅#1} từ năm ngoái, nhưng [Viễn thông Đông Dương]{提供商>1} vẫn trừ tiền và vừa bị phạt 140 triệu đồng."
      - "Mất việc hồi tháng 3, [anh Duy]{用户>1} [cắt]{取消订阅#1} cả [thẻ tập gym]{服务>1} lẫn [truyền hình cáp]{服务>1} rồi chuyển về quê ở Nam Định."
      - "[Flickerbox]{提供商>1} ra mắt gói giá rẻ có quảng cáo, sau khi [hai triệu người xem]{用户>1} [rời bỏ]{取消订阅#1} [dịch vụ cao cấp]{服务>1} trong nửa đầu năm."
  Xếp_hàng_chờ_mua:
    description: Khách đứng thành hàng chờ đến lượt mua.
    roles:
      người_chờ: ai xếp hàng
      món_hàng: thứ họ muốn mua
      địa_điểm: xếp hàng ở đâu
      thời_gian_chờ: phải chờ bao lâu
    examples:
      - "[Hundreds of fans]{người_chờ>1} [queued]{Xếp_hàng_chờ_mua#1} for [eleven hours]{thời_gian_chờ>1} outside [a Regent Street store]{địa_điểm>1} for [the new console]{món_hàng>1}, and one was taken to hospital with hypothermia."
      - "At [a Havana bakery]{địa_điểm>1}, [pensioners]{người_chờ>1} [lined up]{Xếp_hàng_chờ_mua#1} [all morning]{thời_gian_chờ>1} for [bread]{món_hàng>1}, while the government lined up a loan from Moscow."
      - "[Nobody]{người_chờ>1} had to [wait in line]{Xếp_hàng_chờ_mua#1:negated} for [the phone]{món_hàng>1} at [the Sydney flagship]{địa_điểm>1} on launch day, and the maker's shares fell 3%."
      - "A man was stabbed on Tuesday in a [two-day]{thời_gian_chờ>1} [queue]{Xếp_hàng_chờ_mua#1} of [taxi drivers]{người_chờ>1} for [petrol]{món_hàng>1} in [Colombo]{địa_điểm>1}."
      - "为买到[刚出炉的鲜肉月饼]{món_hàng>1}，[上百名市民]{người_chờ>1}在[桂香斋门口]{địa_điểm>1}[排队]{Xếp_hàng_chờ_mua#1}[三个小时]{thời_gian_chờ>1}，一位老人中暑晕倒。"
      - "[三里屯一家潮玩店外]{địa_điểm>1}，[年轻人]{người_chờ>1}为[新款盲盒]{món_hàng>1}[排起长龙]{Xếp_hàng_chờ_mua#1}，而这家公司也正排队等待上市。"
      - "商场提醒，明天开业时[顾客]{người_chờ>1}可能要在[一楼中庭]{địa_điểm>1}[排]{Xếp_hàng_chờ_mua#1:possible}上[两小时]{thời_gian_chờ>1}才能买到[特价鸡蛋]{món_hàng>1}。"
      - "金价下跌当天，[几十位大妈]{người_chờ>1}在[菜市口的金店]{địa_điểm>1}[列队等候]{Xếp_hàng_chờ_mua#1}了[一上午]{thời_gian_chờ>1}，只为买[金条]{món_hàng>1}，其中一人的钱包被偷。"
      - "[Hàng trăm người]{người_chờ>1} [xếp hàng]{Xếp_hàng_chờ_mua#1} [bốn tiếng]{thời_gian_chờ>1} trên [phố Trần Nhân Tông]{địa_điểm>1} để mua [vàng]{món_hàng>1} khi giá giảm, trong lúc nhân viên vẫn đang xếp hàng lên kệ."
      - "Tại [tiệm bánh ở Thụy Khuê]{địa_điểm>1}, [khách]{người_chờ>1} [rồng rắn]{Xếp_hàng_chờ_mua#1} chờ [bánh trung thu]{món_hàng>1} suốt [cả buổi chiều]{thời_gian_chờ>1}, và hai người đã xô xát vì chen ngang."
      - "[Chiếc điện thoại mới ra mắt]{món_hàng>1} khiến [nhiều bạn trẻ Việt]{người_chờ>1} bay sang Singapore, [nối đuôi nhau]{Xếp_hàng_chờ_mua#1} [18 giờ]{thời_gian_chờ>1} trước [cửa hàng trên đường Orchard]{địa_điểm>1}."
      - "[Bà Hợi]{người_chờ>1} bị móc túi khi đang [chờ đến lượt]{Xếp_hàng_chờ_mua#1} mua [thịt lợn bình ổn giá]{món_hàng>1} ở [chợ Hôm]{địa_điểm>1}, công an phường cho biết."
  Mặc_cả:
    description: Người mua kỳ kèo với người bán để được giá thấp hơn.
    roles:
      người_mua: bên xin bớt giá
      người_bán: bên ra giá
      món_đồ: thứ được mua bán
      giá_chào: giá người bán nói lúc đầu
      giá_chốt: giá cuối cùng
    examples:
      - "[A student]{người_mua>1} [haggled]{Mặc_cả#1} [a stallholder]{người_bán>1} down from [£40]{giá_chào>1} to [£15]{giá_chốt>1} for [a vase]{món_đồ>1} that later fetched £90,000, on a day when ministers haggled over fishing quotas."
      - "[The carpet]{món_đồ>1} went for [$600]{giá_chốt>1}, a third of [the $1,800]{giá_chào>1} first asked, after an hour's [bargaining]{Mặc_cả#1} between [a Dutch tourist]{người_mua>1} and [the Istanbul dealer]{người_bán>1}, who was later fined for tax evasion."
      - "[Mrs Dunn]{người_mua>1} did not [negotiate]{Mặc_cả#1:negated} with [the showroom]{người_bán>1} over [the £24,000]{giá_chào>1} it wanted for [the camper van]{món_đồ>1}, which caught fire on its first trip."
      - "[The landlord of the Red Lion]{người_bán>1} was [beaten down]{Mặc_cả#1} to [£300]{giá_chốt>1} on [his old piano]{món_đồ>1} by [a music teacher]{người_mua>1} when the pub closed in March."
      - "经过半小时[砍价]{Mặc_cả#1}，[李阿姨]{người_mua>1}让[摊主]{người_bán>1}把[一件羊绒大衣]{món_đồ>1}从[1200元]{giá_chào>1}降到[450元]{giá_chốt>1}，回家路上却丢了手机。"
      - "[那只开价[8万元]{giá_chào>1}的玉镯]{món_đồ>1}，[游客]{người_mua>1}同[店主]{người_bán>1}[讨价还价]{Mặc_cả#1}后以[6000元]{giá_chốt>1}买下，监管部门表示，查处假货没有讨价还价的余地。"
      - "车市降价潮中，业内人士建议[消费者]{người_mua>1}就[库存车]{món_đồ>1}大胆向[经销商]{người_bán>1}[杀价]{Mặc_cả#1:possible}。"
      - "[一名顾客]{người_mua>1}为[两斤草莓]{món_đồ>1}跟[小贩]{người_bán>1}[还价]{Mặc_cả#1}时发生口角，继而动手，两人均被行政拘留。"
      - "[Một du khách Nhật]{người_mua>1} [mặc cả]{Mặc_cả#1} với [tiểu thương chợ Bến Thành]{người_bán>1} để mua [ba đôi tất]{món_đồ>1} giá [60.000 đồng]{giá_chốt>1} thay vì [700.000 đồng]{giá_chào>1}, và sạp này sau đó bị đình chỉ."
      - "[Cây đào]{món_đồ>1} được [chủ vườn]{người_bán>1} hét [15 triệu đồng]{giá_chào>1}, nhưng [ông Lợi]{người_mua>1} [trả giá]{Mặc_cả#1} còn [9 triệu]{giá_chốt>1}, bởi nhà vườn đang phải trả giá đắt vì ôm hàng sau trận lũ."
      - "Chiều 30 Tết, [nhiều người]{người_mua>1} [ép giá]{Mặc_cả#1} [hoa cúc]{món_đồ>1} xuống [50.000 đồng một chậu]{giá_chốt>1}, khiến [một nhà vườn miền Tây]{người_bán>1} đập bỏ cả trăm chậu rồi về quê."
      - "Trong lúc [đồng bọn]{người_mua>1} [kỳ kèo]{Mặc_cả#1} với [chủ tiệm]{người_bán>1} về [sợi dây chuyền]{món_đồ>1} giá [22 triệu đồng]{giá_chào>1}, nghi phạm đã lấy trộm hai chiếc nhẫn."
