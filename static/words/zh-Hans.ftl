### Simplified Chinese. Made by a language model, and not yet read by a native speaker.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

language-name = 简体中文
language-direction = ltr
language = 语言
parlour = Parlour
page-title = { $title } · Parlour
page-loading = 正在布置桌子…
page-still-loading = 请稍等，游戏还在加载…
mute = 静音
saw-title = 石头、剪刀、布、锯子
saw-short-title = 锯子
home-title = 首页
evening-title = 游戏夜
standings-title = 战绩榜
spock-title = 蜥蜴史波克
tictactoe-title = 井字棋
four-title = 四子棋
arena-title = 竞技场
billiards-title = 台球
saved-title = 存档
saw-tagline = 两个人，一台电脑，三个回合。
saw-first-name = 第一位玩家叫什么名字？
name-rule = { $min }到{ $max }个字符。
name-tap = 点选玩家
continue = 继续
guest = 访客

failure = Parlour无法运行
failure-reload = 刷新
failure-download = 游戏下载失败。请检查网络，然后刷新。
failure-file = 浏览器不能直接从文件运行它。请运行 scripts/serve，或把此文件夹放到网页服务器上。
failure-no-wasm = 游戏需要WebAssembly，但此浏览器不支持或已将其关闭（例如开启了锁定模式）。
failure-damaged = 下载的文件已损坏，或此浏览器的WebAssembly版本太旧。
failure-no-chance = 此浏览器没有提供随机数，电脑无法参加游戏。
failure-thinking = 电脑无法思考。请检查网络连接，然后重新加载。
failure-stopped = 出了点问题，游戏已停止。
failure-too-old = 此浏览器太旧，无法运行Parlour
failure-too-old-advice = 需要Safari 16、Chrome 108、Firefox 121或更新版本。在iPad或iPhone上，无论用哪个浏览器，系统至少要是iPadOS 16或iOS 16。

## Once it has loaded

language-not-loaded = 该语言下载失败。请检查网络，然后再选一次。
number = { $number }
list = { $earlier }、{ $next }

stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] 访客2
        [first-player] 玩家1
        [second-player] 玩家2
        [computer] 电脑
        [random] 电脑（随机）
        [mindreader] 读心大师
        [easy] 电脑（简单）
        [medium] 电脑（中等）
        [perfect] 电脑（完美）
        [expert] 电脑（高手）
    }
stock-repeated = { $name }{ $number }

### What every game says.

## The bar

people-title = 成员
room-title = 房间

leave-table = 要让{ $name }等着吗？
leave-table-kept = 游戏还没结束。房间会保留，点“返回游戏”就能回来。
leave-anyway = 仍要离开
stay-here = 留在这里

## Buttons

back-to-menu = 返回菜单
back-to-evening = 返回游戏夜
cancel = 取消
close = 关闭
delete = 删除
delete-named = 删除{ $name }
face-to-face = 面对面
go = 确定
invite-a-friend = 邀请朋友
play-again = 再来一局
rename = 改名
rename-named = 给{ $name }改名
rules = 规则
share = 分享
show-more = 显示更多（{ $shown }/{ $total }）
start-again = 重新开始
keep-playing = 接着玩
leave-game = 离开本局
try-again = 重试
part-not-downloaded = Parlour的一部分未能下载。请检查网络连接。如果仍然失败，请重新加载页面。
undo = 撤销
turns-versus = 对
turns-score =
    { $ties ->
        [0] { $x } – { $o }
       *[other] { $x } – { $o }（平{ $ties }局）
    }
turns-tie = 平局
working = 正在思考
turns-thinking = { $name }正在思考…
turns-hint = 提示
yes-delete = 确定删除

goodbye = 再见
not-now = 现在还不能这样做。
percent = { $percent }%

## Menus

menu = 菜单
menu-entry = { $number }. { $label }
menu-choice = 菜单选项
menu-hint = 也可以输入1到{ $count }的数字，再按回车键。
menu-unknown = 菜单里没有这一项。请输入1到{ $count }的数字。

## Names

name-rule-second = { $min }到{ $max }个字符，不能和第一位玩家同名。
name-empty = 名字还空着，请先输入名字。
name-has-control = 名字里有控制字符。请重新输入，不要粘贴。
name-has-override = 名字里有会改变文字方向的隐藏字符。请重新输入，不要粘贴。
name-invisible = 名字里没有看得见的字符。请使用文字、数字或符号。
name-too-short = 名字太短了：至少要{ $min }个字符，现在只有{ $length }个。试试多加几个字，或改用拼音。
name-as-person = 就用{ $name }这个名字玩
name-too-long = 名字太长了：最多{ $max }个字符，现在有{ $length }个。试试用昵称。
name-not-different = 两个名字不能相同，只有大小写不同也不行。
name-taken = { $name }已经在玩了。{ name-not-different }
recent-names = 最近用过的名字
name-no-room = 家庭成员已满200人，新名字将以访客身份参加。
everyone = 全部{ $count }人
add-people = 添加成员

## Links

link = 链接
copy-link = 复制链接
share-link = 分享链接…
link-copied = 已复制。
link-not-copied = 此浏览器不允许自动复制。请手动复制选中的文字。
link-part-missing = 链接缺少“{ $part }”部分，可能被截断了。
link-part-garbled = 链接的“{ $part }”部分是乱码。
link-altered = 链接与校验码不符，有部分内容被改动或丢失了。
link-newer = 链接是由更新版本的Parlour生成的。

## Storage

storage-cause =
    { $storage ->
        [blocked] 此浏览器禁止存储数据
        [silent] 此浏览器的存储没有响应
       *[full] 此浏览器的存储空间已满
    }
unreadable-cause =
    { $unreadable ->
        [newer] 数据来自更新版本的Parlour
       *[damaged] 数据已损坏
    }
session-unreadable = 无法继续此标签页上次的游戏：{ unreadable-cause }。已重新开始。
session-unsaved = 可以继续玩，但{ storage-cause }，离开或刷新后这局游戏就会丢失。
unfinished = 上次的“{ $game }”还没玩完。
unfinished-carry-on = 接着玩
unfinished-forget = 不玩了
new-game-question = 开始新比赛？
new-game-confirm = 确定开始
new-game-replaces = 新游戏会取代还没玩完的那一局（{ $game }）。
household-unsaved = 成员和战绩目前无法保存，因为{ storage-cause }。可以继续玩；想留住它们，请到“存档”下载。
household-unread = 无法读取成员和战绩，因为此浏览器的存储没有响应。没有任何内容被删除。可以继续玩，新战绩会等存储恢复后再保存。
household-log-full = 战绩已达100,000条的上限，不再记录新战绩。请到“存档”点“全部下载”，再删除战绩。
household-details = 存档

game-name =
    { $game ->
       *[saw] 锯子
        [spock] 蜥蜴史波克
        [tictactoe] 井字棋
        [fourinarow] 四子棋
        [arena] 竞技场
        [fairfight] 公平赛
        [draft] 选装赛
        [eightball] 八球
        [nineball] 九球
        [tenball] 十球
        [straightpool] 14-1台球
        [snooker] 斯诺克
        [sixred] 六红球斯诺克
        [threecushion] 三库开伦
        [straightrail] 自由式开伦
        [killer] 杀手
        [cutthroat] 割喉战
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] 石头
        [paper] 布
        [scissors] 剪刀
        [saw] 锯子
        [lizard] 蜥蜴
        [spock] 史波克
    }
weapon-noun = { weapon-label }

## Rules

what-beats-what = 谁克谁
diagram = 相克关系图
diagram-caption = 箭头指向输的一方。出得一样就是平局。

## A round

computer-chose = 电脑出了{ weapon-label }
player-chose = { $name }出了{ weapon-label }
both-chose = 双方都出了{ weapon-noun }。
round-outcome =
    { $outcome ->
        [won] 这回合{ $name }赢了
        [lost] 这回合电脑赢了{ $name }
       *[tied] 这回合{ $name }和电脑打平
    }

## The Mind Reader

opponent = 对手
opponent-random = 随机
opponent-random-hint = 出什么全凭运气。
opponent-reader = 读心大师
opponent-reader-hint = 它会摸清你的习惯，但绝不偷看。

reader-too-soon = 读心大师还在慢慢了解你。
reader-outguessed = 你一直把读心大师耍得团团转，这次它没有猜。
reader-expected = 读心大师猜你会出{ weapon-noun }，有{ $percent }%的把握。
reader-one-pick = 它只能出一招应对你们俩，所以是兼顾两人来选的。
reason-times = { $total }次里有{ $count }次
reason-favourite = 之前的{ $total }个回合里，你有{ $count }次出了这一招。
reason-sequel =
    { $picks ->
        [1] 以往出完刚才那一招，你{ reason-times }接着出这一招。
       *[other] 以往出完刚才那{ $picks }招，你{ reason-times }接着出这一招。
    }
reason-moment = 以往这种时候，你{ reason-times }出这一招。
reason-stay = 以往这种时候，你{ reason-times }不换招。
reason-stronger = 以往这种时候，你{ reason-times }改出能克住你上一招的那一招。
reason-weaker = 以往这种时候，你{ reason-times }改出被你上一招克住的那一招。
reason-answer = 电脑在这种时候常出的招，正好被这一招克住。
reason-mixed = 没有哪个习惯特别明显，它是靠蛛丝马迹猜的。
reader-habits = 习惯
reader-change-later = 每局第一次出招前可以换对手。
reader-hit-rate = 猜了{ $guesses }次，猜中{ $right }次（{ $percent }%）。
reader-hit-chance = 实线是猜中率的变化。虚线是瞎猜的水平，为{ $percent }%。
reader-knows-nothing = 读心大师对你一无所知。
reader-forget = 忘掉
reader-forget-named = 忘掉{ $name }
reader-forget-question = 让读心大师忘掉{ $name }？
reader-forget-loss = 它会从头学起。胜、负、平的记录都会保留。
reader-forget-confirm = 确定忘掉

habits-of = { $name }的习惯
habits-none = 还看不出明显的习惯。
habit-cycle = 你总按这个顺序轮着出：{ $weapons }。
habit-cycle-evidence = 最近{ $rounds }个回合都是这样
habit-when =
    { $after ->
       *[anything] 总的来看
        [won] 赢了之后
        [lost] 输了之后
        [tied] 打平之后
        [rock] 出过石头之后
        [paper] 出过布之后
        [scissors] 出过剪刀之后
        [saw] 出过锯子之后
        [lizard] 出过蜥蜴之后
        [spock] 出过史波克之后
    }
habit-rate = 10次里有{ $tenths }次
habit-pick = { habit-when }，你{ habit-rate }会出{ weapon-noun }。
habit-stay = { habit-when }，你{ habit-rate }不换招。
habit-switch = { habit-when }，你{ habit-rate }会改出{ weapon-noun }。
habit-evidence = { $total }个回合里有{ $count }次
habit-same = 不变

### Rock, Paper, Scissors, Saw.

saw-second-name = 第二位玩家叫什么名字？
saw-welcome = 欢迎你，{ $name }！谁和你一起玩？

## The menu

saw-menu-lead = { $first }、{ $second }，想做点什么？
saw-play = 开始游戏
saw-show-rules = 查看规则
saw-show-statistics = 查看统计
saw-exit = 退出

saw-duel = 两人对决
saw-start-over = 从头开始
saw-start-over-question = 换新玩家，从头开始？
saw-start-over-loss = 这会清除{ $first }和{ $second }的名字及全部统计。
saw-start-over-confirm = 确定从头开始

## A game

saw-round = 第{ $number }回合，共{ $rounds }回合
saw-tally = { $won }胜{ $lost }负{ $tied }平
saw-choose = { $name }，请出招
saw-no-peeking = { $name }，不许偷看！
saw-has-chosen = { $name }已经悄悄选好了。
saw-next-round = 下一回合
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] 石头砸坏剪刀。
            [saw] 石头砸坏锯子。
        }
        [paper] 布包住石头。
        [scissors] 剪刀剪开布。
        [saw] { $loser ->
           *[scissors] 锯子锯断剪刀。
            [paper] 锯子锯开布。
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] 这局{ $name }赢了电脑！
        [lost] 这局电脑赢了{ $name }
       *[tied] 这局{ $name }和电脑打平
    }

