"""What customers write, as English | Chinese. All of it is model-written; none is real.

Every fourth template of a department is kept back for testing.
"""

from examples.text import Text


def pairs(lines: str) -> list[Text]:
    return [Text(*line.split(" | ")) for line in lines.strip().splitlines()]


ITEMS = pairs("""
kettle | 水壶
lamp | 台灯
jacket | 外套
backpack | 背包
keyboard | 键盘
blanket | 毛毯
watch | 手表
tent | 帐篷
""")

DELIVERY = pairs("""
Where is the parcel with my {item}? | 我的{item}包裹到哪里了？
When will my {item} arrive? | 我的{item}什么时候能送到？
Has the {item} been shipped yet? | {item}发货了吗？
When will the parcel with my {item} be shipped? | 装{item}的包裹什么时候发货？
Please send the tracking number for my {item}. | 请把{item}的快递单号发给我。
Can the courier deliver the {item} tomorrow? | 快递明天能把{item}送到吗？
I need to change the delivery address for the {item}. | 我想改一下{item}的收货地址。
Can you deliver the {item} to my office address? | {item}能送到我公司的地址吗？
Tracking shows my {item} is still at the depot. | 物流显示{item}还在中转站。
My {item} has not arrived yet. | 我的{item}还没送到。
How many days does delivery of a {item} take? | {item}配送要几天？
There is no tracking update on my {item} yet. | {item}的物流还没有更新。
Please leave the parcel with the {item} at the door. | {item}的包裹请放在门口。
Is express shipping available for the {item}? | {item}可以发加急快递吗？
Which courier is bringing my {item}? | 我的{item}走的是哪家快递？
Will the {item} arrive by tomorrow? | {item}明天能到吗？
I was out when the {item} came. Can you deliver again? | {item}送来时我不在家，能再送一次吗？
The {item} was shipped last week. Where is it now? | {item}上周就发货了，现在到哪里了？
What time will the driver arrive with the {item}? | 师傅几点把{item}送过来？
I would like a later delivery date for my {item}. | 我想把{item}的配送日期往后推。
The {item} parcel went to my old address. | {item}的包裹寄到我的旧地址了。
How can I track the {item} I ordered? | 我订的{item}怎么查物流？
Do you ship the {item} at weekends? | {item}周末发货吗？
The courier has not come with my {item}. | 快递还没把我的{item}送来。
""")

RETURNS = pairs("""
I would like to return the {item}. | 我想把{item}退了。
Can I get a refund for the {item}? | {item}可以退款吗？
The {item} is the wrong size. Can I exchange it? | {item}尺寸不对，能换货吗？
How do I return this {item} for a refund? | 这个{item}怎么退货退款？
Please send a return label for my {item}. | 请给我一张{item}的退货单。
I changed my mind and want to send the {item} back. | 我改主意了，想把{item}退回去。
I want my money back for the {item}. | {item}的钱请退给我。
Could I exchange the {item} for a bigger size? | {item}能换大一号的吗？
When will the refund for my {item} reach my card? | {item}的退款什么时候到账？
Can I swap the {item} for another colour? | {item}能换个颜色吗？
The {item} is unused. Is it too late to return it? | {item}没用过，现在退还来得及吗？
I sent the {item} back and have had no refund. | {item}已经寄回去了，还没收到退款。
Who pays the postage if I return the {item}? | 退{item}的运费由谁承担？
I bought the wrong {item} and need an exchange. | 我买错了{item}，需要换一个。
Do I need the receipt to get the {item} refunded? | {item}退款需要小票吗？
The {item} was a gift. May I return it? | {item}是别人送的，可以退吗？
The {item} does not suit me, so please take it back. | {item}不合适，请帮我办退货。
Please replace my {item} or refund it. | 请给我的{item}换货或者退款。
What is your returns policy for a {item}? | {item}的退换货规定是什么？
I ordered one {item} too many and want to swap it. | {item}多买了一个，想换成别的。
Can I return an opened {item} in the shop? | 拆了封的{item}能到门店退吗？
I no longer want the {item}. Please refund me. | {item}我不想要了，请退钱。
Is it free to exchange the {item}? | {item}换货免费吗？
The {item} is the wrong colour, so I am sending it back. | {item}颜色不对，我要退回去。
""")

COMPLAINTS = pairs("""
Your staff were rude when I asked about the {item}. | 我咨询{item}时，你们的员工态度很差。
I want to make a complaint about the {item}. | 关于这个{item}，我要投诉。
The quality of this {item} is terrible. | 这个{item}的质量太差了。
Terrible service when I bought my {item}. | 买{item}时的服务太差了。
I am very disappointed with the {item}. | 我对这个{item}非常失望。
Let me speak to a manager about my {item}. | {item}的事，我要找你们经理。
Nobody answers my calls about the {item}. Unacceptable. | 为{item}打电话一直没人接，太过分了。
I wish to complain to your manager about the {item}. | 我要就{item}的事向经理投诉。
The advert for the {item} was misleading. | {item}的广告是骗人的。
Your agent hung up on me over the {item}. Awful service. | 问{item}时客服直接挂电话，服务真糟糕。
I am angry that you ignored my emails about the {item}. | {item}的邮件你们不理不睬，我很生气。
The agent who sold me the {item} was rude. | 卖{item}给我的客服态度恶劣。
This is the worst {item} I have ever bought. | 这是我买过最差的{item}。
I expect an apology for the trouble with my {item}. | {item}惹了这么多麻烦，你们必须道歉。
The service over my {item} has been a disgrace. | {item}这件事上，你们的服务太不像话。
Such poor quality in a {item} is unacceptable. | {item}质量这么糟糕，太过分了。
I will complain to the regulator about this {item}. | 我要向消协投诉这个{item}。
Your staff lied to me about the {item}. | 你们的员工在{item}的事上骗了我。
Poor {item}, poor attitude. Never again. | {item}差，态度也差，再也不来了。
I am angry and disappointed about my {item}. | 这个{item}让我又生气又失望。
I was kept on hold for an hour about the {item}. Awful. | 为{item}让我干等了一小时，太气人了。
I am unhappy with how you handled my {item}. | 你们对{item}的处理让我很不满。
A rude reply about my {item} deserves a complaint. | 问{item}却被恶语相向，必须投诉。
Your staff ignored me when I asked about a {item}. | 我问{item}，你们的员工理都不理。
""")

# Any department's message may end like this, so these words are no guide.
ENDINGS = [
    Text("", ""),
    *pairs("""
Please reply soon. | 请尽快回复。
Can you help? | 能帮忙看看吗？
I ordered it online. | 我是在网上下的单。
"""),
]