saw-both-win = { $first }和{ $second }都赢了！
saw-one-wins = { $name }赢了！
saw-computer-wins = 电脑赢了！
saw-computer-beats = 电脑赢了{ $name }！
saw-all-tie = 大家都打平了！

saw-leave-question = { $first }、{ $second }，要离开这局吗？
saw-leave-loss = 已揭晓的回合照常统计，但没玩完的这一局不算。

## The rules

saw-rules = 游戏规则
saw-victories =
    { $weapon ->
       *[rock] 石头砸坏剪刀和锯子。
        [paper] 布包住石头。
        [scissors] 剪刀剪开布。
        [saw] 锯子锯开剪刀和布。
    }
saw-defeats =
    { $weapon ->
       *[rock] 输给布。
        [paper] 输给剪刀和锯子。
        [scissors] 输给石头和锯子。
        [saw] 输给石头。
    }
saw-how-to-play = 怎么玩
saw-how-to-play-text = 每个回合，{ $first }先悄悄选一招，再轮到{ $second }：点一下，或按1到4。电脑随机出一招，同时应对你们俩。你们各自和电脑比，不互相比。每局第一次出招前，可以把对手换成读心大师，它会从已结束的回合里摸清你们的习惯。
saw-winning-a-round = 赢下一回合
saw-winning-a-round-text = 你的招克住电脑的招，就赢下这回合。出得一样就是平局。各招有强有弱，这是有意设计的。
saw-winning-a-game = 赢下一局
saw-winning-a-game-text = 每局固定三个回合。赢的回合比输的多，就赢下这局；一样多则是平局。中途离开的话，玩过的回合照算，这一局不算。
saw-winning-the-title = 赢得总冠军
saw-winning-the-title-text = 胜局最多的人是总冠军；胜局相同，就看谁的负局少。两项都相同，就是平手。

## Statistics

saw-statistics = 统计
saw-statistics-lead = { $first }和{ $second }对战电脑
saw-column-name = 名字
saw-rounds-won = 胜回合
saw-rounds-lost = 负回合
saw-rounds-tied = 平回合
saw-games-won = 胜局
saw-games-lost = 负局
saw-games-tied = 平局
saw-champion = 总冠军：{ $name }
saw-no-champion = 总冠军：两人平手

saw-thanks = { $first }、{ $second }，谢谢你们来玩！
saw-final-standings = 最终成绩
saw-cleared = 你们的名字和比分已清除，现在撤销还来得及。
saw-results-stay = 成员和已完成的对局仍会留在战绩榜上。

### Scissors, paper, rock, lizard, Spock.

spock-welcome = 欢迎来玩“石头、剪刀、布、蜥蜴、史波克”！请在下方输入名字，读取已有存档或新建存档：
spock-carry-on = 或者选个名字接着玩：
spock-save-gone = { $name }的存档已在此标签页之外被改名或删除。
spock-roster-full = 玩家已达1,100人的上限，无法再添加。请先到排行榜删除一位。

## Play

spock-total = 胜：{ $won }，负：{ $lost }，平：{ $tied }
spock-instructions = 玩法说明
spock-pick-one = { $name }，五招选一招
spock-how = 电脑也会选一招。每一招都能赢两招，也会输给另外两招。
spock-victories =
    { $weapon ->
       *[rock] 石头压扁蜥蜴，砸坏剪刀。
        [paper] 布包住石头，蒙住史波克。
        [scissors] 剪刀剪开布，剪断蜥蜴。
        [lizard] 蜥蜴毒倒史波克，吃掉布。
        [spock] 史波克砸烂剪刀，蒸发石头。
    }
# The third weapon is cloth in Chinese, not paper, so it blindfolds Spock instead of disproving him.
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] 石头压扁蜥蜴。
            [scissors] 石头砸坏剪刀。
        }
        [paper] { $loser ->
           *[rock] 布包住石头。
            [spock] 布蒙住史波克。
        }
        [scissors] { $loser ->
           *[paper] 剪刀剪开布。
            [lizard] 剪刀剪断蜥蜴。
        }
        [lizard] { $loser ->
           *[spock] 蜥蜴毒倒史波克。
            [paper] 蜥蜴吃掉布。
        }
        [spock] { $loser ->
           *[scissors] 史波克砸烂剪刀。
            [rock] 史波克蒸发石头。
        }
    }
spock-you-picked = 你选了{ weapon-label }。
spock-are-you-sure = 确定吗？
spock-yes = 确定
spock-go-back = 返回
spock-pick-again = 再出一招，或选“停止”结束。
spock-confirm-each = 每次出招都确认
spock-stop = 停止

spock-type-pick = 也可以打字出招
spock-type-hint = 输入第一个字或拼音的开头就行。
spock-type-answer-hint = 按回车键确定，或输入“返回”。
spock-options = 石头、剪刀、布、蜥蜴、史波克或停止
# "shi" (是) and "bu" (不) are left out: they would clash with shitou, shiboke and bu (布).
spock-typed-words =
    { $option ->
       *[rock] 石头, 锤子, 拳头, shitou, shi tou, chuizi, quantou
        [paper] 布, 纸, 包袱, bu, zhi, baofu
        [scissors] 剪刀, 剪子, jiandao, jian dao, jianzi
        [lizard] 蜥蜴, xiyi, xi yi
        [spock] 史波克, 斯波克, shiboke, shi bo ke, siboke
        [stop] 停止, 结束, 退出, tingzhi, ting zhi, jieshu, tuichu
        [yes] 确定, 确认, 是, 是的, 好, 好的, 对, queding, que ding, queren, shide, hao, dui
        [no] 返回, 否, 不, 不是, 不要, 取消, fanhui, fan hui, fou, quxiao
    }
spock-typed-unknown = 没有这个选项。请输入{ spock-options }。
spock-typed-ambiguous = 有不止一个选项对得上。请输入得完整些：{ spock-options }。
spock-typed-no-answer = 没有这个选项。请输入“确定”或“返回”，也可以输入{ spock-options }。

## Stop

spock-ahead = { $name }领先电脑！
spock-behind = 电脑领先{ $name }
spock-level = { $name }和电脑不相上下
spock-farewell = { $name }，下次见
spock-thanks = 谢谢你来玩！你的胜负记录会保存在你的名字下，下次可以接着玩。请给程序一点时间保存，以免丢失数据。
spock-stopped-saved = { spock-thanks }其实已经不用等了：{ spock-saved }
spock-stopped-not-saved = { spock-thanks }本该如此，但这次保存失败了，再等也没有用。{ spock-not-saved }
spock-saved = 已保存，可以放心关闭此页面。
spock-not-saved = 你的总成绩没有保存到此浏览器。
spock-change-player = 更换玩家

## The leaderboard

spock-leaderboard = 排行榜
spock-leaderboard-order = 按获胜次数排名
spock-back-to-game = 返回游戏
spock-nobody = 还没有人玩过。
spock-column-name = 名字
spock-wins = 胜
spock-losses = 负
spock-ties = 平
spock-win-rate = 胜率
spock-best-streak = 最长连胜
spock-favourite = 最爱出
spock-change = 修改
spock-no-figure = –

spock-new-name = 新名字
spock-name-has-save = 这个名字已经有存档了，请换一个。
spock-save-missing = 这位玩家的存档已丢失或无法读取。
spock-delete-question = 删除{ $name }？
spock-delete-loss = 这位玩家的胜、负、平记录将永久删除。
spock-delete-whole-loss = { spock-delete-loss }这些回合也会从战绩榜上移除。

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = 三子连成一线就赢。
tictactoe-name = 你叫什么名字？
tictactoe-guest-name = 第二位玩家叫什么名字？
tictactoe-guest-lead = { $name }，谁和你一起玩？
tictactoe-welcome = 欢迎你，{ $name }！
tictactoe-thanks = 谢谢你，{ $name }！这次你下完了{ $games }局。
tictactoe-watched = 电脑之间自己下了{ game-count }。
game-count = { $games }局

## Email

email-question = 你的邮箱地址是什么？
email-use = 它只有一个用途：作为“用邮件发送成绩”链接的收件人，该链接会打开你自己的邮件应用。地址绝不会被保存或上传。
email-skip = 跳过
email-no-at = 邮箱地址里要有@，例如 ada@example.org。也可以点“跳过”。
email-no-mailbox = 邮箱地址的@前面不能空着。
email-no-domain = 邮箱地址的@后面不能空着。
email-too-long = 地址太长了：最多254个字符。
email-no-dot = 邮箱地址的域名里没有点号，是不是漏了结尾？
email-results = 用邮件发送成绩
email-subject = 我的井字棋成绩
email-played = 已下局数：{ $games }
email-latest = 最近的对局：
email-game =
    { $ending ->
        [X] { $x }（X）战胜了{ $o }（O）
        [O] { $x }（X）输给了{ $o }（O）
       *[tie] { $x }（X）和{ $o }（O）打平
    }

## The menu and the set-up

tictactoe-menu-lead = { $name }，想做点什么？
tictactoe-play-computer = 人机对战
tictactoe-two-players = 双人对战
tictactoe-computers = 电脑对电脑
tictactoe-exit = 退出

tictactoe-which-mark = { $name }，选X还是O？
tictactoe-x-first = X先下。
tictactoe-guest-mark = X先下。{ $name }用另一种棋子。
tictactoe-play-as = 用{ $mark }下
tictactoe-level = 电脑难度
tictactoe-level-of = { $mark }方难度
tictactoe-easy = 简单
tictactoe-medium = 中等
tictactoe-perfect = 完美
tictactoe-all-recorded = 每一局都会存入对局记录。
tictactoe-watch = 观看一局
tictactoe-run = 连下{ $games }局
tictactoe-batch-played = 已下{ $games }局
tictactoe-results = 结果
tictactoe-player = 玩家
tictactoe-won = 胜
tictactoe-lost = 负
tictactoe-tied = 平

## A game

tictactoe-mark-label = { $mark }：
turns-numbered-player = 玩家{ $number }
tictactoe-place = { $name }，该你下{ $mark }了
tictactoe-wins = { $name }执{ $mark }获胜！
tictactoe-how = 点一个格子，或按对应的数字键。
tictactoe-took = { $name }下在第{ $square }格。
tictactoe-square = 第{ $square }格，{ $mark }
tictactoe-empty-square = 第{ $square }格，空
tictactoe-prospect =
    { $outcome ->
        [won] 会赢
        [lost] 会输
       *[tied] 会平
    }
tictactoe-hinted-square = 第{ $square }格，{ tictactoe-prospect }
tictactoe-line = 获胜连线：从第{ $from }格到第{ $to }格
tictactoe-leave-question = 要离开这局吗？
tictactoe-leave-loss = 没下完的对局不会被记录。
tictactoe-change-marks = 更换棋子
tictactoe-change-level = 更改难度

tictactoe-taken = 第{ $square }格已经有棋子了。
tictactoe-move-after-end = 对局结束后还多出了一步。
tictactoe-bad-move = { $problem }请换一格。
tictactoe-not-a-square = 没有这个格子。请按1到9的数字键。
tictactoe-computers-turn = 现在轮到电脑。

## The record

record = 对局记录
record-empty = 下完一局或导入对局后，就会显示在这里。
record-share = 分享CSV…
record-download = 下载CSV
record-import = 导入CSV
record-ending =
    { $ending ->
        [X] X获胜。
        [O] O获胜。
       *[tie] 平局。
    }
record-detail = { record-ending }{ $when }
record-replay = 回放
record-replay-game = 回放第{ $number }局
record-delete-game = 删除第{ $number }局
record-delete-all = 全部删除
record-delete-question = 删除这一局？
record-delete-all-question = 删除记录中的全部{ game-count }？
record-delete-loss = 此操作无法撤销。
record-delete-game-loss = 第{ $number }局：{ $x }（X）对{ $o }（O）。{ record-ending }{ record-delete-loss }
record-delete-dated-game-loss = 第{ $number }局：{ $x }（X）对{ $o }（O），{ $when }。{ record-ending }{ record-delete-loss }
record-deleted = 已删除。
record-cause = 对局记录将超过20,000局的上限。请先下载记录，再删除一些对局
record-full = 新的对局将无法保存：{ record-cause }。
record-not-saved = 未保存：{ record-cause }。
record-waiting = 有{ $games }局井字棋要等记录腾出空间才能保存。下载的CSV里包含这些对局，但备份里没有；如果先关闭了此页面，就会丢失。
record-download-waiting = 只下载这{ $games }局

replay-start = 回放，共{ $moves }步
replay-move = 第{ $number }步（共{ $moves }步）：{ $mark }下在第{ $square }格。
replay-last-move = { replay-move }{ record-ending }
replay-previous = 上一步
replay-next = 下一步

## Importing

import-refused = { $problem }未导入任何内容。
import-no-room = 未导入任何内容，因为{ record-cause }。
import-done = 已导入{ game-count }。
import-known = 记录中已有：{ game-count }。
import-updated = 已按文件更新：{ game-count }。
import-kept = 与文件不同，保留原记录：{ game-count }。
import-repeated = 在文件中以相同ID重复出现，只计一次：{ game-count }。
import-renumbered = ID已被其他对局占用，改用新ID：{ game-count }。
import-doubts = 日期不确定：{ game-count }。
import-unused-columns = 有{ $count }列未使用：{ $columns }。
import-many-unused-columns = 未使用的列有：{ $columns }等。
import-titled-column = “{ $title }”
import-untitled-column = 第{ $number }列（无标题）
import-title-rows = 已跳过表头上方的{ $rows }行。
import-zone = 导入的文件中，未注明时区的时间按UTC处理。
import = 导入
import-undecided = 尚未导入任何内容。
import-files = 来自{ $files }个文件。
import-check-files = 有些文件需要检查
import-file-skipped = 已略过：{ $problem }
import-file-bad-rows = 已略过{ $rows }行。
import-differences = 有{ $games }局与记录不同
import-bad-rows = 有{ $rows }行无法导入
import-waiting = 尚未导入任何内容。可以略过这些行继续导入，或先修正文件。
import-the-rest = 导入其余{ game-count }
import-problems = 问题所在

difference-game = 第{ $number }局
difference-id = 两者的ID都是 { $id }
difference-in-record = 记录中
difference-in-file = 文件中
difference-label = 不同之处：
difference-moves = X下在{ $x }。O下在{ $o }。
difference-moves-of = { $mark }：{ $squares }
difference-no-date = 无日期
difference-no-mode = 无模式
difference-for-all = 全部{ game-count }的处理方式
difference-for-one = 第{ $number }局的处理方式
difference-keep = 保留
difference-add = 添加
difference-update = 更新
difference-will-keep = 记录中的对局保持不变，文件中的不导入。
difference-will-add = 算作两局。文件中的对局会以新ID添加。
difference-will-update = 按文件修改记录中的对局。

csv-no-header = 文件中没有包含 player_1_moves 和 player_2_moves 两列的表头。
csv-missing-column = 表头缺少 { $column } 列。
csv-repeated-column = 表头有两个 { $column } 列。请删除或重命名其中一个。
csv-open-quote = 第{ $line }行：这里的引号没有闭合。
csv-too-many-games = 文件中的对局超过了20,000局的上限。
csv-too-many-columns = 第{ $line }行超过了16,384列的上限。
csv-line = 第{ $line }行：{ $problem }
csv-not-a-square = “{ $cell }”不是格子编号。棋步请用1到9的数字表示，例如5 1 9。
csv-moves-as-date = “{ $cell }”像是被电子表格转成了日期的棋步。请写成5 1 9这样的格式。
csv-out-of-turn = 双方没有轮流下棋：玩家1下了{ $first }步，玩家2下了{ $second }步。
csv-no-moves = 这一行没有棋步。
csv-unfinished = 这一局没有下完。
csv-wrong-result = 结果写的是“{ $cell }”，但按棋步应为{ $result }。
csv-unknown-mode = “{ $cell }”不是有效的模式。请填写 single、two-player 或 computers。
csv-bad-name = 玩家{ $player }：{ $problem }
csv-too-long =
    { $part ->
       *[id] ID超过了64个字符。
        [date] 日期超过了64个字符。
    }
csv-too-many-cells = 这一行的单元格比表头多。含逗号的单元格请用英文双引号括起来。
csv-ambiguous-date = 日期“{ $cell }”分不清是日在前还是月在前，已按原样保留。
csv-unclear-year = “{ $cell }”的年份有两种理解，日期已按原样保留。请把完整的年份写在最前面，例如2026-03-14。
csv-unknown-date = Parlour无法识别日期“{ $cell }”，已按原样保留。

## The analysis

analysis = 统计分析
analysis-no-games = 还没有数据。先下完一局，或往对局记录里导入一些对局。
analysis-no-match = 没有数据：没有符合筛选条件的对局。
analysis-no-data = 无数据
analysis-seat = 玩家{ $number }（{ $mark }）
analysis-both-marks = 双方
analysis-from = 起始日期
analysis-until = 截止日期
analysis-undated = 因没有日期而未计入：{ game-count }。
analysis-people = 各人成绩
analysis-people-scope = 所选模式和日期内，执X与执O的合计。
analysis-openings-both = 执X或执O的胜局，按X的第一步划分
analysis-export-people = 各人成绩（CSV）
analysis-export-moves = 棋步（CSV）
analysis-export-openings = 开局（CSV）
analysis-print = 打印
analysis-statistic = 统计量
analysis-frequency = 频数
analysis-mean = 平均数
analysis-median = 中位数
analysis-mode = 众数
analysis-name = 名字
analysis-everyone = 所有人
analysis-game-mode = 游戏模式
analysis-all-modes = 所有模式
analysis-against-computer = 人机对战
analysis-skip-computers = 不计电脑之间的对局

analysis-move = 棋步
analysis-nth-move =
    { $number ->
        [1] 第一步
        [2] 第二步
        [3] 第三步
        [4] 第四步
       *[5] 第五步
    }
analysis-overall = 总体
analysis-frequencies = 各格被选中的频率
analysis-figures = 落子位置
analysis-figures-table = 落子位置统计
analysis-numbering = 格子逐行编号，从1到9。
analysis-moves-counted = 计入的步数
analysis-openings = 各种开局的胜率
analysis-openings-table = 玩家{ $number }的胜局，按X的第一步划分
analysis-out-of = 共{ $games }局

### The Arena.

arena-welcome = 欢迎来到竞技场
arena-tagline = 给两位勇士起名，掷骰定属性，看看运气会送来什么。
arena-enter = 进入竞技场
arena-name-fighter = 给你的勇士起名
arena-name-lead = 输入一个名字，或直接用现成的。
arena-first-name = 第一位勇士叫什么？
arena-second-name = 第二位勇士叫什么？
arena-unrolled = 两位勇士有多大本事？
arena-roll = 掷骰定属性
arena-change-names = 修改名字
arena-rolled = 你的勇士（未穿装备）
arena-new-match = 新比赛

## Kinds of match

arena-kind = 比赛类型
arena-next-match = 下一场比赛
arena-classic = 经典赛
arena-classic-about = 装备只发一次，好坏全凭运气。
arena-fair-about = 反复重发装备，直到势均力敌，又不会打得太久。
arena-draft-about = 双方轮流挑选装备。
arena-a-person = 真人
arena-who-drafts = 谁来替{ $name }挑选？
arena-handicap = 光靠装备拉不平实力，所以{ $name }获得加成：{ $bonuses }。
arena-rules-kinds = 比赛类型
arena-rules-kinds-text = 经典赛按上面的方式发装备。公平赛会反复重发，直到双方胜率都在35%到65%之间；光靠装备拉不平时，还会提升属性。选装赛中，双方各从桌上挑六次：一件武器和五件装备。挑中的诅咒装备归对方。

draft-pick =
    { $left ->
        [1] { $name }，请挑最后一件
       *[other] { $name }，请挑一件（还剩{ $left }次）
    }
draft-is-picking = { $name }正在挑选…
draft-done = 挑选完毕
draft-table = 武器库和装备袋
draft-taken = （已被选走）
draft-no-room = 装不下
draft-damage = 伤害 { arena-rolls }
draft-stalemate = 目前谁也伤不了谁
draft-rules = 其中一次要挑武器；挑好之前，胜率按战斧计算。诅咒装备归对方。每一格都标出它对胜率的影响。

arena-look = 外观
arena-look-of = { $name }的外观
arena-look-first = 红胡子
arena-look-second = 马尾辫
arena-show-dice = 显示骰子

## The toolbar and its questions

arena-back = 返回竞技场
arena-gear = 装备
arena-leave-replay = 退出回放
arena-new-fighters = 换新勇士
arena-new-fighters-question = 重新掷骰，换新勇士？
arena-new-fighters-loss = 这会清除现有勇士的属性和系列赛比分。
arena-new-fighters-confirm = 确定更换
arena-adopt-question = 用这两位勇士接着玩？
arena-adopt-replaces = 你自己的勇士和系列赛比分会被替换。
arena-adopt-starts = 两位勇士将在你的竞技场开始新的系列赛。
arena-adopt-confirm = 好，接着玩
arena-share = 分享这场比赛
arena-share-purpose = 打开链接，就能重看每一招每一式。

## A fighter's card

arena-strength = 力量
arena-constitution = 体质
arena-dexterity = 敏捷
arena-charisma = 魅力
arena-unknown-score = ?
arena-was = 原为{ $score }
arena-health = 生命
arena-health-of = 生命 { $health }
arena-unknown-health = 生命 ?

arena-katanas = 双武士刀
arena-broadsword = 阔剑
arena-two-handed-sword = 双手剑
arena-axe = 战斧
arena-flail = 链锤
arena-fists = 拳头
arena-rolls = { $low }–{ $high }
arena-halved-rolls = 减半为{ $low }–{ $high }：{ $ability }不足{ $needed }
arena-fixed-roll = 固定为1

gear-of = { $name }的装备
gear-total-headgear = 头盔：{ $count }
gear-total-potions = 药水：{ $count }
gear-total-belts = 腰带：{ $count }
gear-total-footwear = 鞋靴：{ $count }
gear-total-curses = 诅咒：{ $count }
gear-in-use = 使用中
gear-not-used = 未使用
gear-all-fitted = 全都用上了
gear-cursed = 诅咒
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = 装不下：需要{ $needed }格，只剩{ $free }格
gear-has-footwear = 已经穿了鞋靴
gear-has-headgear = 已经戴了头盔

gear-tin-cap = 铁皮帽
gear-iron-helm = 铁盔
gear-great-helm = 巨盔
gear-might-potion = 神力药水
gear-vigour-potion = 活力药水
gear-speed-potion = 迅捷药水
gear-charm-potion = 魅力药水
gear-belt-size =
    { $size ->
        [small] 小
       *[medium] 中
        [large] 大
    }
gear-bear-belt = 巨熊腰带（{ gear-belt-size }）
gear-tiger-belt = 猛虎腰带（{ gear-belt-size }）
gear-lion-belt = 雄狮腰带（{ gear-belt-size }）
gear-badger-belt = 山獾腰带（{ gear-belt-size }）
gear-stag-belt = 雄鹿腰带（{ gear-belt-size }）
gear-fox-belt = 灵狐腰带（{ gear-belt-size }）
gear-clogs = 木鞋
gear-trail-boots = 远行靴
gear-winged-boots = 飞翼靴

## The deal

arena-opener = { $name }先攻
arena-higher-charisma = 魅力高的先攻：{ $higher }对{ $lower }。
arena-equal-charisma = 双方魅力都是{ $charisma }，由第一位勇士先攻。
arena-draw = 平局：谁也伤不了谁
arena-never-hits = { $attacker }永远打不中{ $defender }：最高攻击{ $attack }也超不过最低防御{ $defence }。
arena-never-wounds = { $attacker }永远伤不了{ $defender }：最重一击只有{ $blow }，超不过体质{ $armour }。
arena-chance = 胜率
arena-first-chance = 第一位勇士的胜率
arena-tiny-chance = <0.1%
arena-huge-chance = >99.9%
arena-fight = 开战！
arena-back-to-fight = 返回战斗

## The fight

arena-turn = 第{ $number }回合
arena-wins = { $name }获胜！
arena-health-left = { $health } / { $full }
arena-victory = 胜利！
arena-evaded = 闪避！
arena-blocked = 格挡！
arena-damage = −{ $damage }
arena-play = 播放
arena-pause = 暂停
arena-step = 单步
arena-speed = { $factor }倍速
arena-skip = 跳到结尾
arena-rematch = 再战一场
arena-watch-again = 再看一遍

arena-log = 战报
arena-turns = 回合
arena-no-blows = 还没有人出手。
arena-older-turns = 第{ $number }回合之前的战报不再显示。
arena-turn-evaded = { $number }. { $attacker }攻击{ $defender }：被闪避，对方生命还剩{ $health }。
arena-turn-blocked = { $number }. { $attacker }攻击{ $defender }：被格挡，对方生命还剩{ $health }。
arena-turn-wound = { $number }. { $attacker }攻击{ $defender }：造成{ $damage }点伤害，对方生命还剩{ $health }。
arena-attack-rolls = 攻击：力量{ $strength } + { $attack }，对敏捷{ $dexterity } + { $defence }。
arena-blow-rolls = { arena-attack-rolls }伤害：力量{ $strength } + { $blow } − 体质{ $constitution }。

arena-series-score = 系列赛比分
arena-series = 系列赛
arena-won = 胜
arena-lost = 负
arena-drawn = 平

## Links

arena-link-too-new = 此链接来自更新的版本
arena-link-damaged = 此链接已损坏
arena-link-refused = 无法回放这场比赛。{ $problem }
arena-go = 前往竞技场
arena-link-number = 链接的“{ $part }”部分不是有效的数字。
arena-link-abilities = 链接的“{ $part }”部分不是四个6到18之间的数。
arena-link-name = 链接的“{ $part }”部分不是可用的名字。

## The rules

arena-rules = 竞技场规则
arena-rules-fighters = 勇士
arena-rules-fighters-text = 力量、体质、敏捷和魅力各掷四颗骰子，掷出1就重掷，取最大的三颗相加，结果在6到18之间。装备会改变属性，但最低为1。生命是四项属性之和，含装备效果。
arena-rules-gear-text = 每位勇士从一个新装备袋里分到20件装备，按拿到的顺序，装得下的都用上。袋中四分之一的装备带有诅咒：不加属性，反而扣属性。
arena-rules-headgear = 头盔
arena-rules-headgear-text = 体质增减1–3。限一顶。
arena-rules-potions = 药水
arena-rules-potions-text = 一项属性增减1–4。数量不限。
arena-rules-belts = 腰带
arena-rules-belts-text = 两项属性增减1–4。共10格：小号占1格，中号2格，大号4格。
arena-rules-footwear = 鞋靴
arena-rules-footwear-text = 敏捷增减1–3。限一双。
arena-rules-weapons = 武器
arena-rules-weapons-text = 每位勇士从武器库抽一件，库里每种武器有一到两件。
arena-rules-katanas = 双武士刀
arena-rules-katanas-text = 两把刀各4–6，相加计算。
arena-rules-broadsword = 阔剑
arena-rules-broadsword-text = 6–10。
arena-rules-two-handed-sword = 双手剑
arena-rules-two-handed-sword-text = 8–12；力量不足15时减半，向下取整。
arena-rules-axe = 战斧
arena-rules-axe-text = 6–10。
arena-rules-flail = 链锤
arena-rules-flail-text = 8–12；敏捷不足15时减半，向下取整。
arena-rules-fists = 拳头
arena-rules-fists-text = 固定为1。
arena-rules-fight = 战斗
arena-rules-fight-text = 魅力高的先攻，相同则第一位勇士先攻，之后轮流出手。攻方的力量加一颗十面骰，大于守方的敏捷加一颗六面骰，即为命中，否则被闪避。伤害等于力量加武器点数，再减去守方的体质；结果小于或等于0，即被格挡。生命降到0的一方落败。按键：回车键播放或暂停，→单步，End键跳到结尾。
arena-rules-draws = 平局、胜率与再战
arena-rules-draws-text = 如果手气再好也是谁都伤不了谁，比赛不用开打就判平局。除此之外，每场战斗都会分出胜负。胜率是每回合后按这些规则算出的精确值。再战时保留掷出的属性，恢复生命，并重发装备和武器。

### Saved data, and what the games say about saving.

saves-unreadable =
    { $saves ->
        [1] 有1个存档无法读取：{ unreadable-cause }。已原样保留。
       *[other] 有{ $saves }个存档无法读取，已原样保留。
    }
saves-details = 详情
task-unstored = 未作任何更改，因为{ storage-cause }。
task-storing = 正在保存…
task-undone = 已撤销。
round-count = { $rounds }个回合

## The overview

saved-backup = 备份
saved-persistent = 你的存档保存在此浏览器中。浏览器已同意一直保留，直到你清除它的数据。{ saved-backup-advice }
saved-evictable = 你的存档保存在此浏览器中。浏览器可能会自行清除：比如七天没有访问，Safari就会清除。{ saved-backup-advice }
saved-backup-advice = 下载一份备份，既能防止丢失，也能把存档转到其他设备或已安装的应用里。
saved-download-everything = 全部下载
saved-restore = 从文件恢复
saved-partial = 目前无法创建或恢复完整备份，因为{ storage-cause }。现在下载的文件不含之前保存的成员和战绩。
saved-download-part = 下载能读取的部分
saved-no-backup = 此设备上还没有做过备份。
saved-last-backup = 上次备份：{ $age }（{ $day }）。
install-title = 安装Parlour
install-shares = 安装后的应用会一直保留存档，这里的内容也都会带过去。
install = 安装
install-apart = 安装后的应用会一直保留存档。在iPad或iPhone上，它一开始是空的，所以请把存档带过去：
install-step-download = 点上面的“{ saved-download-everything }”。
install-step-add = 在浏览器的“共享”按钮或菜单里，选择“添加到主屏幕”或“安装”。
install-step-restore = 从新图标打开Parlour，在“{ saved-title }”里点“{ saved-restore }”。
install-offer = 此浏览器可能会清除你的战绩。安装Parlour就能一直保留。
install-how = 怎么安装
install-later = 以后再说
install-arrived = 之前在浏览器里玩过？用备份就能把大家都带过来。
install-bring = 带过来
saved-games = 记录中有{ game-count }。
saved-players = 蜥蜴史波克玩家
saved-share-everything = 全部分享…
saved-download = 下载
saved-download-named = 下载{ $name }

saved-family = 成员和战绩
saved-family-counts = 成员：{ $people }人。战绩：{ $results }条。已结束的游戏夜：{ $evenings }次。
saved-tab-only = 备份包含以上全部内容，还有进行中的游戏夜、设置，以及下方各游戏的存档。只存在此标签页里的内容不会备份：进行中的对局、“锯子”的统计，以及各游戏的当前比分。
saved-clear-log = 删除全部战绩
saved-clear-log-question = 删除全部战绩？
saved-clear-log-loss = 战绩榜、已结束的游戏夜和蜥蜴史波克的总成绩将被清空。成员和井字棋的对局记录会保留。
saved-cleared-log = 全部战绩已删除。

saved-unreadable = 无法读取的存档
saved-unreadable-promise = 这些存档会原样保留，“全部下载”时也会包含在内。
saved-unreadable-why = 无法读取：{ unreadable-cause }。
saved-discard-question = 删除这个无法读取的存档？
saved-discard-loss = 更新版本的Parlour也许还能打开它。此操作无法撤销。
saved-discard-named-loss = 它的存储名称是 { $key }。{ saved-discard-loss }

saved-no-names = 目前没有可选的名字。
saved-names-offered = 每个游戏里都可选
saved-forget-names = 清除这些名字
saved-household-unreadable = 名字和设置无法读取：{ unreadable-cause }。已原样保留。
saved-reset-household = 重置名字和设置

offline = 离线使用
offline-preparing = 正在为离线使用做准备…
offline-ready = 可以离线使用了：所有游戏不联网也都能玩。
offline-incomplete = 还不能离线使用：有文件下载失败。只要Parlour开着，就会继续重试。
offline-unavailable = 无法离线使用：网址须以 https:// 开头，且不能使用无痕窗口。

## Files

file-too-large = 文件太大了：上限是{ $megabytes } MB。
file-empty = 文件是空的。
file-not-text = 这不是UTF-8文本文件，可能是图片、压缩包或电子表格的专用格式。
file-not-unicode = 第{ $line }行的文字使用了旧编码，可能有多种读法。请把文件另存为UTF-8：在Excel中，选“另存为”，再选“CSV UTF-8”。
file-unopened = 无法打开文件。

backup-refused = { $problem }未作任何更改。
backup-not-json = 此文件不是Parlour的备份：它不是JSON格式。
backup-broken = 文件不完整或已损坏：其中的JSON无效。
backup-foreign = 此文件是JSON格式，但不是Parlour的备份。
backup-unreadable = 备份无法读取：{ unreadable-cause }。
backup-bad-player = 备份中的第{ $number }位玩家无法读取：{ unreadable-cause }。
backup-repeated-player = 备份中的第{ $number }位玩家与前面的玩家重名。
backup-too-many-players = 备份中的玩家超过了1,100人的上限。
backup-bad-games = 备份中的井字棋对局无法读取：{ unreadable-cause }。
backup-too-many-games = 备份中的井字棋对局超过了20,000局的上限。
backup-bad-family = 备份中的成员和战绩无法读取：{ unreadable-cause }。
backup-too-many-results = 备份中的战绩超过了100,000条的上限。
backup-too-many-values = 文件中的值超过了2,000,000个，这是备份的上限。

## Restoring

restore-question = 恢复这份备份？
restore-changes = 将有哪些变化
restore-who = 谁是谁
restore-who-hint = 即将加入的每位成员，以及他们在这台设备上是谁。两边的战绩将合在一起。
restore-who-is = { $name }在这台设备上是谁？
restore-is = 就是
restore-somebody-new = 新成员
restore-was-removed = 已在这里移除
restore-change = 更改
restore = 恢复
restore-nothing = 不会有任何变化。
restore-games = { $count }局井字棋
restore-games-added = 将添加{ restore-games }。
restore-left-alone = { $count }个无法读取的存档将保持原样。
restore-people = { $count }位成员
restore-people-added = 将添加{ restore-people }。
restore-people-removed = { restore-people }已在另一台设备上移除，这里也将移除。
restore-people-renamed = { restore-people }将改用较新的名字。
restore-people-left-out = 家庭成员最多200人，因此{ restore-people }将算作访客。
restore-results-added = 将添加{ $count }条战绩。
restore-results-removed = { $count }条战绩已在另一台设备上移除，这里也将移除。
restore-rounds-added = 蜥蜴史波克的总成绩将增加{ $count }个回合。
restore-evenings-added = 将添加{ $count }次游戏夜。
restore-settings = 将使用文件中的设置。
restore-details = 只有头像、最好成绩或游戏夜进度等细节会改变。
restore-revive = 找回在这里移除的内容
restore-log-full = 无法恢复：战绩会超过100,000条的上限。

restore-done = 已恢复。
restore-done-unchanged = 已恢复：没有需要更改的内容。
restore-no-room = 无法恢复，因为{ record-cause }。
transfer-title = 发送到另一台设备
transfer-first = 在第一台设备上
transfer-second = 在第二台设备上
transfer-about = 两台设备最后都会有双方的成员和战绩。每台设备都会先显示有哪些变化，并征求同意。
transfer-show-code = 显示代码
transfer-code = 代码
transfer-consent = 这会把这里所有的成员、战绩和存档发送到显示这个代码的设备。
transfer-send = 发送
transfer-waiting = 请在另一台设备上扫描或输入
transfer-moving = 正在传送……
transfer-awaited = 正在等另一台设备同意……
transfer-question = 合并两边的数据？
transfer-sends-back = 同意后，这里所有的成员、战绩和存档也会发送到另一台设备。
transfer-accept = 同意
transfer-accepted = 两台设备都已同意
transfer-declined = 已取消。两台设备都没有变化。
transfer-unknown = 这个服务器上没有设备显示这个代码。请检查，或显示一个新的。
transfer-broken-off = 另一台设备不再回应。这里没有任何变化，可以放心重试。

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] 电脑（随机）
        [mindreader] 读心大师
        [easy] 电脑（简单）
        [medium] 电脑（中等）
        [perfect] 电脑（完美）
        [expert] 电脑（高手）
       *[unrecorded] 电脑（未记录难度）
    }

## Home

home-question = 今天玩什么？
home-who-is-here = 都有谁在？
home-carry-on = 接着玩：{ $game }
home-who-plays = 谁来玩？
home-which-game = 游戏
home-who-with = { $name }和谁一起玩？
home-change-player = 更换玩家
home-each-other = 两人对决
game-side-by-side = { saw-short-title }：一起挑战电脑
text-size = 文字大小
text-size-name =
    { $size ->
        [large] 大
        [largest] 特大
       *[usual] 标准
    }
home-about =
    { $game ->
       *[saw] 锯子：两人一起挑战电脑，一个人也能玩。
        [spock] 蜥蜴史波克：五招猜拳，可以和电脑玩，也可以两人对决。
        [tictactoe] 井字棋：三子连成一线就赢。
        [fourinarow] 四子棋：投下棋子，四子连线就赢。
        [arena] 竞技场：两位勇士，装备全凭运气。
        [billiards] 台球：打一局八球。
    }
read-aloud = 朗读
read-aloud-no-voice = 此设备没有自带的中文语音。

## A duel

the-computer = 电脑
duel-round-won = 这回合{ $name }赢了
duel-round-tied = 这回合打平
duel-won = { $name }赢了！
duel-tied = 这局打平了！

## People

people-count =
    { $count ->
        [0] 还没有成员。把在这里玩的人都加进来吧。
       *[other] 现有{ $count }人，最多{ $most }人。点头像即可修改。
    }
people-add-question = 添加成员
people-add = 添加
people-back = 返回成员列表
people-results = 战绩
people-new-name = 新名字
people-is-here = 现在在场
people-portrait = 头像
people-colour = 颜色
people-same-as = 和谁是同一个人
people-nobody = 无
people-merge = 合并
people-merge-question = 把{ $name }合并到{ $into }？
people-merge-loss = { $name }的全部战绩将归{ $into }，以后用这个名字也算同一个人。两人之间的对局不再计入。
people-merge-confirm = 确定合并
people-merged = 已合并{ $name }。
people-remove = 移除
people-remove-question = 移除{ $name }？
people-remove-loss = 这位成员的战绩将从战绩榜上移除；对手的那些对局会保留，算作与访客对战。蜥蜴史波克的存档也会一并移除。
people-remove-confirm = 确定移除
people-removed = 已移除{ $name }。
people-reserved-name = 这个名字是留给访客或电脑的，请换一个。
people-name-taken = 已经有人叫这个名字了。请加个字区分，或把两人合并。
people-full = 成员已达200人的上限，无法再添加。请先移除或合并成员。
people-in-evening = 正在参加游戏夜的成员，要等结束后才能合并或移除。

portrait-name =
    { $portrait ->
       *[portrait-fox] 狐狸
        [portrait-owl] 猫头鹰
        [portrait-panda] 熊猫
        [portrait-cat] 小猫
        [portrait-frog] 青蛙
        [portrait-rabbit] 兔子
        [portrait-lion] 狮子
        [portrait-penguin] 企鹅
        [portrait-dog] 小狗
        [portrait-pig] 小猪
        [portrait-bear] 小熊
        [portrait-mouse] 小老鼠
    }
colour-blue = 蓝色
colour-yellow = 黄色
colour-red = 红色
colour-green = 绿色
colour-purple = 紫色
colour-orange = 橙色
colour-teal = 青色
colour-pink = 粉色

## Standings

standings-back = 返回战绩榜
standings-period = 时间
standings-today = 今天
standings-month = 本月
standings-all-time = 全部
standings-game = 游戏
standings-all-games = 所有游戏
standings-reading = 正在统计…
standings-none = 还没有对局。
standings-with-hints = { $count }局用了提示
standings-between-people = 真人对战
standings-against = 对手：{ computer-at }
standings-person = 成员
standings-won = 胜
standings-lost = 负
standings-tied = 平
standings-rating = 等级分
standings-rating-rule = 等级分和国际象棋一样采用Elo制：每人从{ $start }分起步，战胜的对手越强，得分越多。纯靠运气的比赛不影响等级分。
standings-group-rule = 三人及以上的比赛和双打按Weng–Lin法计入同一等级分。只有第一名算作获胜。
result-place = { $count }人中第{ $place }名
standings-download = 下载CSV
standings-share = 分享CSV…
results-latest = 最近的战绩
result-detail =
    { $outcome ->
        [won] 胜
        [lost] 负
       *[tied] 平
    } · { $game } · { $when }
result-remove = 移除：{ $result }
result-removed = 这条战绩已移除。

career-against-computer = 人机对战
career-lead = 净胜局
career-streak = 当前连胜
career-best-streak = 最长连胜
career-head-to-head = 交手记录
career-chart = { $measure }的逐局变化：从{ $first }到{ $last }。

## An evening

evening-plan = 安排游戏夜
evening-which-games = 玩哪些游戏？
evening-format = 赛制
evening-round-robin = 循环赛
evening-knockout = 淘汰赛
evening-round-robin-rule = 每个人都和其他人各比一场。胜一场得2分，平一场得1分。同分时先看相互战绩，再看胜场数；仍相同则名次并列。
evening-knockout-rule = 输了就淘汰，打平则重赛。再次打平或跳过比赛时，由本次游戏夜抽签顺序靠前的人晋级。
evening-party = 派对赛
evening-party-rule = 每一轮人人上场。第一名得10分，其后依次得8、6、5、4、3、2、1分。空位由电脑补上。
evening-next-group = { $game }：{ $count }人
evening-take-back-group = { $game }。这场比赛将从积分表和战绩榜中移除，并重新进行。
evening-needs-players = 请选2到8人。
evening-needs-games = 请至少选一个游戏。
evening-matches = { $count }场比赛
evening-start = 开始游戏夜
evening-earlier = 往届冠军

evening-match-number = 第{ $number }场，共{ $total }场
evening-next = { $game }：{ $first }对{ $second }
evening-play = 开赛
evening-skip = 跳过
evening-table = 积分表
evening-points = 积分
evening-out = 已淘汰
evening-left = 已退出
evening-take-back = 撤回
evening-take-back-question = 撤回上一场比赛？
evening-take-back-loss = { evening-next }。这场比赛将从积分表和战绩榜中移除，并重新进行。
evening-take-back-confirm = 确定撤回
evening-join-or-leave = 加入或退出
evening-full = 最多8人。有人退出后，别人才能加入。
evening-end-now = 现在结束
evening-play-on = 接着玩

evening-remote = { $name }用房间里的另一台设备参赛。
evening-at-host = { $name }在这台设备上和电脑比赛。
evening-host-starts = 每场比赛由房主开始。
evening-replay = 刚才打平了，所以要重赛。
evening-by-the-draw = 上一场没分出胜负，已按抽签顺序决定。

evening-unplayed = 一场比赛也没有进行
evening-won = { $name }是今晚的冠军！
evening-shared = { $first }和{ $second }并列今晚的冠军！
evening-shared-widely = { $count }人并列今晚的冠军！
evening-finish = 完成
evening-save-picture = 保存图片
evening-share-picture = 分享图片…
award-champion = 冠军
award-unbeaten = 保持不败
award-beat-champion = 战胜过冠军
award-comeback = 后来居上
award-streak = { $count }连胜
award-best-at = { $game }最强
award-runner-up = 亚军
award-wins = 赢了{ $count }场
award-ties = 打平{ $count }场
award-matches = 参加了{ $count }场
award-present = 到场参与
evening-final = 决赛
evening-last-match = 最后一场
evening-time-left = 大约还要{ $minutes }分钟
evening-up-next = 下一场
evening-winner = 胜者
evening-bracket = 对阵图
evening-open = 打开{ $day }的游戏夜
standings-evenings = 游戏夜夺冠次数

### Games between devices.

## The ways in

room-host = 创建房间
room-join = 加入房间
room-watch = 观战
room-offer = 或者用两台设备联机玩：
room-no-webrtc = 联机需要WebRTC，但此浏览器不支持或已将其关闭。
room-cannot-connect = 此浏览器无法联机
room-loading = 请稍等…
room-unresumable = 无法继续联机游戏
room-unresumable-cause = 保存的房间无法读取：{ unreadable-cause }。

## The form

room-game = 游戏
room-code = 房间号
room-your-name = 你的名字
room-server = 服务器
room-allow-observers = 允许观战
room-open = 开启房间
room-connect = 连接
room-connecting = 正在连接…
room-connecting-again = 还没有回应，正在重试…
room-server-slow = 服务器响应很慢，仍在等待…
room-carry-on-as = 以{ $name }的身份继续
room-occupied = 你已在另一个房间里
room-leave-for-new = 离开并加入新房间
room-watch-instead = 改为观战
room-play-instead = 改为参赛

room-code-length = 房间号由10位字母和数字组成，你输入了{ $length }位。
room-code-character = 房间号只含数字和字母A到Z，其中没有U。
room-server-malformed = 请输入服务器地址，例如 wss://broker.example.org。
room-server-insecure = 服务器地址必须以 wss:// 开头，127.0.0.1 和 localhost 除外。
room-unreachable = 连不上服务器。请检查服务器地址和此设备的网络。
room-turned-away = 服务器拒绝了此设备，可能是已满，或需要密钥。
room-unknown = 此服务器上没有这个房间的回应，请核对房间号。如果房主切到了别的应用，请等房主回来再试。
room-blocked = 网络或浏览器阻止了与房主的连接。请让两台设备连上同一个Wi-Fi再试。
room-blocked-advice = 如果相隔很远，可以让一台设备改用移动数据、关闭VPN，或请房主在服务器旁填上中继。井字棋和四子棋还可以“链接对弈”，任何网络都能玩。
room-full = 这个房间已经有{ $most }位玩家了。
room-no-observers = 房主不允许观战。
room-crowded = 这个房间已有{ $most }人观战，人数已满。
room-name-taken = 房主用了这个名字，请换一个。
room-seat-kept = 房主没有同意换这个座位。
room-other-is-older = 另一台设备上的Parlour版本较旧，需要重新加载。如果还不行，请在那台设备上关闭Parlour再打开，并生成新链接。
room-this-is-older = 这台设备上的Parlour版本较旧，需要重新加载。不会丢失任何内容。
room-caller-older = 有一台设备想加入，但它的Parlour版本较旧，需要重新加载。
room-caller-newer = 有一台设备想加入，它的Parlour版本较新。这台设备需要重新加载。
room-reload = 重新加载
room-unproven = 应答的设备无法证明自己的身份。服务器可能动了手脚。
room-not-entered = 无法进入房间
room-watch-now = 观战
room-pick-portrait = 选我的头像
room-tap-yourself = 哪一位是你？
room-somebody-else = 其他人
room-claim = { $name }想换一台设备玩。
room-claim-awaited = 正在等房主同意……
room-allow = 同意
room-play-here = 在这里玩
room-play-here-as = 在这里玩：{ $name }
room-at-this-device = 在这台设备上
room-at-hosts-device = 在房主的设备上
room-at-own-device = 在另一台设备上
room-out-of-reach = 已掉线
room-invite-purpose = 有这个链接的人都能进来。
relay-title = 受限网络的中继
relay-address = TURN地址
relay-user = TURN用户名
relay-password = TURN密码
relay-is-shared = 邀请里带有这个密码，拿到链接的人都能使用这个中继。
relay-is-in-link = 链接里带有中继及其密码，单独的代码里没有。
relay-malformed = 请输入中继的地址，例如turn:relay.example.org:3478。
relay-no-account = 中继需要用户名和密码，各不超过200个字符。
room-broken-off = 房主没有回应了，或发来了无法识别的内容。

## Waiting

room-waiting = 正在等第二位玩家…
room-qr = 链接的二维码
room-link-purpose = 把链接发给对方、让对方扫码，或直接报房间号。
room-link-only-here = 此链接只能在这台电脑上使用。在其他设备上，请打开“scripts/serve --lan”列出的网络地址，选“{ $way }”，再输入房间号。
room-waiting-unlisted = 连不上服务器。正在重试，房间号不变…
room-waiting-host-lost = 与房主的连接已断开，正在重试…
room-observers-so-far = 目前有{ $count }人观战。
room-quit-waiting = 退出
room-quit-confirm = 确定退出
room-leave-question = 离开房间？
room-leave-as-host = 房间号和链接将失效。
room-leave-as-observer = 房间会继续开着。

## Playing

room-line = 房间 { $code }
room-line-watched = 房间 { $code } · { $count }人观战
room-the-host = 房主
room-link-lost = 与{ $name }的连接已断开。
room-cannot-return = 连不上服务器，{ $name }暂时回不来。
room-server-lost = 连不上服务器，这台设备暂时回不到{ $name }的房间。正在重试……
room-deserted = { $name }的房间没有回应。房间重新打开后，你会自动回到里面。
room-elsewhere = { $name }暂时去了别的页面。
room-aside = { $name }切到了别的应用。
room-rematch-awaited = 正在等{ $name }同意再来一局。
room-rematch-wanted = { $name }想再来一局。
room-unlisted = 连不上服务器。游戏照常进行，但别人无法进入。
room-unsaved = 刷新后你的座位会丢失：{ storage-cause }。
room-leaving-ends-it = 这会结束房间里所有人的游戏。
room-leaving-goes-on = 你离开后，游戏仍会继续。

room-back = 返回游戏
room-leave = 离开房间
room-leave-confirm = 确定离开

## Another game

room-another-game = 换个游戏
room-suggest = 提议换个游戏：
room-proposed = { $name }提议玩“{ $game }”。
room-proposed-for = { $name }提议玩{ $game }：{ $first }和{ $second }。
room-proposed-group = { $name }提议{ $count }人玩{ $game }。
room-for-two = 两人
room-no-mind-reader = 在房间里，读心大师只参加多人游戏。
room-proposal-awaited = 正在等{ $name }同意玩“{ $game }”。
room-agree = 来吧
room-decline = 下次吧
room-declined = { $name }说下次吧。

## Reactions

room-say = 发言
room-say-title = 说点什么
room-says = { $name }：“{ $reaction }”
reaction-hello = 你好！
reaction-well-played = 漂亮
reaction-wow = 哇！
reaction-oops = 哎呀
reaction-one-moment = 等一下
reaction-thanks = 谢谢你陪我玩

## The end

room-goodbye = 再见！
room-never-revealed = { $name }的设备始终没有揭晓锁定的内容，所以那一局不算。
room-over = 游戏结束
room-left = 你已离开房间。
room-quit = { $name }已退出。
room-gone = { $name }已掉线十二小时。
room-replaced = 游戏已转到此标签页的副本中。

### Saw, Lizard Spock, tic-tac-toe and the Arena between two devices.

remote-who = 你是谁？
remote-side-by-side = 一起挑战电脑
remote-settings = 连接设置
remote-choosing = 正在挑选游戏…

remote-waiting-for = 正在等{ $name }…
remote-is-picking = { $name }正在选…
remote-has-picked = { $name }选好了。
remote-locked-in = 已锁定
remote-own-pick = 你选的是：{ $pick }
remote-rolling = 两台设备正在掷骰子…
remote-withheld = { $name }的设备还没有揭晓锁定的内容。不揭晓，这一局就不算。
remote-spoilt = 这一局不算
remote-cheated = { $name }的设备揭晓的内容与之前锁定的不符。

## Tic-tac-toe by link

post-title = 链接对弈
post-lead = 每下一步都会生成一个链接，发给对方即可。双方不必同时在线。
post-all = 链接对局
post-invited = { $name }已经下了第一步
post-your-move = 该你下
post-their-move = 该对方下
post-finished = 已结束
post-send = 发送这一步
post-send-hint = 对方打开链接，就能看到这一步。
post-purpose = 用什么方式发都行。对方打开后，会再发回一个链接。
post-unchecked = 此浏览器没有这一局的记录，无法核对之前的棋步。
post-catch-up = 从这个链接接着下吗？
post-ahead = 链接里有一步你的棋不是在此浏览器里下的。如果你是在别处（比如聊天应用里）下的，就接着下吧。
post-own = 这是你自己生成的链接，要由对方打开。
post-repeated = 这个链接已经在这里打开过了，棋局没有变化。
post-stale = 这是本局较早的链接。这里显示的是最新局面。
post-altered = 这个链接和本局接不上，可能被改动过。棋局没有变化。
post-unknown = 这个地址只有对局编号，没有棋步。请让对方发来“{ post-send }”里的链接。
post-damaged = 此链接在发送途中被截断或改动了。请让对方重发。
post-newer = 此链接来自更新版本的Parlour。请刷新后再打开。

### Billiards.

billiards-practice = 练习

## The ways in and out

billiards-new-game-title = 新比赛
billiards-new-game = 新比赛
billiards-quit = 退出
billiards-quit-question = 退出台球？
billiards-quit-confirm = 确定退出
billiards-stay = 不，返回
billiards-leaving-loss = 这会结束当前的比赛，并清除比分。
concede-question = 要认输吗？
concede-confirm = 确定认输
concede-loss = 这一局将判对手获胜。
billiards-goodbye = 再见！
billiards-thanks = 谢谢你来玩，球台已经收拾好了。

## The options

billiards-first-player = 第一位玩家
billiards-second-player = 第二位玩家
billiards-name-question = 你叫什么名字？
billiards-back-to-options = 返回选项
billiards-first-seat = 第一位：真人或电脑
billiards-second-seat = 第二位：真人或电脑
billiards-person = 真人
billiards-level =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[expert] 高手
    }
billiards-table = 球台
billiards-feet = { $feet }英尺
billiards-who-breaks = 谁先开球
billiards-race = 获胜所需{ series-unit }数
billiards-later-breaks = 后续开球
billiards-alternate = 轮流
billiards-winner = 胜方
billiards-call-every-shot = 每杆都要指球定袋
billiards-three-ball-break = 开球三球过线规则
billiards-target = 获胜所需分数
billiards-practise = 球台和球
billiards-start = 摆球开局

## The commentary

turn-shooting = { $name }出杆…
turn-won = { $name }获胜
turn-thinking = { $name }正在思考…
turn-to-break = 轮到{ $name }开球
turn-to-choose = 轮到{ $name }选择
turn-to-shoot = 轮到{ $name }击球
told-choice = { $name }选择了“{ $choice }”。
told-shot = { $name }这一杆：{ $ruling }
told-out = { $ruling }{ $name }出局。
told-missed = { $name }没打进。
told-conceded = { $name }认输了。
told-cue-ball-back = { $ruling }主球已放回台面。

advice-key-held = 松开即击球，按Esc键取消。
advice-pulled = 松手即击球，滑回顶端可取消。
advice-held = 向下拉蓄力。在这里松手会取消。
advice-skip = 点一下球台即可跳过。
advice-wrong-ball = 不能先打{ ball-name }，请换一颗。
advice-called = 已指定：{ ball-name }进{ pocket-name }。
advice-called-in-hand = 自由球。{ advice-called }
advice-safety = 已声明：安全球。
advice-push-out = 已声明：推杆。
advice-practice = 每颗球都能拖动。下拉手柄击球。
advice-break = 拖动瞄准，下拉手柄击球。
# Ball in hand is 自由球 in pool, but 手中球 in snooker, where 自由球 is the free ball.
advice-in-the-d = 手中球：可把主球拖到D区内任意位置。
advice-nominated = 已指定：{ ball-name }。瞄准别的彩球即可更改。
advice-free-ball = 自由球：可瞄准任意球。已指定：{ ball-name }。
advice-touching = 贴球：请朝离开{ ball-name }的方向击球。
advice-red-first = 请先击中红球。
advice-equalise = 最后一轮，争取追平。请先击中红球。
advice-in-hand = 自由球：可把主球拖到任意位置。
advice-in-hand-behind = 线后自由球：请把主球拖到开球线后。

## The scoreboard and the series

billiards-fouls = 犯规{ $count }次
billiards-racks-of = { $racks }/{ $race }局
billiards-balls-left = 剩{ $count }颗
billiards-group-left =
    { $group ->
        [solids] 全色球{ $count }颗
       *[stripes] 花色球{ $count }颗
    }
outlook-break = 单杆{ $points }
outlook-left = 剩余{ $points }分
outlook-snookers = 需做{ $count }杆斯诺克
outlook-goal = 目标{ $points }分
outlook-run = 单杆{ $points }
outlook-inning = 第{ $inning }轮
outlook-last-inning = 最后一轮
outlook-averages = 平均 { $first } – { $second }
series-title = 系列赛
series-standing = { $game }，先赢{ $race }{ series-units }者胜。本场比分{ $first }–{ $second }。
# A frame, a game and a rack are all 局.
series-unit =
    { $unit ->
        [frame] 局
        [game] 局
       *[rack] 局
    }
series-units = { series-unit }
series-player = 玩家
series-shots = 杆数
series-pots = 进球
series-fouls = 犯规
series-racks = 胜{ series-unit }
series-races = 胜场
result-game = { $name }赢了！
result-partners = { $first }和{ $second }赢了！
result-race = { $name }赢得本场比赛！
result-rack = { $name }拿下这一{ series-unit }！
result-points =
    { $unit ->
        [frame] 最终比分{ $won }–{ $lost }，单杆最高{ $best }分。
       *[game] 最终比分{ $won }–{ $lost }，单杆最多连得{ $best }分。
    }
result-standing = 目前局分{ $won }–{ $lost }，先赢{ $race }局者胜。
result-rematch = 再战一场

## The tools

tool-3d = 3D视角
tool-guide = 辅助线
tool-spin = 杆法
tool-numbers = 数值
tool-call = 指球
tool-set-ups = 球形
tool-push-out = 推杆
tool-follow = 跟随
tool-concede = 认输
tool-series = 系列赛
tool-replay = 回放
tool-power = 力度
tool-fine-aim = 微调
back-to-table = 返回球台

## The sheets

sheet-done = 完成
sheet-raise-cue = 抬高杆尾
sheet-no-spin = 不加旋转
sheet-strike = 击球
sheet-ball-to-place = 要摆放的球
sheet-place-ball = 摆放{ ball-name }
sheet-place-hint = 距左库和开球端库边的厘米数，例如50 40。
sheet-place = 摆放
sheet-safety = 打安全球
sheet-called-ball = 指定球
sheet-called-pocket = 指定袋
sheet-call-hint = 也可以直接点球台上的袋口。
sheet-add-ball = 添加{ ball-name }
sheet-set-ups-hint = 把球拖出球台即可拿掉，在这里点一下即可添加。

dial-direction = 方向（°）
dial-power = 力度（米/秒）
dial-side = 击点偏右
dial-height = 击点偏上
dial-elevation = 抬杆角度（°）

set-up-draw = 低杆
set-up-follow = 高杆
set-up-masse = 扎杆
set-up-jump = 跳球
set-up-rack = 整副球

## The picture

picture = 台球桌
guide-ignores-spin = 辅助线不考虑旋转。
cushions-met = { $count }库
picture-no-webgl = 此浏览器不支持或已关闭WebGL 2，无法显示球台。其他游戏不受影响。
picture-paused = 浏览器暂停了画面。如果一直没有恢复，请刷新页面，比赛进度不会丢失。

## Replays

shot-replaying = 正在回放这一杆…
shot-values = { dial-direction }：{ $direction } · { dial-power }：{ $power } · { dial-side }：{ $side } · { dial-height }：{ $height } · { dial-elevation }：{ $elevation }
shot-slow-motion = 慢动作
shot-to-table = 前往球台
shot-share = 分享这一杆
shot-share-purpose = 打开链接，就能原样重现这一杆。
shot-link-damaged = 此链接无法回放
shot-link-cause = { $cause }请让对方重发链接。
shot-go-to-table = 前往球台
link-unplayable = 链接里的这一杆无法打出。{ $why }

## The rules

rules-eight-groups = 一方打全色球（1到7号），另一方打花色球（9到15号）。开球之后打进的第一颗球决定各自的球组。
rules-eight-turn = 必须先击中自己的球。有自己的球入袋，就继续击球。
rules-eight-end = 打完自己的球后，指定一个袋口，把8号球打进去即获胜。8号球提前入袋、在犯规时入袋、进错袋或飞出球台，都算输。
rules-nine-turn = 必须先击中号码最小的球。只要有球入袋，就继续击球。任何时候合法打进9号球即获胜。
rules-nine-push-out = 开球后的第一杆可以选择推杆（push out）：把主球打到任意位置，再由对手决定下一杆谁来打。
rules-nine-fouls = 连续三次犯规，输掉本局。
rules-nine-three-balls = 开球时，入袋和越过开球线的球合计须有三颗，否则由对手决定谁来打。
rules-ten-turn = 必须先击中号码最小的球，并指球定袋。按指定打进，就继续击球。如果只进了别的球，由对手决定谁来打。
rules-ten-end = 10号球作为最后一颗球按指定入袋，即获胜。其他时候入袋，都要放回置球点。
rules-straight-turn = 可指定任意一颗球和袋口。按指定打进，则每颗入袋的球得1分，并继续击球；否则入袋的球放回置球点。先得{ $target }分者胜。
rules-straight-racks = 台面只剩一颗球时，其余十四颗重新摆好。打进这颗球的同时用主球撞开球堆，就能继续连续得分。
rules-straight-break = 开球必须按指定打进，或使主球和另外两颗球碰库。否则扣2分，对手还可以要求重新开球。
rules-straight-fouls = 主球入袋、有球飞出球台、空杆，或触球后既无球入袋也无球碰库，都扣1分。连续第三次犯规再扣15分，并由犯规方重新摆球开球。
rules-snooker-turn = 先打进一颗红球得1分，再打一颗彩球，然后再打红球。你瞄准的彩球就是你指定的彩球。彩球入袋后放回置球点，红球不再取出。
rules-snooker-colours = 黄球2分，绿球3分，咖啡球4分，蓝球5分，粉球6分，黑球7分。打完最后一颗红球和随后的彩球，再按这个顺序清彩。
rules-snooker-end = 黑球打完后，得分高者胜。如果同分，则重置黑球争胜。轮到自己时可以认输。
rules-snooker-fouls = 未击中活球、先击中或打进非活球、主球入袋、跳球，或朝与主球相贴的球击打，都算犯规。对手按活球或涉及的球的分值得分，至少4分，并决定谁来打。
rules-snooker-free-ball = 如果对手犯规后给你留下斯诺克，你就获得自由球：可以把任意一颗球当作活球。
rules-snooker-miss = 未击中活球还会被判无意识救球，除非已有一方被超分，或根本不可能击中。对手可以要求复位。能看到整颗活球却三次无意识救球，输掉本局。
rules-three-cushion = 一方打白球，另一方打黄球。用自己的球击中另外两颗球，且在击中第二颗之前碰库三次，即得1分并继续击球。
rules-straight-rail = 一方打白球，另一方打黄球。用自己的球击中另外两颗球，即得1分并继续击球。
rules-carom-opening = 从开球位置击球时，必须先直接击中红球。
rules-carom-end = 先得{ $target }分者胜。如果开球方先达到，另一方还有一轮追平的机会；追平后再争1分定胜负。
rules-carom-fouls = 犯规不扣分，只是换人击球。把球打出球台，或朝与主球相贴的球或库边击打，都算犯规。
rules-three-cushion-frozen = 如果你的球与别的球相贴，可以要求把它们放回置球点。
rules-straight-rail-frozen = 如果你的球与别的球相贴，就从开球位置重新开始。两颗目标球都在角区时，第二杆必须把其中一颗打出角区。
rules-practice-freedom = 不用轮流，也没有犯规。每颗球都可以随意拖动，或拖出球台。辅助线会显示每颗球的去向。
rules-practice-set-ups = 每个球形都配好了可行的打法：把球杆拉到标记处再松手即可。
rules-fouls-title = 犯规
rules-fouls = 主球入袋、有球飞出球台、空杆、先击中不该打的球，或触球后既无球入袋也无球碰库，都算犯规。
rules-in-hand = 对手获得自由球，可以把主球拖到任意位置。
rules-killer = 每人三条命，轮流各打一杆，任何球都可以打。没有进球就失去一条命。打进黑球可赢回一条失去的命，最多三次。最后还有命的人获胜。
rules-killer-racks = 开球没有进球不扣命，开球的人再打一杆。清台后重新摆球，由下一位开球。
rules-killer-fouls = 主球入袋、有球飞出球台或空杆都会失去一条命，即使另有进球。主球离台后从开球线后打起。
rules-cutthroat = 每人有一组球，显示在名字旁边。必须先击中别人的球，只要有球入袋就继续打。自己的球全部入袋即出局。最后还有球留在台上的人获胜。
rules-cutthroat-fouls = 犯规时，这一杆打进的对手的球放回台上，每位对手再放回一颗，已出局的人也能回来。主球离台后从开球线后打起。
rules-doubles =
    { $way ->
        [alternate-shots] 搭档同属一方，无论是否得分，每打一杆就换人。
       *[by-turns] 搭档同属一方，轮流上场，每人打完整个回合。被要求重打时由本人再打。
    }
rules-breaks-title = 开球与指球
rules-breaks = 在开球线后开球，须有球入袋，或有四颗球碰库。八球开球不合规时，由对手选择如何继续。
rules-calls = 系统会按你的瞄准自动指球定袋，指定的袋口会亮起，点别的袋口即可更改。如果每杆都要指球定袋，只有按指定打进才能继续击球。
rules-shooting-title = 如何击球
rules-shooting = 在球台上拖动来瞄准，再拨动滚轮微调。把黄铜手柄向下拉，松手即击球。想反悔，就把手柄滑回顶端。
rules-zoom = 双指张开可放大球台，双指拖动可移动画面。下一杆时会恢复全景。
rules-spin = 在“杆法”里，打低杆让主球回缩，打高杆让主球跟进，抬高杆尾则能打弧线球或跳球。
rules-keys-title = 按键
rules-keys-aim = ←和→瞄准：按住Shift微调，用Q和E大幅调整。↑和↓调力度。W、A、S、D移动击点。R抬高杆尾，F放低。
rules-keys-places = 这些字母以QWERTY键盘为准。使用其他布局时，请按相同位置的键。
rules-keys-strike = 按住空格键，松开即击球。Esc键可取消击球，或跳过击球动画。在“数值”里可以输入各项数值，也可以摆球。

### The billiards referee. It names no player, so that a screen can put the names beside it.

ball-name =
    { $ball ->
        [0] 主球
        [red] 红球
        [yellow] 黄球
        [green] 绿球
        [brown] 咖啡球
        [blue] 蓝球
        [pink] 粉球
        [black] 黑球
       *[other] { $ball }号球
    }
pocket-name =
    { $pocket ->
        [lit] 亮起的袋口
        [head-left] 开球端左袋
        [head-right] 开球端右袋
        [side-left] 左中袋
        [side-right] 右中袋
        [foot-left] 置球端左袋
       *[foot-right] 置球端右袋
    }

ruling = { $what }{ $then }

## Legal shots

play-potted = { ball-name }入袋。
play-potted-several = { $others }和{ ball-name }入袋。
ball-list = { $others }、{ $next }
play-took-group =
    { $group ->
        [solids] 进球，球组定为全色球。
       *[stripes] 进球，球组定为花色球。
    }
play-missed = 没有目标球入袋。
play-opponents-ball = 只打进了对手的球。
play-not-as-called = 指定球没有进指定袋。
play-safety = 这一杆是安全球。
play-push-out = 这一杆是推杆。
play-eight-on-break = 开球时8号球入袋。
play-scored = 得{ $points }分。
play-soft-break = 入袋或越过开球线的球不足三颗。
play-no-carom = 主球没能把两颗球都击中。
play-too-few-cushions = 两颗球都击中了，但之前只碰库{ $count }次，不足3次。
turn-goes-on = 继续击球。
turn-passes = 换人击球。
turn-spared = 保住了这条命。
turn-life-back = 赢回一条命！
penalty-life = 失去一条命。
penalty-balls-back = 每位对手放回一颗球。
turn-last-inning = 已达到目标分。对手还有最后一轮可以追平。
turn-one-more-point = 追平了，目标分加1，换人击球。

## Fouls

foul-cause =
    { $foul ->
        [scratch] 主球入袋
        [off-table] { ball-name }飞出球台
        [no-contact] 主球没有击中任何球
        [wrong-ball] 不该先击中{ ball-name }
        [behind-head-string] 主球未过开球线就碰到了球
        [weak-break] 开球无球入袋，碰库的球也不足四颗
        [bad-opening] 开球未能使主球和另外两颗球碰库
        [wrong-pot] 入袋的{ ball-name }不是活球
        [two-at-once] 同时击中了{ ball-name }和活球
        [push] 把主球打向了相贴的{ ball-name }
        [jump] 主球跳过了别的球
        [behind-free-ball] 用自由球做成了斯诺克
        [into-cushion] 把主球打向了相贴的库边
        [not-red-first] 开球没有先直接击中红球
        [cornered] 第二杆后两颗球仍在角区
       *[no-rail] 触球后既无球入袋，也无球碰库
    }
foul = 犯规：{ foul-cause }。
penalty-in-hand = 对手获得自由球。
penalty-last-warning = 对手获得自由球。已连续犯规两次，再犯规就输掉本局。
penalty-behind-head-string = 对手获得线后自由球。
penalty-points = 对手得{ $points }分。
penalty-miss = 判无意识救球，对手得{ $points }分。
penalty-deduction = 扣{ $points }分。

## Choices

question-illegal-break = 对手可以接着打，也可以要求重新摆球，由任意一方开球。
question-eight-on-break = 开球方可以把8号球放回置球点接着打，也可以重新摆球开球。
question-foul-on-break = 对手可以接着打，也可以选择线后自由球。
question-push-out = 对手可以自己打，也可以让杆。
offer-hand-back = 可以自己打，也可以让杆。
offer-bad-opening = 可以接着打，也可以让对手重新开球。
offer-miss = 可以自己打、让杆，或要求复位让对手重打。
offer-respotted-black = 双方同分，黑球已放回置球点，选择权由抽签决定。
offer-frozen = 主球与别的球相贴。可以朝离开它的方向击球，或把它们放回置球点。
choice-spot = 放回置球点
choice-put-back = 复位重打
choice-play-on = 接着打
choice-take-in-hand = 打自由球
choice-hand-back = 让杆给对手
choice-rerack = 重摆，自己开球
choice-rerack-for-opponent = 重摆，对手开球

## The end of a rack

rack-won = 赢下本局：合法打进{ ball-name }。
loss-early-eight = 输掉本局：自己的球还没打完，8号球就入袋了。
loss-eight-on-foul = 输掉本局：8号球入袋的同时犯规（{ foul-cause }）。
loss-uncalled-eight = 输掉本局：8号球进了{ pocket-name }，不是指定袋。
loss-eight-off-table = 输掉本局：8号球飞出球台。
loss-third-foul = 输掉本局：{ foul-cause }，已是连续第三次犯规。
loss-third-miss = 输掉本局：能看到整颗活球，却第三次被判无意识救球。

## What is refused

refused-over = 本局已结束。
refused-must-choose = 请先选择如何继续。
refused-not-offered = 现在没有这个选项。
refused-not-in-hand = 现在不能摆放{ ball-name }。
refused-cue-ball-needed = 主球必须留在球台上。
refused-off-the-cloth = 球必须放在台呢上，避开库边和袋口。
refused-occupied = 这个位置被{ ball-name }挡住了。
refused-past-head-string = 主球必须放在开球线后。
refused-outside-the-d = 主球必须放在D区内。
refused-unsuited = 这种球台或分数不适用于此玩法。
refused-must-call = 请先指球定袋。
refused-cannot-call = 现在不能指定{ ball-name }。
refused-no-safety = 只有在每杆都要指球定袋的比赛中，开球之后才能声明安全球。
refused-no-push-out = 只有九球开球未犯规时，紧接着的一杆才能推杆。
refused-impossible = 这种玩法不可能出现这样的局面。
refused-race = 获胜所需局数只能是1、2、3、5或7。
refused-only-in-practice = 只有练习时才能这样做。
refused-nothing-to-undo = 没有可撤销的操作。
refused-not-now = 现在不能这样做。

typed-not-a-number = 这不是数字。请输入2或0.25这样的数。
typed-direction = 方向必须在-360°到360°之间。
typed-not-a-place = 请输入两个数，中间用空格隔开，例如50 40。

stroke-not-finite = 这一杆有一项数值不是有限的数。
stroke-speed = 出杆速度必须在0.01到9米/秒之间。
stroke-elevation = 抬杆角度必须在0°到90°之间。
stroke-miscue = 这样会滑杆：击点离中心不能超过半径的一半。

shot-no-cue-ball = 主球不在球台上。
shot-too-many = 球超过了22颗。
shot-repeated = { ball-name }出现了两次。
shot-not-finite = { ball-name }的位置、速度或旋转不是有限的数。
shot-too-wild = { ball-name }太快或太高了。
shot-outside = { ball-name }不在台面上，也不在台面上方。
shot-in-cushion = { ball-name }与库边重叠。
shot-overlap = { ball-name }与{ $other }重叠。
shot-unsettled = 球始终没有停下来。

### The billiards coach.

## Show me

tool-coach = 教教我
coach-no-shot = 这个局面没有可示范的打法。
coach-set-cue = 照此架杆
coach-figures = 按你目前的瞄准水平，100 次里能成功 { $percent } 次。
coach-no-figures = 等你自己打几杆之后，教练就能告诉你成功的把握。
coach-needs-both = 真人对战时，须双方同意才能请教练。用了提示的对局会在战绩榜上注明。
coach-needs-all = 须所有人同意才能请教练。用了提示的对局会在战绩榜上注明。
coach-allow = { $name }同意
coach-waits-for = { $name }可以在轮到自己时表示同意。
advice-coach-asked = 对手想请教练。点“教教我”就可以表示同意。

why-break = 从这里大力开球，最容易进球并留下机会。
why-pot =
    { $manner ->
       *[direct] 把{ ball-name }打进{ pocket-name }
        [bank] 打翻袋，把{ ball-name }送进{ pocket-name }
        [kick] 让主球先碰库，再把{ ball-name }打进{ pocket-name }
        [jump] 用跳球把{ ball-name }打进{ pocket-name }
        [masse] 用弧线球把{ ball-name }打进{ pocket-name }
        [combination] 用组合球把{ ball-name }传进{ pocket-name }
    }
why-wins = { $pot }，就能获胜。
why-frees = { $pot }，还能顺势撞开{ ball-name }。
why-next = { $pot }，正好走位打{ ball-name }。
why-stay = { $pot }，就能继续击球。
why-spares = { $pot }，这样就能保住一条命。
why-carom =
    { $count ->
        [0] 击中{ ball-name }后直奔另一颗球，这样最稳。
       *[other] 借{ ball-name }走{ $count }库，这样最稳。
    }
why-snooker = 打安全球，让对手一颗球也看不到。
why-safety = 打安全球，不给对手留下好打的球。
why-hit = 没有好机会，先确保不犯规。
why-push-out = 选择推杆，因为在这里怎么打都更吃亏。

## Review

review-title = 复盘
review-ahead = 谁占上风
review-chart = { $shots }杆的局势走势图
review-nothing = 没有哪一杆损失太大，打得漂亮。
review-shot = 第{ $number }杆：{ $name }的胜率因此下降了约{ $cost }%
review-played = 实际的打法
review-better = 更好的打法
review-try = 从这里试一试
fault-no-hit = 主球没有击中任何球。
fault-wrong-ball = 选错了球：有更好打的球。
fault-too-thin = 打薄了：再厚一点。
fault-too-thick = 打厚了：再薄一点。
fault-too-hard = 力度太大。
fault-too-soft = 力度太小。
fault-spin = 选球和力度都对，但要换种杆法。

## Drills

drills-title = 训练
drills-scoring = 完成任务得50分，主球停在圈内最多再得50分。
drills-choose-pupil = 点选玩家，即可保存最高分。
drills-add-pupil = 选一项练习吧。添加成员后就能保存各自的最高分。
drill-best = 最高{ $best }分
drill-score = 得了{ $score }分，满分100。
drill-score-and-best = { drill-score }你的最高分是{ $best }分。
drill-score-helped = { drill-score }因为看过答案，所以不计入最高分。
drill-again = 再试一次
drill-next = 下一项
drill-back = 返回
goal-pot =
    { $manner ->
       *[direct] 把球打进，让主球停在圈内。
        [bank] 翻袋打进1号球，让主球停在圈内。
        [kick] 先碰库再击中1号球，打进一颗球，让主球停在圈内。
        [jump] 用跳球打进1号球，让主球停在圈内。
        [masse] 用弧线球打进1号球，让主球停在圈内。
        [combination] 用1号球把另一颗球传进袋，让主球停在圈内。
    }
goal-hide = 击中1号球，做成障碍球，让主球停在圈内。
goal-carom = 连中两球得分，让主球停在圈内。
drill-name =
    { $drill ->
       *[daily] 每日一杆
        [straight] 直线球
        [side-pocket] 打中袋
        [stop] 定杆
        [long-stop] 长台定杆
        [follow] 高杆跟进
        [draw] 低杆回缩
        [long-draw] 长台低杆
        [gentle-cut] 小角度球
        [half-ball] 自然分离角
        [thin-cut] 薄球
        [along-the-rail] 贴库球
        [stun] 直角分离
        [one-rail] 一库走位
        [running-side] 右塞
        [check-side] 左塞
        [combination] 组合球
        [cross-bank] 横台翻袋
        [long-bank] 长台翻袋
        [kick] 勾球
        [roll-behind] 滚到球后
        [stop-behind] 定在球后
        [jump] 跳球
        [masse] 扎杆
        [blue] 斯诺克：蓝球
        [black] 斯诺克：黑球
        [long-red] 斯诺克：长台红球
        [natural-carom] 开伦：自然角
        [opening] 三库开伦：开球
        [round-the-table] 三库开伦：绕台
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task }用主球的中心对准1号球的中心，轻轻出杆。
        [side-pocket] { $task }从正面打，中袋的袋口最宽；击点低一些，主球就不会跟进袋。
        [stop] { $task }击点稍低，让主球滑着撞上1号球，就会原地定住。
        [long-stop] { $task }台呢会消耗下旋，所以球越远，击点就要越低，或力度越大。
        [follow] { $task }打主球的上部，主球撞球后会继续向前滚。
        [draw] { $task }击点尽量低，主球撞球后就会退回来。
        [long-draw] { $task }距离越远，出杆就要越快，下旋才能保持到撞球的那一刻。
        [gentle-cut] { $task }把假想球放在袋口与1号球连线的延长线上。
        [half-ball] { $task }滚动的主球以半颗球左右的厚度撞击时，会偏转约三分之一个直角。
        [thin-cut] { $task }薄球传过去的速度很少，所以要加点力，主球也会跑得比较远。
        [along-the-rail] { $task }轻轻地打：球速慢，蹭到库边也能进。
        [stun] { $task }滑行的主球撞球后，会与目标球成直角分开。
        [one-rail] { $task }用击点控制角度，用力度控制距离。
        [running-side] { $task }加塞会改变碰库后的角度，也会把主球往另一侧挤偏一点。
        [check-side] { $task }同样的进球，换成另一侧的塞，主球的去向就大不一样。
        [combination] { $task }把1号球当成主球，用它去瞄2号球。
        [cross-bank] { $task }以库边为镜，瞄准袋口的镜像。记住：力度越大，反弹角越小。
        [long-bank] { $task }距离这么远，一点偏差也会被放大，请用“微调”瞄准。
        [kick] { $task }把库边当成镜子，瞄准1号球的镜像。
        [roll-behind] { $task }没有好的进球机会时，就把一颗球送走，把另一颗藏起来。
        [stop-behind] { $task }定杆是最稳的防守，因为只需判断一颗球的走向。
        [jump] { $task }把球杆抬到一半高，对准中心稍下方果断发力。
        [masse] { $task }把球杆抬到接近竖直，往外侧瞄；想往哪边拐，就打哪边的下部。
        [blue] { $task }斯诺克的袋口很窄，要瞄准袋口正中。
        [black] { $task }打黑球时用斯登让主球横向走位，就能回到红球附近。
        [long-red] { $task }长台进攻不要加塞，否则主球会偏离路线。
        [natural-carom] { $task }让主球滚动着撞上半颗红球，顺着自然角就能碰到黄球。
        [opening] { $task }加顺塞击打红球，经短库绕台一周。
        [round-the-table] { $task }顺塞能让主球一库接一库地保持速度。
    }

## Groups

group-title = 三人及以上
group-name =
    { $game ->
        [spock] 多人史波克
        [killer] 杀手
        [cutthroat] 割喉战
        [doubles] 双打
       *[saw] 多人锯子
    }
group-about =
    { $game ->
        [killer] 2至8人的台球。每人一杆，不进球就少一条命。
        [cutthroat] 3人或5人的台球。打进别人的球，留住自己的。
        [doubles] 两人一组的台球。前两人对后两人。
       *[hands] 3至8人。每赢过一个人的招，得一分。
    }
group-which-way = 玩法
group-way =
    { $way ->
        [five-rounds] 5回合
        [seven-rounds] 7回合
        [last-standing] 坚持到最后
        [by-turns] 轮流上场
        [alternate-shots] 一人一杆
       *[three-rounds] 3回合
    }
group-against = 对
group-leave-out = 移除{ $name }
group-needs = 再点{ $count }位玩家。
group-ready = 已选{ $count }人。
group-round = 第{ $number }回合
group-points = { $count }分
lives-left =
    { $count ->
        [0] 出局
       *[other] { $count }条命
    }
group-no-peeking = 其他人不许偷看！
group-share-round = 这回合{ $count }人并列获胜
group-share-win = { $count }人并列获胜！
group-loses-life = { $name }失去一条命
group-is-out = { $name }出局
group-lose-lives = { $count }人各失去一条命
group-beats = 胜过
group-beats-nobody = 没有胜过任何人

## Aids

aids-title = 台球辅助
aids-short-title = 辅助
aids-guide = 辅助线长度
aids-guide-choice =
    { $guide ->
        [off] 无
        [long] 长
       *[short] 短
    }
aids-calls = 指球
aids-calls-choice =
    { $calls ->
        [never] 不用
        [always] 每杆
       *[usual] 照常
    }
aids-start = 让分
aids-start-hint = 每一档相当于美式台球少打一颗球、杀手或割喉战多一条命、斯诺克的7分，或获胜分数的十分之一。
aids-of = { $name }的辅助：{ $aids }。
aids-list = { $others }、{ $next }
aids-guide-told =
    { $guide ->
        [off] 无辅助线
       *[long] 长辅助线
    }
aids-calls-told =
    { $calls ->
        [never] 不用指球
       *[always] 每杆指球
    }
aids-balls = 少打{ $count }颗球
aids-spares = { $count }颗球入袋后会放回
aids-wild = 打进{ $number }号及以上的球即获胜
aids-points = 受让{ $count }分
aids-lives = 多{ $count }条命
aids-were-used = 使用了辅助

### Four in a row.

four-drop = { $name }，请落子
four-how = 点按一列，或按下对应的数字键。
four-dropped = { $name } 下在第 { $column } 列。
four-disc =
    { $disc ->
        [disc-ring] 圆环
       *[disc-star] 星星
    }
four-empty-column = 第 { $column } 列，空
four-column = 第 { $column } 列，从下往上：{ $discs }
four-line = 获胜连线：第 { $from } 列到第 { $to } 列
four-hint =
    { $outcome ->
        [won] 下第 { $column } 列，只要继续下好就能赢。
        [tied] 下第 { $column } 列可以保住平局。
       *[lost] 对方若不失误你会输，不过可以试试第 { $column } 列。
    }
four-move = 第 { $number } 步：{ $name }，第 { $column } 列
four-turning-point = 第 { $number } 步定了结局：{ $name }，第 { $column } 列
four-mistake =
    { $outcome ->
        [tied] 这一步错失了胜局。{ $better }
       *[lost] 这一步让对方有了胜机。{ $better }
    }
four-better =
    { $outcome ->
        [won] 下第 { $column } 列本可以赢。
       *[tied] 下第 { $column } 列本可以保住平局。
    }
four-sound =
    { $outcome ->
        [won] 好棋：保住了胜势。
        [tied] 好棋：保住了平局。
       *[lost] 对方若不失误，哪一步都救不回来。
    }
four-flawless = 赢家一步也没走错，所以无法挽回。
