### Arabic. Made by a language model, and not yet read by a native speaker.

## Before the game has loaded. Each of these stays on one line, with no variants or references.

language-name = العربية
language-direction = rtl
language = اللغة
parlour = Parlour
page-title = { $title } · Parlour
page-loading = نجهّز الطاولة…
page-still-loading = لحظة، ما زالت اللعبة قيد التحميل…
mute = كتم الصوت
saw-title = حجر، ورقة، مقص، منشار
saw-short-title = المنشار
home-title = الرئيسية
evening-title = السهرة
standings-title = الترتيب
spock-title = سحلية وسبوك
tictactoe-title = إكس-أو
four-title = أربعة في صف
arena-title = الحلبة
billiards-title = بلياردو
saved-title = البيانات المحفوظة
saw-tagline = لاعبان، وحاسوب واحد، وثلاث جولات.
saw-first-name = ما اسم اللاعب الأول؟
name-rule = عدد الأحرف من { $min } إلى { $max }.
name-tap = المس اسم من سيلعب
continue = متابعة
guest = ضيف

failure = تعذّر تشغيل Parlour
failure-reload = إعادة التحميل
failure-download = تعذّر تنزيل اللعبة. تحقّق من الاتصال، ثم أعد التحميل.
failure-file = لا تشغّله المتصفحات من ملف. شغّل scripts/serve، أو ضع هذا المجلد على خادم ويب.
failure-no-wasm = يحتاج إلى تقنية WebAssembly، وهي مفقودة أو معطّلة في هذا المتصفح (كما في نمط المنع).
failure-damaged = الملف المنزَّل تالف، أو أن إصدار WebAssembly في هذا المتصفح قديم جدًا.
failure-no-chance = لم يوفّر هذا المتصفح أرقامًا عشوائية، فلا يستطيع الحاسوب اللعب.
failure-thinking = تعذّر على الحاسوب التفكير. تحقّق من الاتصال ثم أعد التحميل.
failure-stopped = حدث خلل وتوقفت اللعبة.
failure-too-old = هذا المتصفح أقدم من أن يشغّل Parlour
failure-too-old-advice = يلزم Safari 16 أو Chrome 108 أو Firefox 121 أو إصدار أحدث. وعلى iPad أو iPhone يلزم الإصدار 16 من iPadOS أو iOS، أيًّا كان متصفحك.

## Once it has loaded

language-not-loaded = تعذّر تنزيل هذه اللغة. تحقّق من الاتصال، ثم اخترها مجددًا.
number = { $number }
list = { $earlier }، { $next }

# A name may be anyone's, so sentences use nouns, and no verb has a name as its subject.
# The players have no article here, so that they can follow يا.
stock-name =
    { $stock ->
       *[guest] { guest }
        [second-guest] ضيف 2
        [first-player] لاعب 1
        [second-player] لاعب 2
        [computer] الحاسوب
        [random] الحاسوب (عشوائي)
        [mindreader] قارئ الأفكار
        [easy] الحاسوب (سهل)
        [medium] الحاسوب (متوسط)
        [perfect] الحاسوب (لا يُهزم)
        [expert] الحاسوب (خبير)
    }
stock-repeated = { $name } { $number }

### What every game says.

## The bar

people-title = الأشخاص
room-title = الغرفة

leave-table = هل تترك { $name } في الانتظار؟
leave-table-kept = لم تنتهِ المباراة. ستبقى الغرفة مفتوحة، وزر «العودة إلى اللعبة» يعيدك إلى هنا.
leave-anyway = المغادرة رغم ذلك
stay-here = البقاء هنا

## Buttons

back-to-menu = العودة إلى القائمة
back-to-evening = العودة إلى السهرة
cancel = إلغاء
close = إغلاق
delete = حذف
delete-named = حذف { $name }
face-to-face = وجهًا لوجه
go = هيا
invite-a-friend = دعوة صديق
play-again = اللعب مجددًا
rename = تغيير الاسم
rename-named = تغيير اسم { $name }
rules = القواعد
share = مشاركة
show-more = عرض المزيد ({ $shown } من { $total })
start-again = البدء مجددًا
keep-playing = مواصلة اللعب
leave-game = مغادرة المباراة
try-again = إعادة المحاولة
part-not-downloaded = تعذّر تنزيل جزء من Parlour. تحقق من الاتصال. وإن استمر الفشل فأعد تحميل الصفحة.
undo = تراجع
turns-versus = ضد
turns-score =
    { $ties ->
        [0] { $x } – { $o }
       *[other] { $x } – { $o } (تعادل: { $ties })
    }
turns-tie = تعادل
working = جارٍ التفكير
turns-thinking = { $name } في لحظة تفكير…
turns-hint = تلميح
yes-delete = نعم، احذف

goodbye = إلى اللقاء
not-now = لا يمكن ذلك الآن.
percent = { $percent }%

## Menus

menu = القائمة
menu-entry = { $number }. { $label }
menu-choice = اختيارك من القائمة
menu-hint = أو اكتب رقمًا من 1 إلى { $count } واضغط Enter.
menu-unknown = هذا ليس في القائمة. اكتب رقمًا من 1 إلى { $count }.

## Names

name-rule-second = عدد الأحرف من { $min } إلى { $max }، على أن يختلف عن اسم اللاعب الأول.
name-empty = الاسم فارغ. اكتب اسمًا أولًا.
name-has-control = في هذا الاسم رمز تحكّم. اكتبه مجددًا بدل لصقه.
name-has-override = في هذا الاسم رمز خفي يغيّر اتجاه النص. اكتبه مجددًا بدل لصقه.
name-invisible = ليس في هذا الاسم شيء ظاهر. استخدم حروفًا أو أرقامًا أو رموزًا.
name-too-short =
    { PLURAL($length) ->
        [zero] الاسم قصير جدًا: فيه { $length } حرف، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
        [one] الاسم قصير جدًا: فيه حرف واحد، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
        [two] الاسم قصير جدًا: فيه حرفان، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
        [few] الاسم قصير جدًا: فيه { $length } أحرف، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
        [many] الاسم قصير جدًا: فيه { $length } حرفًا، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
       *[other] الاسم قصير جدًا: فيه { $length } حرف، والحد الأدنى { $min }. جرّب إضافة اسم العائلة أو أول حرف منه.
    }
name-as-person = اللعب باسم { $name } رغم ذلك
name-too-long =
    { PLURAL($length) ->
        [zero] الاسم طويل جدًا: فيه { $length } حرف، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
        [one] الاسم طويل جدًا: فيه حرف واحد، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
        [two] الاسم طويل جدًا: فيه حرفان، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
        [few] الاسم طويل جدًا: فيه { $length } أحرف، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
        [many] الاسم طويل جدًا: فيه { $length } حرفًا، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
       *[other] الاسم طويل جدًا: فيه { $length } حرف، والحد الأقصى { $max }. جرّب اسمًا مختصرًا.
    }
name-not-different = يجب أن يختلف الاسمان، ولا يكفي الفرق بين الحروف اللاتينية الكبيرة والصغيرة.
name-taken = الاسم { $name } مستخدم في هذه المباراة. { name-not-different }
recent-names = آخر الأسماء
name-no-room = اكتمل عدد العائلة (200 شخص)، فصاحب الاسم الجديد يلعب ضيفًا.
everyone = الكل ({ $count })
add-people = إضافة أشخاص

## Links

link = الرابط
copy-link = نسخ الرابط
share-link = مشاركة الرابط…
link-copied = تم النسخ.
link-not-copied = رفض المتصفح النسخ. انسخ النص المحدد بنفسك.
link-part-missing = ينقص الرابطَ الجزء «{ $part }»، فلعلّه مقطوع.
link-part-garbled = الجزء «{ $part }» من الرابط مشوّه.
link-altered = الرابط لا يطابق رقم التحقق، فقد تغيّر جزء منه أو ضاع.
link-newer = الرابط من إصدار أحدث من Parlour.

## Storage

storage-cause =
    { $storage ->
        [blocked] هذا المتصفح يمنع التخزين
        [silent] مساحة التخزين في هذا المتصفح لا تستجيب
       *[full] مساحة التخزين في هذا المتصفح ممتلئة
    }
unreadable-cause =
    { $unreadable ->
        [newer] البيانات كتبها إصدار أحدث من Parlour
       *[damaged] البيانات تالفة
    }
session-unreadable = تعذّر استئناف آخر مباراة في علامة التبويب هذه: { unreadable-cause }. هذه بداية جديدة.
session-unsaved = يمكنك مواصلة اللعب، لكن { storage-cause }، فستضيع المباراة عند المغادرة أو إعادة التحميل.
unfinished = لديك مباراة لم تكتمل: { $game }.
unfinished-carry-on = متابعة
unfinished-forget = تجاهلها
new-game-question = بدء مباراة جديدة؟
new-game-confirm = نعم، مباراة جديدة
new-game-replaces = ستحل المباراة الجديدة محل التي لم تكتمل ({ $game }).
household-unsaved = لا يُحفظ الأشخاص ولا النتائج، لأن { storage-cause }. يمكنك مواصلة اللعب، وللاحتفاظ بها نزّلها من «البيانات المحفوظة».
household-unread = تتعذّر قراءة الأشخاص والنتائج، لأن مساحة التخزين في هذا المتصفح لا تستجيب. لم يُحذف شيء. يمكنك مواصلة اللعب، وستنتظر النتائج الجديدة إلى أن تستجيب.
household-log-full = بلغ سجل النتائج حدّه، وهو 100,000 نتيجة، فلن تُضاف نتائج جديدة. نزّل كل شيء من «البيانات المحفوظة»، ثم احذف النتائج.
household-details = البيانات المحفوظة

game-name =
    { $game ->
       *[saw] المنشار
        [spock] سحلية وسبوك
        [tictactoe] إكس-أو
        [fourinarow] أربعة في صف
        [arena] الحلبة
        [fairfight] نزال عادل
        [draft] انتقاء العتاد
        [eightball] ثماني كرات
        [nineball] تسع كرات
        [tenball] عشر كرات
        [straightpool] بلياردو 14.1
        [snooker] سنوكر
        [sixred] سنوكر 6 كرات حمراء
        [threecushion] ثلاث حواف
        [straightrail] كاروم حر
        [killer] القنّاص
        [cutthroat] البقاء للأخير
    }

### What Saw and Lizard Spock share.

weapon-label =
    { $weapon ->
       *[rock] حجر
        [paper] ورقة
        [scissors] مقص
        [saw] منشار
        [lizard] سحلية
        [spock] سبوك
    }
weapon-noun =
    { $weapon ->
       *[rock] الحجر
        [paper] الورقة
        [scissors] المقص
        [saw] المنشار
        [lizard] السحلية
        [spock] سبوك
    }

## Rules

what-beats-what = من يغلب من؟
diagram = رسم يوضّح من يغلب من
diagram-caption = كل سهم يشير إلى الخاسر. والاختيار نفسه يعني التعادل.

## A round

computer-chose = اختيار الحاسوب: { weapon-label }
player-chose = اختيار { $name }: { weapon-label }
both-chose = اختار الطرفان { weapon-noun }.
round-outcome =
    { $outcome ->
        [won] الجولة من نصيب { $name }
        [lost] الحاسوب يغلب { $name } في هذه الجولة
       *[tied] جولة { $name } تنتهي بالتعادل
    }

## The Mind Reader

opponent = الخصم
opponent-random = عشوائي
opponent-random-hint = يختار بالحظ وحده.
opponent-reader = قارئ الأفكار
opponent-reader-hint = يتعلّم عاداتك، لكنه لا يختلس النظر أبدًا.

reader-too-soon = ما زال قارئ الأفكار يتعرّف إليك.
reader-outguessed = لقد حيّرت قارئ الأفكار، فلم يخمّن هذه المرة.
reader-expected = توقّع قارئ الأفكار { weapon-noun }، وكان واثقًا بنسبة { $percent }%.
reader-one-pick = له اختيار واحد ضدكما، فحسب حسابكما معًا.
reason-times =
    { PLURAL($count) ->
        [zero] { $count } مرة من أصل { $total }
        [one] مرة واحدة من أصل { $total }
        [two] مرتين من أصل { $total }
        [few] { $count } مرات من أصل { $total }
        [many] { $count } مرة من أصل { $total }
       *[other] { $count } مرة من أصل { $total }
    }
reason-favourite =
    { PLURAL($total) ->
        [zero] اخترت هذا السلاح في { $count } من آخر { $total } جولة.
        [one] اخترت هذا السلاح في { $count } من آخر جولة واحدة.
        [two] اخترت هذا السلاح في { $count } من آخر جولتين.
        [few] اخترت هذا السلاح في { $count } من آخر { $total } جولات.
        [many] اخترت هذا السلاح في { $count } من آخر { $total } جولة.
       *[other] اخترت هذا السلاح في { $count } من آخر { $total } جولة.
    }
reason-sequel =
    { PLURAL($picks) ->
        [zero] جاء هذا السلاح { reason-times }.
        [one] جاء هذا السلاح بعد اختيارك الأخير { reason-times }.
        [two] جاء هذا السلاح بعد اختياريك الأخيرين { reason-times }.
        [few] جاء هذا السلاح بعد آخر { $picks } اختيارات لك { reason-times }.
        [many] جاء هذا السلاح بعد آخر { $picks } اختيارًا لك { reason-times }.
       *[other] جاء هذا السلاح بعد آخر { $picks } اختيار لك { reason-times }.
    }
reason-moment = في مواقف كهذه اخترت هذا السلاح { reason-times }.
reason-stay = في مواقف كهذه احتفظت بسلاحك { reason-times }.
reason-stronger = في مواقف كهذه انتقلت إلى سلاح أقوى من اختيارك الأخير { reason-times }.
reason-weaker = في مواقف كهذه انتقلت إلى سلاح أضعف من اختيارك الأخير { reason-times }.
reason-answer = هذا السلاح يغلب ما يختاره الحاسوب عادةً في مواقف كهذه.
reason-mixed = لم تبرز عادة بعينها، فاعتمد على إشارات صغيرة.
reader-habits = العادات
reader-change-later = يمكن تغيير الخصم قبل أول اختيار في المباراة.
reader-hit-rate =
    { PLURAL($guesses) ->
        [zero] أصاب في { $right } من أصل { $guesses } تخمين ({ $percent }%).
        [one] أصاب في { $right } من أصل تخمين واحد ({ $percent }%).
        [two] أصاب في { $right } من أصل تخمينين ({ $percent }%).
        [few] أصاب في { $right } من أصل { $guesses } تخمينات ({ $percent }%).
        [many] أصاب في { $right } من أصل { $guesses } تخمينًا ({ $percent }%).
       *[other] أصاب في { $right } من أصل { $guesses } تخمين ({ $percent }%).
    }
reader-hit-chance = يبيّن الخط تغيّر هذه النسبة. أما الخط المنقّط فهو نسبة الحظ: { $percent }%.
reader-knows-nothing = لا يعرف قارئ الأفكار عنك شيئًا.
reader-forget = نسيان
reader-forget-named = نسيان { $name }
reader-forget-question = هل تريد أن ينسى قارئ الأفكار عادات { $name }؟
reader-forget-loss = سيبدأ التعلّم من جديد. وتبقى مرات الفوز والخسارة والتعادل.
reader-forget-confirm = نعم، فلينسَها

habits-of = عادات { $name }
habits-none = لم تبرز أي عادة بعد.
habit-cycle = اختياراتك تدور في حلقة: { $weapons }.
habit-cycle-evidence =
    { PLURAL($rounds) ->
        [zero] في آخر { $rounds } جولة
        [one] في آخر جولة واحدة
        [two] في آخر جولتين
        [few] في آخر { $rounds } جولات
        [many] في آخر { $rounds } جولة
       *[other] في آخر { $rounds } جولة
    }
habit-when =
    { $after ->
       *[anything] في العموم
        [won] بعد الفوز
        [lost] بعد الخسارة
        [tied] بعد التعادل
        [rock] بعد الحجر
        [paper] بعد الورقة
        [scissors] بعد المقص
        [saw] بعد المنشار
        [lizard] بعد السحلية
        [spock] بعد سبوك
    }
habit-rate =
    { PLURAL($tenths) ->
        [zero] { $tenths } مرة من كل 10
        [one] مرة واحدة من كل 10
        [two] مرتين من كل 10
        [few] { $tenths } مرات من كل 10
        [many] { $tenths } مرة من كل 10
       *[other] { $tenths } مرة من كل 10
    }
habit-pick = { habit-when } تختار { weapon-noun } { habit-rate }.
habit-stay = { habit-when } تحتفظ بالسلاح نفسه { habit-rate }.
habit-switch = { habit-when } تنتقل إلى { weapon-noun } { habit-rate }.
habit-evidence =
    { PLURAL($total) ->
        [zero] { $count } من أصل { $total } جولة
        [one] { $count } من أصل جولة واحدة
        [two] { $count } من أصل جولتين
        [few] { $count } من أصل { $total } جولات
        [many] { $count } من أصل { $total } جولة
       *[other] { $count } من أصل { $total } جولة
    }
habit-same = نفسه

### Rock, Paper, Scissors, Saw.

saw-second-name = ما اسم اللاعب الثاني؟
saw-welcome = أهلًا يا { $name }! من سيلعب معك؟

## The menu

saw-menu-lead = ماذا تختاران يا { $first } ويا { $second }؟
saw-play = بدء اللعب
saw-show-rules = عرض قواعد اللعبة
saw-show-statistics = عرض الإحصاءات
saw-exit = خروج

saw-duel = مبارزة بينكما
saw-start-over = بداية جديدة
saw-start-over-question = هل نبدأ من جديد بلاعبَين آخرَين؟
saw-start-over-loss = سيُمسح الاسمان { $first } و{ $second }، مع كل إحصاءاتهما.
saw-start-over-confirm = نعم، من جديد

## A game

saw-round = الجولة { $number } من { $rounds }
saw-tally = فوز { $won }، خسارة { $lost }، تعادل { $tied }
saw-choose = ما سلاحك يا { $name }؟
saw-no-peeking = ممنوع النظر يا { $name }!
saw-has-chosen = اختيار { $name } جاهز، وهو سر.
saw-next-round = الجولة التالية
saw-reason =
    { $winner ->
       *[rock] { $loser ->
           *[scissors] الحجر يكسر المقص.
            [saw] الحجر يكسر المنشار.
        }
        [paper] الورقة تغطي الحجر.
        [scissors] المقص يقص الورقة.
        [saw] { $loser ->
           *[scissors] المنشار يقطع المقص.
            [paper] المنشار يقطع الورقة.
        }
    }
saw-game-outcome =
    { $outcome ->
        [won] المباراة ضد الحاسوب من نصيب { $name }!
        [lost] الحاسوب يفوز بالمباراة على { $name }
       *[tied] انتهت المباراة بالتعادل بين { $name } والحاسوب
    }

saw-both-win = الفوز من نصيب { $first } و{ $second }!
saw-one-wins = الفوز من نصيب { $name }!
saw-computer-wins = فاز الحاسوب!
saw-computer-beats = فاز الحاسوب على { $name }!
saw-all-tie = تعادل الجميع!

saw-leave-question = هل تغادران المباراة يا { $first } ويا { $second }؟
saw-leave-loss = تُحتسب الجولات التي رأيتما نتيجتها، ولا تُحتسب مباراة لم تكتمل.

## The rules

saw-rules = قواعد اللعبة
saw-victories =
    { $weapon ->
       *[rock] الحجر يكسر المقص والمنشار.
        [paper] الورقة تغطي الحجر.
        [scissors] المقص يقص الورقة.
        [saw] المنشار يقطع المقص والورقة.
    }
saw-defeats =
    { $weapon ->
       *[rock] يخسر أمام الورقة.
        [paper] تخسر أمام المقص والمنشار.
        [scissors] يخسر أمام الحجر والمنشار.
        [saw] يخسر أمام الحجر.
    }
saw-how-to-play = طريقة اللعب
saw-how-to-play-text = في كل جولة يختار كل منكما سلاحًا في السر، { $first } أولًا ثم { $second }: المس السلاح، أو اضغط رقمًا من 1 إلى 4. ويختار الحاسوب سلاحًا واحدًا عشوائيًا يواجهكما به. كل منكما يلعب ضد الحاسوب، لا ضد الآخر. وقبل أول اختيار في المباراة يمكنكما تغيير الخصم إلى قارئ الأفكار، الذي يتعلّم عاداتكما من الجولات المنتهية.
saw-winning-a-round = الفوز بالجولة
saw-winning-a-round-text = تفوز بالجولة إذا غلب سلاحك سلاح الحاسوب. والاختيار نفسه يعني التعادل. الأسلحة غير متكافئة عن قصد.
saw-winning-a-game = الفوز بالمباراة
saw-winning-a-game-text = المباراة ثلاث جولات دائمًا. إن ربحت منها أكثر مما خسرت فالمباراة لك، وإن تساوى العددان فهو تعادل. وإن غادرت مبكرًا احتُسبت الجولات دون المباراة.
saw-winning-the-title = الفوز باللقب
saw-winning-the-title-text = اللقب لمن فاز بمباريات أكثر، ثم لمن خسر مباريات أقل. فإن تساويتما في الاثنين فهو تعادل.

## Statistics

saw-statistics = الإحصاءات
saw-statistics-lead = { $first } و{ $second } ضد الحاسوب
saw-column-name = الاسم
saw-rounds-won = جولات الفوز
saw-rounds-lost = جولات الخسارة
saw-rounds-tied = جولات التعادل
saw-games-won = مباريات الفوز
saw-games-lost = مباريات الخسارة
saw-games-tied = مباريات التعادل
saw-champion = اللقب من نصيب { $name }
saw-no-champion = اللقب: تعادل

saw-thanks = شكرًا على اللعب يا { $first } ويا { $second }!
saw-final-standings = الترتيب النهائي
saw-cleared = سيُمسح اسماكما ونتائجكما، إلا إذا تراجعتما الآن.
saw-results-stay = يبقى الأشخاص ومبارياتهم المكتملة في الترتيب.

### Scissors, paper, rock, lizard, Spock.

spock-welcome = أهلًا بك في «مقص، ورقة، حجر، سحلية، سبوك». اكتب اسمك أدناه لتحميل رصيدك المحفوظ أو لبدء رصيد جديد:
spock-carry-on = أو تابع باسم:
spock-save-gone = رصيد { $name } حُذف أو تغيّر اسمه خارج علامة التبويب هذه.
spock-roster-full = لا مكان للاعب جديد: الحد الأقصى 1,100. احذف لاعبًا من لوحة الصدارة أولًا.

## Play

spock-total = فوز: { $won }، خسارة: { $lost }، تعادل: { $tied }
spock-instructions = التعليمات
spock-pick-one = ما اختيارك من الخمسة يا { $name }؟
spock-how = الحاسوب يختار أيضًا. كل سلاح يغلب اثنين ويخسر أمام اثنين.
spock-victories =
    { $weapon ->
       *[rock] الحجر يسحق السحلية والمقص.
        [paper] الورقة تغطي الحجر وتثبت خطأ سبوك.
        [scissors] المقص يقص الورقة ويقطع رأس السحلية.
        [lizard] السحلية تسمّم سبوك وتأكل الورقة.
        [spock] سبوك يحطّم المقص ويبخّر الحجر.
    }
spock-reason =
    { $winner ->
       *[rock] { $loser ->
           *[lizard] الحجر يسحق السحلية.
            [scissors] الحجر يسحق المقص.
        }
        [paper] { $loser ->
           *[rock] الورقة تغطي الحجر.
            [spock] الورقة تثبت خطأ سبوك.
        }
        [scissors] { $loser ->
           *[paper] المقص يقص الورقة.
            [lizard] المقص يقطع رأس السحلية.
        }
        [lizard] { $loser ->
           *[spock] السحلية تسمّم سبوك.
            [paper] السحلية تأكل الورقة.
        }
        [spock] { $loser ->
           *[scissors] سبوك يحطّم المقص.
            [rock] سبوك يبخّر الحجر.
        }
    }
spock-you-picked = اختيارك: { weapon-label }.
spock-are-you-sure = أهذا قرارك؟
spock-yes = نعم
spock-go-back = رجوع
spock-pick-again = اختر مجددًا، أو اضغط «توقف» للإنهاء.
spock-confirm-each = تأكيد كل اختيار
spock-stop = توقف

spock-type-pick = أو اكتب اختيارك
spock-type-hint = تكفي حروفه الأولى.
spock-type-answer-hint = اضغط Enter للموافقة، أو اكتب «لا».
spock-options = حجر أو ورقة أو مقص أو سحلية أو سبوك أو توقف
spock-typed-words =
    { $option ->
       *[rock] حجر, الحجر, حجرة, حجره, صخرة, صخره
        [paper] ورقة, ورقه, الورقة, الورقه
        [scissors] مقص, المقص
        [lizard] سحلية, سحليه, السحلية, السحليه
        [spock] سبوك
        [stop] توقف, قف, إيقاف, ايقاف, إنهاء, انهاء
        [yes] نعم, أجل, اجل
        [no] لا, كلا, رجوع, ارجع
    }
spock-typed-unknown = هذا ليس من الخيارات. اكتب: { spock-options }.
spock-typed-ambiguous = قد يعني هذا أكثر من خيار. اكتب حروفًا أكثر من الكلمة: { spock-options }.
spock-typed-no-answer = هذا ليس من الخيارات. اكتب «نعم» أو «رجوع»، أو اكتب: { spock-options }.

## Stop

spock-ahead = الصدارة من نصيب { $name } أمام الحاسوب!
spock-behind = الحاسوب متقدم على { $name }
spock-level = تعادل بين { $name } والحاسوب
spock-farewell = نراك قريبًا يا { $name }
spock-thanks = شكرًا على اللعب. ستُحفظ مرات فوزك وخسارتك باسمك للمرة القادمة، فأمهل البرنامج قليلًا ليحفظها حتى لا تضيع.
spock-stopped-saved = { spock-thanks } وقد انتهت المهلة بالفعل: { spock-saved }
spock-stopped-not-saved = { spock-thanks } هذا هو المفترض، لكن الحفظ فشل هذه المرة، ولن يفيد الانتظار. { spock-not-saved }
spock-saved = تم الحفظ. يمكنك إغلاق الصفحة بأمان.
spock-not-saved = رصيدك غير محفوظ في هذا المتصفح.
spock-change-player = تغيير اللاعب

## The leaderboard

spock-leaderboard = لوحة الصدارة
spock-leaderboard-order = الأكثر فوزًا أولًا
spock-back-to-game = العودة إلى اللعبة
spock-nobody = لم يلعب أحد بعد.
spock-column-name = الاسم
spock-wins = فوز
spock-losses = خسارة
spock-ties = تعادل
spock-win-rate = نسبة الفوز
spock-best-streak = أطول متتالية
spock-favourite = السلاح المفضل
spock-change = تعديل
spock-no-figure = –

spock-new-name = الاسم الجديد
spock-name-has-save = يوجد رصيد محفوظ بهذا الاسم. اختر اسمًا آخر.
spock-save-missing = رصيد هذا اللاعب مفقود أو لا يمكن قراءته.
spock-delete-question = حذف { $name }؟
spock-delete-loss = ستُحذف مرات الفوز والخسارة والتعادل نهائيًا.
spock-delete-whole-loss = { spock-delete-loss } وتُحذف تلك الجولات من الترتيب أيضًا.

### Tic-tac-toe. $mark is X or O.

tictactoe-tagline = ثلاثة في صف واحد تعني الفوز.
tictactoe-name = ما اسمك؟
tictactoe-guest-name = ما اسم اللاعب الثاني؟
tictactoe-guest-lead = من سيلعب معك يا { $name }؟
tictactoe-welcome = أهلًا يا { $name }!
tictactoe-thanks = شكرًا يا { $name }! أكملت { game-count } هذه المرة.
tictactoe-watched = لعب الحاسوب ضد نفسه { game-count }.
# As an object, or after a preposition.
game-count =
    { PLURAL($games) ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }
game-count-nominative =
    { PLURAL($games) ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    }

## Email

email-question = ما عنوان بريدك الإلكتروني؟
email-use = له استخدام واحد: يوضع في رابط «إرسال نتائجي بالبريد» الذي يفتح تطبيق البريد لديك. ولا يُحفظ ولا يُرسَل أبدًا.
email-skip = تخطي
email-no-at = لا بد من الرمز @ في عنوان البريد، مثل ada@example.org. أو اضغط «تخطي».
email-no-mailbox = لا بد من نص قبل الرمز @ في عنوان البريد.
email-no-domain = لا بد من نص بعد الرمز @ في عنوان البريد.
email-too-long = العنوان طويل جدًا: الحد الأقصى 254 حرفًا.
email-no-dot = لا توجد نقطة في نطاق بريدك. هل سقط آخره؟
email-results = إرسال نتائجي بالبريد
email-subject = نتائجي في إكس-أو
email-played = عدد المباريات: { $games }
email-latest = أحدثها:
email-game =
    { $ending ->
        [X] فوز { $x } (X) على { $o } (O)
        [O] خسارة { $x } (X) أمام { $o } (O)
       *[tie] تعادل بين { $x } (X) و{ $o } (O)
    }

## The menu and the set-up

tictactoe-menu-lead = ما اختيارك يا { $name }؟
tictactoe-play-computer = اللعب ضد الحاسوب
tictactoe-two-players = لاعبان
tictactoe-computers = حاسوب ضد حاسوب
tictactoe-exit = خروج

tictactoe-which-mark = X أم O يا { $name }؟
tictactoe-x-first = يبدأ X اللعب.
tictactoe-guest-mark = يبدأ X اللعب. والعلامة الأخرى من نصيب { $name }.
tictactoe-play-as = اللعب بعلامة { $mark }
tictactoe-level = مستوى الحاسوب
tictactoe-level-of = مستوى { $mark }
tictactoe-easy = سهل
tictactoe-medium = متوسط
tictactoe-perfect = لا يُهزم
tictactoe-all-recorded = كل مباراة تُضاف إلى السجل.
tictactoe-watch = مشاهدة مباراة
tictactoe-run = تشغيل { game-count }
tictactoe-batch-played = لُعبت { game-count-nominative }
tictactoe-results = النتائج
tictactoe-player = اللاعب
tictactoe-won = فوز
tictactoe-lost = خسارة
tictactoe-tied = تعادل

## A game

tictactoe-mark-label = { $mark }:{ " " }
turns-numbered-player = لاعب { $number }
tictactoe-place = دورك يا { $name }، وعلامتك { $mark }
tictactoe-wins = الفوز من نصيب { $name } بعلامة { $mark }!
tictactoe-how = المس مربعًا، أو اضغط رقمه.
tictactoe-took = نقلة { $name }: المربع { $square }.
tictactoe-square = المربع { $square }، { $mark }
tictactoe-empty-square = المربع { $square }، فارغ
tictactoe-prospect =
    { $outcome ->
        [won] فوز
        [lost] خسارة
       *[tied] تعادل
    }
tictactoe-hinted-square = المربع { $square }، { tictactoe-prospect }
tictactoe-line = خط الفوز من المربع { $from } إلى { $to }
tictactoe-leave-question = هل تغادر هذه المباراة؟
tictactoe-leave-loss = لا تُسجَّل مباراة لم تكتمل.
tictactoe-change-marks = تغيير العلامة
tictactoe-change-level = تغيير المستوى

tictactoe-taken = المربع { $square } مشغول.
tictactoe-move-after-end = توجد نقلة بعد نهاية المباراة.
tictactoe-bad-move = { $problem } اختر مربعًا آخر.
tictactoe-not-a-square = هذا ليس مربعًا. اضغط رقمًا من 1 إلى 9.
tictactoe-computers-turn = إنه دور الحاسوب.

## The record

record = سجل المباريات
record-empty = أكمل مباراة أو استورد مباريات، وستجدها هنا.
record-share = مشاركة CSV…
record-download = تنزيل CSV
record-import = استيراد CSV
record-ending =
    { $ending ->
        [X] X يفوز.
        [O] O يفوز.
       *[tie] تعادل.
    }
record-detail = { record-ending } { $when }
record-replay = إعادة العرض
record-replay-game = إعادة عرض المباراة { $number }
record-delete-game = حذف المباراة { $number }
record-delete-all = حذف الكل
record-delete-question = حذف هذه المباراة؟
record-delete-all-question = حذف السجل كله، وفيه { game-count-nominative }؟
record-delete-loss = لا يمكن التراجع عن ذلك.
record-delete-game-loss = المباراة { $number }: { $x } (X) ضد { $o } (O). النتيجة: { record-ending } { record-delete-loss }
record-delete-dated-game-loss = المباراة { $number }: { $x } (X) ضد { $o } (O)، بتاريخ { $when }. النتيجة: { record-ending } { record-delete-loss }
record-deleted = تم الحذف.
record-cause = السجل سيتجاوز حدّه، وهو 20,000 مباراة. نزّله، ثم احذف بعض المباريات
record-full = لن تُحفظ المباريات الجديدة، لأن { record-cause }.
record-not-saved = تعذّر الحفظ، لأن { record-cause }.
record-waiting = تنتظر { game-count-nominative } من إكس-أو مكانًا في السجل. ما ينتظر تجده في ملف CSV لا في النسخة الاحتياطية، ويضيع إن أُغلقت الصفحة قبل حفظه.
record-download-waiting =
    { PLURAL($games) ->
        [zero] تنزيل هذه المباريات فقط
        [one] تنزيل هذه المباراة فقط
        [two] تنزيل هاتين المباراتين فقط
        [few] تنزيل هذه المباريات فقط
        [many] تنزيل هذه المباريات فقط
       *[other] تنزيل هذه المباريات فقط
    }

replay-start =
    { PLURAL($moves) ->
        [zero] إعادة عرض { $moves } نقلة
        [one] إعادة عرض نقلة واحدة
        [two] إعادة عرض نقلتين
        [few] إعادة عرض { $moves } نقلات
        [many] إعادة عرض { $moves } نقلة
       *[other] إعادة عرض { $moves } نقلة
    }
replay-move = النقلة { $number } من { $moves }: { $mark } في المربع { $square }.
replay-last-move = { replay-move } { record-ending }
replay-previous = النقلة السابقة
replay-next = النقلة التالية

## Importing

import-refused = { $problem } لم يُستورد شيء.
import-no-room = لم يُستورد شيء، لأن { record-cause }.
import-done = تم استيراد { game-count }.
import-known = ما كان في السجل من قبل: { game-count-nominative }.
import-updated = ما حُدّث من الملف: { game-count-nominative }.
import-kept = ما اختلف في الملف وبقي كما في السجل: { game-count-nominative }.
import-repeated = ما تكرر في الملف بالمعرّف نفسه واحتُسب مرة واحدة: { game-count-nominative }.
import-renumbered = ما أُعطي معرّفًا جديدًا لأن معرّفه لمباراة أخرى: { game-count-nominative }.
import-doubts = ما تاريخه غير مؤكد: { game-count-nominative }.
import-unused-columns =
    { PLURAL($count) ->
        [zero] لم تُستخدم هذه الأعمدة: { $columns }.
        [one] لم يُستخدم هذا العمود: { $columns }.
        [two] لم يُستخدم هذان العمودان: { $columns }.
        [few] لم تُستخدم هذه الأعمدة: { $columns }.
        [many] لم تُستخدم هذه الأعمدة: { $columns }.
       *[other] لم تُستخدم هذه الأعمدة: { $columns }.
    }
import-many-unused-columns = لم تُستخدم هذه الأعمدة وغيرها: { $columns }.
import-titled-column = «{ $title }»
import-untitled-column = العمود { $number } (بلا عنوان)
import-title-rows =
    { PLURAL($rows) ->
        [zero] تم تخطي { $rows } صف فوق صف العناوين.
        [one] تم تخطي صف واحد فوق صف العناوين.
        [two] تم تخطي صفين فوق صف العناوين.
        [few] تم تخطي { $rows } صفوف فوق صف العناوين.
        [many] تم تخطي { $rows } صفًا فوق صف العناوين.
       *[other] تم تخطي { $rows } صف فوق صف العناوين.
    }
import-zone = في الملف المستورد، يُعدّ الوقت المكتوب بلا منطقة زمنية بتوقيت UTC.
import = استيراد
import-undecided = لم يُستورد شيء بعد.
import-files =
    { PLURAL($files) ->
        [zero] جاءت من { $files } ملف.
        [one] جاءت من ملف واحد.
        [two] جاءت من ملفين.
        [few] جاءت من { $files } ملفات.
        [many] جاءت من { $files } ملفًا.
       *[other] جاءت من { $files } ملف.
    }
import-check-files = بعض الملفات يحتاج إلى مراجعة
import-file-skipped = مستبعَد: { $problem }
import-file-bad-rows =
    { PLURAL($rows) ->
        [zero] يُستبعد { $rows } صف.
        [one] يُستبعد صف واحد.
        [two] يُستبعد صفان.
        [few] يُستبعد { $rows } صفوف.
        [many] يُستبعد { $rows } صفًا.
       *[other] يُستبعد { $rows } صف.
    }
import-differences = تختلف { game-count-nominative } عن السجل
import-bad-rows =
    { PLURAL($rows) ->
        [zero] يتعذّر استيراد { $rows } صف
        [one] يتعذّر استيراد صف واحد
        [two] يتعذّر استيراد صفين
        [few] يتعذّر استيراد { $rows } صفوف
        [many] يتعذّر استيراد { $rows } صفًا
       *[other] يتعذّر استيراد { $rows } صف
    }
import-waiting = لم يُستورد شيء بعد. تابع دون ما تعذّر استيراده، أو أصلح الملف.
import-the-rest = استيراد الباقي ({ game-count-nominative })
import-problems = ما المشكلة؟

difference-game = المباراة { $number }
difference-id = لكلتيهما المعرّف { $id }
difference-in-record = في السجل
difference-in-file = في الملف
difference-label = مختلف:{ " " }
difference-moves = مربعات X هي { $x }. ومربعات O هي { $o }.
difference-moves-of = { $mark } في { $squares }
difference-no-date = بلا تاريخ
difference-no-mode = بلا نمط
difference-for-all = للكل ({ game-count-nominative })
difference-for-one = للمباراة { $number }
difference-keep = إبقاء
difference-add = إضافة
difference-update = تحديث
difference-will-keep = تبقى مباراة السجل كما هي، وتُستبعد مباراة الملف.
difference-will-add = هما مباراتان. تُضاف مباراة الملف بمعرّف جديد.
difference-will-update = تُحدَّث مباراة السجل بما في الملف.

csv-no-header = ليس في الملف صف عناوين فيه العمودان player_1_moves وplayer_2_moves.
csv-missing-column = ليس في صف العناوين عمود باسم { $column }.
csv-repeated-column = في صف العناوين عمودان باسم { $column }. احذف أحدهما أو غيّر اسمه.
csv-open-quote = السطر { $line }: تُفتح هنا علامة اقتباس ولا تُغلق.
csv-too-many-games = في الملف أكثر من 20,000 مباراة، وهذا هو الحد الأقصى.
csv-too-many-columns = في السطر { $line } أكثر من 16,384 عمودًا، وهذا هو الحد الأقصى.
csv-line = السطر { $line }: { $problem }
csv-not-a-square = «{ $cell }» ليس مربعًا. اكتب النقلات أرقامًا من 1 إلى 9، مثل 5 1 9.
csv-moves-as-date = يبدو أن «{ $cell }» نقلات حوّلها برنامج الجداول إلى تاريخ. اكتبها هكذا: 5 1 9.
csv-out-of-turn =
    { PLURAL($first) ->
        [zero] اللاعبان لا يتناوبان: للاعب الأول { $first } نقلة، وللثاني { $second }.
        [one] اللاعبان لا يتناوبان: للاعب الأول نقلة واحدة، وللثاني { $second }.
        [two] اللاعبان لا يتناوبان: للاعب الأول نقلتان، وللثاني { $second }.
        [few] اللاعبان لا يتناوبان: للاعب الأول { $first } نقلات، وللثاني { $second }.
        [many] اللاعبان لا يتناوبان: للاعب الأول { $first } نقلة، وللثاني { $second }.
       *[other] اللاعبان لا يتناوبان: للاعب الأول { $first } نقلة، وللثاني { $second }.
    }
csv-no-moves = ليس في الصف نقلات.
csv-unfinished = المباراة غير مكتملة.
csv-wrong-result = النتيجة المكتوبة «{ $cell }»، لكن النقلات تعطي { $result }.
csv-unknown-mode = «{ $cell }» ليس نمطًا. اكتب single أو two-player أو computers.
csv-bad-name = اللاعب { $player }: { $problem }
csv-too-long =
    { $part ->
       *[id] المعرّف أطول من 64 حرفًا.
        [date] التاريخ أطول من 64 حرفًا.
    }
csv-too-many-cells = خلايا هذا الصف أكثر من خلايا صف العناوين. ضع الخلية التي فيها فواصل بين علامتي اقتباس.
csv-ambiguous-date = قد يبدأ التاريخ «{ $cell }» باليوم أو بالشهر، فتُرك كما كُتب.
# A left-to-right mark keeps the example date from being shown backwards.
csv-unclear-year = يمكن قراءة السنة في «{ $cell }» بطريقتين، فتُرك التاريخ كما كُتب. اكتب السنة كاملةً أولًا، مثل ‎2026-03-14.
csv-unknown-date = «{ $cell }» ليس تاريخًا يعرفه Parlour، فتُرك كما كُتب.

## The analysis

analysis = التحليل الإحصائي
analysis-no-games = لا بيانات بعد. أكمل مباراة، أو استورد مباريات إلى السجل.
analysis-no-match = لا بيانات: لا توجد مباراة تطابق هذه الشروط.
analysis-no-data = لا بيانات
analysis-seat = اللاعب { $number } ({ $mark })
analysis-both-marks = كلاهما
analysis-from = من
analysis-until = إلى
analysis-undated = ما استُبعد لأنه بلا تاريخ: { game-count-nominative }.
analysis-people = نتائج كل شخص
analysis-people-scope = بعلامتي X وO معًا، في النمط والفترة المختارين.
analysis-openings-both = مباريات الفوز بأي من العلامتين، حسب أول مربع اختاره X
analysis-export-people = الأشخاص (CSV)
analysis-export-moves = النقلات (CSV)
analysis-export-openings = الافتتاحيات (CSV)
analysis-print = طباعة
analysis-statistic = المقياس
analysis-frequency = التكرار
analysis-mean = المتوسط
analysis-median = الوسيط
analysis-mode = المنوال
analysis-name = الاسم
analysis-everyone = الجميع
analysis-game-mode = نمط اللعب
analysis-all-modes = كل الأنماط
analysis-against-computer = ضد الحاسوب
analysis-skip-computers = استبعاد مباريات الحاسوب ضد نفسه

analysis-move = النقلة
analysis-nth-move =
    { $number ->
        [1] النقلة الأولى
        [2] النقلة الثانية
        [3] النقلة الثالثة
        [4] النقلة الرابعة
       *[5] النقلة الخامسة
    }
analysis-overall = الإجمالي
analysis-frequencies = كم مرة اختير كل مربع
analysis-figures = المربع المختار
analysis-figures-table = المربعات المختارة
analysis-numbering = المربعات مرقّمة من 1 إلى 9، صفًا بعد صف، من اليسار إلى اليمين.
analysis-moves-counted = النقلات المحتسبة
analysis-openings = نسبة الفوز لكل افتتاحية
analysis-openings-table = المباريات التي فاز بها اللاعب { $number }، حسب أول مربع اختاره X
analysis-out-of = من { $games }

### The Arena.

arena-welcome = أهلًا بك في الحلبة
arena-tagline = سمِّ مقاتلَين، وارمِ النرد لتعرف قدراتهما، وانظر ما يخبئه لهما الحظ.
arena-enter = دخول الحلبة
arena-name-fighter = سمِّ مقاتلك
arena-name-lead = اكتب اسمًا، أو تابع بالاسم المقترح.
arena-first-name = ما اسم المقاتل الأول؟
arena-second-name = ما اسم المقاتل الثاني؟
arena-unrolled = تُرى، ما قدراتهما؟
arena-roll = رمي نرد القدرات
arena-change-names = تغيير الاسمين
arena-rolled = المقاتلان قبل العتاد
arena-new-match = نزال جديد

## Kinds of match

arena-kind = نوع النزال
arena-next-match = النزال التالي
arena-classic = تقليدي
arena-classic-about = توزيع واحد، كيفما جاء.
arena-fair-about = يُعاد التوزيع حتى يصير النزال متكافئًا وقصيرًا بما يكفي لمشاهدته.
arena-draft-about = تناوبا على انتقاء العتاد.
arena-a-person = شخص
arena-who-drafts = من ينتقي عتاد { $name }؟
arena-handicap = لم يكفِ العتاد لتحقيق التكافؤ، فزيدت قدرات { $name }: { $bonuses }.
arena-rules-kinds = أنواع النزال
arena-rules-kinds-text = النزال التقليدي يتبع التوزيع المذكور أعلاه. وفي النزال العادل يُعاد التوزيع حتى تصير فرصة كل طرف بين 35% و65%، وتُزاد القدرات إن لم يكفِ العتاد. وفي انتقاء العتاد يختار كل طرف ست مرات من الطاولة: سلاحًا واحدًا وخمس قطع. والقطعة الملعونة تذهب إلى المقاتل الآخر.

draft-pick =
    { PLURAL($left) ->
        [one] ما اختيارك الأخير يا { $name }؟
       *[other] ما اختيارك يا { $name }؟ (المتبقي: { $left })
    }
draft-is-picking = دور { $name } في الانتقاء…
draft-done = اكتمل الانتقاء
draft-table = مخزن السلاح والكيس
draft-taken = (مأخوذ)
draft-no-room = لا مكان
draft-damage = الضرر { arena-rolls }
draft-stalemate = لا يقدر أحدهما على إيذاء الآخر بعد
draft-rules = أحد اختياراتك هو سلاحك، وإلى أن تختاره تُحسب الفرص كأن معك فأسًا. واللعنة تذهب إلى المقاتل الآخر. تبيّن كل بطاقة أثرها في فرصتك.

arena-look = المظهر
arena-look-of = مظهر { $name }
arena-look-first = لحية حمراء
arena-look-second = ذيل حصان
arena-show-dice = إظهار النرد

## The toolbar and its questions

arena-back = العودة إلى الحلبة
arena-gear = العتاد
arena-leave-replay = إنهاء الإعادة
arena-new-fighters = مقاتلان جديدان
arena-new-fighters-question = هل تريد مقاتلَين جديدَين؟
arena-new-fighters-loss = ستُمسح قدرات المقاتلَين الحاليَّين ونتيجة السلسلة.
arena-new-fighters-confirm = نعم، مقاتلان جديدان
arena-adopt-question = مواصلة اللعب بهذين المقاتلَين؟
arena-adopt-replaces = سيحلّان محل مقاتلَيك، وتُمسح نتيجة سلسلتك.
arena-adopt-starts = سيبدآن سلسلة جديدة في حلبتك.
arena-adopt-confirm = نعم، لنواصل
arena-share = مشاركة هذا النزال
arena-share-purpose = يعيد الرابط عرضه ضربةً بضربة.

## A fighter's card

arena-strength = قوة
arena-constitution = بنية
arena-dexterity = خفة
arena-charisma = هيبة
arena-unknown-score = ؟
arena-was = كانت { $score }
arena-health = الصحة
arena-health-of = الصحة { $health }
arena-unknown-health = الصحة ؟

arena-katanas = سيفا كاتانا
arena-broadsword = سيف عريض
arena-two-handed-sword = سيف باليدين
arena-axe = فأس
arena-flail = كرة بسلسلة
arena-fists = قبضتان
arena-rolls = { $low }–{ $high }
arena-halved-rolls = النصف فقط، { $low }–{ $high }: { $ability } أقل من { $needed }
arena-fixed-roll = 1 دائمًا

gear-of = عتاد { $name }
gear-total-headgear = الخوذات: { $count }
gear-total-potions = الجرعات: { $count }
gear-total-belts = الأحزمة: { $count }
gear-total-footwear = الأحذية: { $count }
gear-total-curses = الملعونة: { $count }
gear-in-use = مستخدم
gear-not-used = غير مستخدم
gear-all-fitted = اتسع المكان لكل شيء
gear-cursed = لعنة
gear-adds = { $ability } +{ $amount }
gear-takes = { $ability } −{ $amount }
gear-no-room = لا مكان: يلزم { $needed }، والمتاح { $free }
gear-has-footwear = يوجد حذاء بالفعل
gear-has-headgear = توجد خوذة بالفعل

gear-tin-cap = خوذة صفيح
gear-iron-helm = خوذة حديد
gear-great-helm = خوذة الفارس
gear-might-potion = جرعة البأس
gear-vigour-potion = جرعة الحيوية
gear-speed-potion = جرعة السرعة
gear-charm-potion = جرعة الجاذبية
gear-belt-size =
    { $size ->
        [small] صغير
       *[medium] متوسط
        [large] كبير
    }
gear-bear-belt = حزام الدب، { gear-belt-size }
gear-tiger-belt = حزام النمر، { gear-belt-size }
gear-lion-belt = حزام الأسد، { gear-belt-size }
gear-badger-belt = حزام الغرير، { gear-belt-size }
gear-stag-belt = حزام الأيل، { gear-belt-size }
gear-fox-belt = حزام الثعلب، { gear-belt-size }
gear-clogs = قبقاب
gear-trail-boots = حذاء الرحّالة
gear-winged-boots = حذاء مجنّح

## The deal

arena-opener = الهجمة الأولى من نصيب { $name }
arena-higher-charisma = يبدأ الأعلى هيبةً: { $higher } مقابل { $lower }.
arena-equal-charisma = هيبة كل منهما { $charisma }، وعند التساوي يبدأ المقاتل الأول.
arena-draw = تعادل: لا يقدر أحدهما على إيذاء الآخر
arena-never-hits = هجمات { $attacker } لن تصيب { $defender } أبدًا: أفضل هجوم ({ $attack }) لا يتجاوز أضعف دفاع ({ $defence }).
arena-never-wounds = ضربات { $attacker } لن تجرح { $defender } أبدًا: أقوى ضربة ({ $blow }) لا تتجاوز البنية ({ $armour }).
arena-chance = فرصة الفوز
arena-first-chance = فرصة فوز المقاتل الأول
arena-tiny-chance = دون 0.1%
arena-huge-chance = فوق 99.9%
arena-fight = إلى النزال!
arena-back-to-fight = العودة إلى النزال

## The fight

arena-turn = الدور { $number }
arena-wins = الفوز من نصيب { $name }!
arena-health-left = { $health } / { $full }
arena-victory = انتصار!
arena-evaded = مراوغة!
arena-blocked = صدّ!
arena-damage = −{ $damage }
arena-play = تشغيل
arena-pause = إيقاف
arena-step = خطوة
arena-speed = السرعة { $factor }×
arena-skip = إلى النهاية
arena-rematch = نزال آخر
arena-watch-again = إعادة المشاهدة

arena-log = السجل
arena-turns = الأدوار
arena-no-blows = لم تُسدَّد أي ضربة بعد.
arena-older-turns = لم تعد تظهر الأدوار التي قبل الدور { $number }.
arena-turn-evaded = { $number }. هجوم { $attacker } على { $defender }: مراوغة، والصحة المتبقية { $health }.
arena-turn-blocked = { $number }. هجوم { $attacker } على { $defender }: صدّ، والصحة المتبقية { $health }.
arena-turn-wound = { $number }. هجوم { $attacker } على { $defender }: الضرر { $damage }، والصحة المتبقية { $health }.
arena-attack-rolls = الهجوم: قوة { $strength } + { $attack } مقابل خفة { $dexterity } + { $defence }.
arena-blow-rolls = { arena-attack-rolls } الضربة: قوة { $strength } + { $blow } − بنية { $constitution }.

arena-series-score = نتيجة السلسلة
arena-series = السلسلة
arena-won = فوز
arena-lost = خسارة
arena-drawn = تعادل

## Links

arena-link-too-new = هذا الرابط من إصدار أحدث
arena-link-damaged = هذا الرابط تالف
arena-link-refused = تتعذّر إعادة عرض النزال. { $problem }
arena-go = إلى الحلبة
arena-link-number = الجزء «{ $part }» من الرابط ليس رقمًا صالحًا.
arena-link-abilities = الجزء «{ $part }» من الرابط ليس أربعة أرقام من 6 إلى 18.
arena-link-name = الجزء «{ $part }» من الرابط ليس اسمًا صالحًا.

## The rules

arena-rules = قواعد الحلبة
arena-rules-fighters = المقاتلان
arena-rules-fighters-text = القدرات أربع: القوة والبنية والخفة والهيبة. كل منها مجموع أعلى ثلاث رميات نرد من أربع، وتُعاد الرمية إن جاءت 1، فتكون من 6 إلى 18. يغيّرها العتاد، ولا تنزل عن 1 أبدًا. والصحة مجموع القدرات الأربع بعد احتساب العتاد.
arena-rules-gear-text = ينال كل مقاتل 20 قطعة من كيس جديد، ويستخدم ما يجد له مكانًا بترتيب التوزيع. وربع الكيس ملعون: يُنقص بدل أن يزيد.
arena-rules-headgear = الخوذات
arena-rules-headgear-text = تغيّر البنية بمقدار 1–3. خوذة واحدة فقط.
arena-rules-potions = الجرعات
arena-rules-potions-text = تغيّر قدرة واحدة بمقدار 1–4. لا حد لعددها.
arena-rules-belts = الأحزمة
arena-rules-belts-text = تغيّر قدرتين بمقدار 1–4. لها 10 خانات: يشغل الصغير 1، والمتوسط 2، والكبير 4.
arena-rules-footwear = الأحذية
arena-rules-footwear-text = تغيّر الخفة بمقدار 1–3. زوج واحد فقط.
arena-rules-weapons = الأسلحة
arena-rules-weapons-text = يسحب كل مقاتل سلاحًا من مخزن فيه واحد أو اثنان من كل نوع.
arena-rules-katanas = سيفا الكاتانا
arena-rules-katanas-text = مجموع نصلين، لكل منهما 4–6.
arena-rules-broadsword = السيف العريض
arena-rules-broadsword-text = من 6 إلى 10.
arena-rules-two-handed-sword = السيف باليدين
arena-rules-two-handed-sword-text = من 8 إلى 12، ويُحتسب النصف دون كسور إن كانت القوة أقل من 15.
arena-rules-axe = الفأس
arena-rules-axe-text = من 6 إلى 10.
arena-rules-flail = الكرة بالسلسلة
arena-rules-flail-text = من 8 إلى 12، ويُحتسب النصف دون كسور إن كانت الخفة أقل من 15.
arena-rules-fists = القبضتان
arena-rules-fists-text = 1 دائمًا.
arena-rules-fight = النزال
arena-rules-fight-text = يهاجم الأعلى هيبةً أولًا، أو المقاتل الأول عند التساوي، ثم يتناوبان. تصيب الهجمة إذا زاد مجموع القوة ورمية نرد بعشرة أوجه على مجموع خفة المدافع ورمية نرد بستة أوجه، وإلا فهي مراوغة. والضرر هو القوة مع رمية السلاح، ناقص بنية المدافع: فإن كان 0 أو أقل صُدّت الضربة. يخسر المقاتل الذي تصل صحته إلى 0. المفاتيح: Enter للتشغيل والإيقاف، والسهم → للتقدم خطوة، وEnd للانتقال إلى النهاية.
arena-rules-draws = التعادل والفرص وتكرار النزال
arena-rules-draws-text = إن عجزت أفضل الرميات عن إيذاء أي من المقاتلَين، فالنزال تعادل قبل الضربة الأولى. وكل نزال غير ذلك له نهاية. فرصة الفوز دقيقة، وتُحسب من هذه القواعد بعد كل دور. وعند اختيار «نزال آخر» تبقى القدرات، وتعود الصحة، ويُوزَّع عتاد وسلاح جديدان.

### Saved data, and what the games say about saving.

saves-unreadable =
    { PLURAL($saves) ->
        [zero] كل العناصر المحفوظة يمكن قراءتها.
        [one] تتعذّر قراءة عنصر محفوظ واحد: { unreadable-cause }. وقد تُرك كما هو.
        [two] تتعذّر قراءة عنصرين محفوظين. وقد تُركا كما هما.
        [few] تتعذّر قراءة { $saves } عناصر محفوظة. وقد تُركت كما هي.
        [many] تتعذّر قراءة { $saves } عنصرًا محفوظًا. وقد تُركت كما هي.
       *[other] تتعذّر قراءة { $saves } عنصر محفوظ. وقد تُركت كما هي.
    }
saves-details = التفاصيل
task-unstored = لم يتغيّر شيء، لأن { storage-cause }.
task-storing = جارٍ الحفظ…
task-undone = تم التراجع.
round-count =
    { PLURAL($rounds) ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }

## The overview

saved-backup = النسخ الاحتياطي
saved-persistent = بياناتك محفوظة في هذا المتصفح، وقد وافق على إبقائها إلى أن تمسح بياناته. { saved-backup-advice }
saved-evictable = بياناتك محفوظة في هذا المتصفح. وقد يمسحها المتصفح: يفعل Safari ذلك بعد سبعة أيام بلا زيارة. { saved-backup-advice }
saved-backup-advice = نزّل نسخة احتياطية لحمايتها، أو لنقلها إلى جهاز آخر أو تطبيق مثبّت.
saved-download-everything = تنزيل كل شيء
saved-restore = استعادة من ملف
saved-partial = يتعذّر إنشاء نسخة احتياطية كاملة أو استعادتها، لأن { storage-cause }. والتنزيل الآن يخلو من الأشخاص والنتائج المحفوظة سابقًا.
saved-download-part = تنزيل ما يمكن قراءته
saved-no-backup = لم تُنشأ أي نسخة احتياطية على هذا الجهاز.
saved-last-backup = آخر نسخة احتياطية: { $age } ({ $day }).
install-title = تثبيت Parlour
install-shares = يحتفظ التطبيق المثبّت ببياناته، ويبدأ بكل ما هو محفوظ هنا.
install = تثبيت
install-apart = يحتفظ التطبيق المثبّت ببياناته. ويبدأ فارغًا على iPad أو iPhone، فانقل بياناتك إليه:
install-step-download = اضغط «{ saved-download-everything }» في الأعلى.
install-step-add = من زر المشاركة أو قائمة المتصفح، اختر «إضافة إلى الشاشة الرئيسية» أو «تثبيت».
install-step-restore = افتح Parlour من أيقونته الجديدة، ثم اضغط «{ saved-restore }» في «{ saved-title }».
install-offer = قد يمسح هذا المتصفح نتائجك. ثبّت Parlour للاحتفاظ بها.
install-how = أرِني كيف
install-later = لاحقًا
install-arrived = هل لعبت في المتصفح من قبل؟ نسخته الاحتياطية تنقل الجميع إلى هنا.
install-bring = انقلهم
saved-games = في السجل { game-count-nominative }.
saved-players = لاعبو «سحلية وسبوك»
saved-share-everything = مشاركة كل شيء…
saved-download = تنزيل
saved-download-named = تنزيل { $name }

saved-family = الأشخاص والنتائج
saved-family-counts = الأشخاص: { $people }. النتائج: { $results }. السهرات المنتهية: { $evenings }.
saved-tab-only = تضم النسخة الاحتياطية كل هذا، والسهرة الجارية، والإعدادات، وبيانات الألعاب أدناه. ولا تضم ما يُحفظ لعلامة التبويب هذه وحدها: المباراة الجارية، وإحصاءات المنشار، والنتائج الجارية في الألعاب.
saved-clear-log = حذف كل النتائج
saved-clear-log-question = حذف كل النتائج؟
saved-clear-log-loss = سيُمسح الترتيب والسهرات المنتهية ومجاميع «سحلية وسبوك»، ويبقى الأشخاص وسجل إكس-أو.
saved-cleared-log = حُذفت كل النتائج.

saved-unreadable = عناصر تتعذّر قراءتها
saved-unreadable-promise = تُركت هذه العناصر كما هي، ويشملها «تنزيل كل شيء».
saved-unreadable-why = تتعذّر القراءة: { unreadable-cause }.
saved-discard-question = حذف هذا العنصر الذي تتعذّر قراءته؟
saved-discard-loss = قد يتمكن إصدار أحدث من Parlour من فتحه. لا يمكن التراجع عن الحذف.
saved-discard-named-loss = هذا العنصر محفوظ باسم { $key }. { saved-discard-loss }

saved-no-names = لا توجد أسماء مقترحة.
saved-names-offered = تُقترح في كل الألعاب
saved-forget-names = نسيان هذه الأسماء
saved-household-unreadable = تتعذّر قراءة الأسماء والإعدادات: { unreadable-cause }. وقد تُركت كما هي.
saved-reset-household = إعادة ضبط الأسماء والإعدادات

offline = اللعب دون اتصال
offline-preparing = جارٍ التجهيز للعب دون اتصال…
offline-ready = كل شيء جاهز: كل الألعاب تعمل دون اتصال.
offline-incomplete = اللعب دون اتصال غير جاهز: فشل أحد التنزيلات. يواصل Parlour المحاولة ما دام مفتوحًا.
# A left-to-right mark keeps the slashes at the end of the scheme.
offline-unavailable = اللعب دون اتصال غير متاح: يلزمه عنوان أوله https://‎، ونافذة ليست للتصفح الخاص.

## Files

file-too-large = الملف كبير جدًا: الحد الأقصى { $megabytes } ميغابايت.
file-empty = الملف فارغ.
file-not-text = الملف ليس نصًا بترميز UTF-8. قد يكون صورة أو ملفًا مضغوطًا أو بصيغة خاصة ببرنامج جداول.
file-not-unicode = في السطر { $line } حروف بترميز قديم يمكن أن تُقرأ بأكثر من طريقة. احفظ الملف مجددًا بترميز UTF-8: في Excel اختر «حفظ باسم» ثم «CSV UTF-8».
file-unopened = تعذّر فتح الملف.

backup-refused = { $problem } لم يتغيّر شيء.
backup-not-json = الملف ليس نسخة احتياطية من Parlour، فهو ليس بصيغة JSON.
backup-broken = الملف مقطوع أو تالف: صيغة JSON فيه غير صالحة.
backup-foreign = الملف بصيغة JSON، لكنه ليس نسخة احتياطية من Parlour.
backup-unreadable = تتعذّر قراءة النسخة الاحتياطية: { unreadable-cause }.
backup-bad-player = تتعذّر قراءة اللاعب { $number } في النسخة الاحتياطية: { unreadable-cause }.
backup-repeated-player = اللاعب { $number } في النسخة الاحتياطية يحمل اسم لاعب قبله.
backup-too-many-players = في النسخة الاحتياطية أكثر من 1,100 لاعب، وهذا هو الحد الأقصى.
backup-bad-games = تتعذّر قراءة مباريات إكس-أو في النسخة الاحتياطية: { unreadable-cause }.
backup-too-many-games = في النسخة الاحتياطية أكثر من 20,000 مباراة إكس-أو، وهذا هو الحد الأقصى.
backup-bad-family = تتعذّر قراءة الأشخاص والنتائج في النسخة الاحتياطية: { unreadable-cause }.
backup-too-many-results = في النسخة الاحتياطية أكثر من 100,000 نتيجة، وهذا هو الحد الأقصى.
backup-too-many-values = في الملف أكثر من 2,000,000 قيمة، وهذا هو الحد الأقصى للنسخة الاحتياطية.

## Restoring

restore-question = استعادة هذه النسخة الاحتياطية؟
restore-changes = ما سيتغيّر
restore-who = مَن هو مَن
restore-who-hint = كل شخص قادم، ومن يكون على هذا الجهاز. ستُجمع نتائجهما.
restore-who-is = من يكون { $name } على هذا الجهاز؟
restore-is = هو
restore-somebody-new = شخص جديد
restore-was-removed = أُزيل هنا
restore-change = تغيير
restore = استعادة
restore-nothing = لن يتغيّر شيء.
# The players, games and people that are counted here are all in the genitive.
restore-games =
    { PLURAL($count) ->
        [zero] { $count } مباراة من إكس-أو
        [one] مباراة واحدة من إكس-أو
        [two] مباراتين من إكس-أو
        [few] { $count } مباريات من إكس-أو
        [many] { $count } مباراة من إكس-أو
       *[other] { $count } مباراة من إكس-أو
    }
restore-games-added = إضافة { restore-games }.
restore-left-alone =
    { PLURAL($count) ->
        [zero] ترك ما تتعذّر قراءته كما هو: { $count } عنصر.
        [one] ترك ما تتعذّر قراءته كما هو: عنصر واحد.
        [two] ترك ما تتعذّر قراءته كما هو: عنصران.
        [few] ترك ما تتعذّر قراءته كما هو: { $count } عناصر.
        [many] ترك ما تتعذّر قراءته كما هو: { $count } عنصرًا.
       *[other] ترك ما تتعذّر قراءته كما هو: { $count } عنصر.
    }
restore-people =
    { PLURAL($count) ->
        [zero] { $count } شخص
        [one] شخص واحد
        [two] شخصين
        [few] { $count } أشخاص
        [many] { $count } شخصًا
       *[other] { $count } شخص
    }
restore-people-added = إضافة { restore-people }.
restore-people-removed = من أُزيلوا على الجهاز الآخر وسيُزالون هنا أيضًا: { $count }.
restore-people-renamed = تغيير اسم { restore-people } إلى الاسم الأحدث.
restore-people-left-out = احتساب { restore-people } ضمن الضيوف، لأن العائلة تتسع لمئتي شخص فقط.
restore-results-added =
    { PLURAL($count) ->
        [zero] إضافة { $count } نتيجة.
        [one] إضافة نتيجة واحدة.
        [two] إضافة نتيجتين.
        [few] إضافة { $count } نتائج.
        [many] إضافة { $count } نتيجة.
       *[other] إضافة { $count } نتيجة.
    }
restore-results-removed = النتائج التي أُزيلت على الجهاز الآخر وستُزال هنا أيضًا: { $count }.
restore-rounds-added = الجولات التي ستُضاف إلى مجاميع «سحلية وسبوك»: { $count }.
restore-evenings-added =
    { PLURAL($count) ->
        [zero] إضافة { $count } سهرة.
        [one] إضافة سهرة واحدة.
        [two] إضافة سهرتين.
        [few] إضافة { $count } سهرات.
        [many] إضافة { $count } سهرة.
       *[other] إضافة { $count } سهرة.
    }
restore-settings = أخذ الإعدادات من الملف.
restore-details = ستتغيّر التفاصيل فقط، مثل الصور أو أفضل النتائج أو حالة السهرة.
restore-revive = استرجاع ما أُزيل هنا
restore-log-full = لا يمكن استعادة شيء: ستزيد النتائج على 100,000، وهذا هو الحد الأقصى.

restore-done = تمت الاستعادة.
restore-done-unchanged = تمت الاستعادة، ولم يلزم أي تغيير.
restore-no-room = لا يمكن استعادة شيء، لأن { record-cause }.
transfer-title = الإرسال إلى جهاز آخر
transfer-first = على الجهاز الأول
transfer-second = على الجهاز الثاني
transfer-about = سيصير على الجهازين أشخاصهما ونتائجهما معًا. يعرض كل جهاز ما سيتغير ويسأل أولًا.
transfer-show-code = عرض رمز
transfer-code = الرمز
transfer-consent = سيُرسَل كل ما هنا من أشخاص ونتائج وبيانات محفوظة إلى الجهاز الذي يعرض هذا الرمز.
transfer-send = إرسال
transfer-waiting = امسح هذا أو اكتبه على الجهاز الآخر
transfer-moving = في الطريق…
transfer-awaited = بانتظار موافقة الجهاز الآخر…
transfer-question = ضمّ بيانات الجهازين؟
transfer-sends-back = بالموافقة يُرسَل أيضًا كل ما هنا من أشخاص ونتائج وبيانات محفوظة إلى الجهاز الآخر.
transfer-accept = موافقة
transfer-accepted = وافق الجهازان
transfer-declined = أُلغي الأمر. لم يتغير أي من الجهازين.
transfer-unknown = لا يعرض أي جهاز هذا الرمز على هذا الخادم. تحقق منه أو اعرض رمزًا جديدًا.
transfer-broken-off = توقف الجهاز الآخر عن الرد. لم يتغير شيء هنا، ويمكن إعادة المحاولة بأمان.

### Home, people, duels, standings and evenings.

computer-at =
    { $level ->
        [random] الحاسوب (عشوائي)
        [mindreader] قارئ الأفكار
        [easy] الحاسوب (سهل)
        [medium] الحاسوب (متوسط)
        [perfect] الحاسوب (لا يُهزم)
        [expert] الحاسوب (خبير)
       *[unrecorded] الحاسوب (المستوى غير مسجّل)
    }

## Home

home-question = ماذا نلعب؟
home-who-is-here = من هنا؟
home-carry-on = متابعة: { $game }
home-who-plays = من سيلعب؟
home-which-game = اللعبة
home-who-with = من سيلعب مع { $name }؟
home-change-player = تغيير اللاعب
home-each-other = أحدكما ضد الآخر
game-side-by-side = { saw-short-title }: معًا ضد الحاسوب
text-size = حجم النص
text-size-name =
    { $size ->
        [large] كبير
        [largest] الأكبر
       *[usual] عادي
    }
home-about =
    { $game ->
       *[saw] المنشار: العبا معًا ضد الحاسوب، أو العب وحدك.
        [spock] سحلية وسبوك: خمسة أسلحة، ضد الحاسوب أو بينكما.
        [tictactoe] إكس-أو: ثلاثة في صف واحد تعني الفوز.
        [fourinarow] أربعة في صف: أسقط أقراصك واصنع صفًا من أربعة.
        [arena] الحلبة: مقاتلان، والحظ يوزّع عتادهما.
        [billiards] بلياردو: شوط واحد من لعبة ثماني كرات.
    }
read-aloud = القراءة بصوت عالٍ
read-aloud-no-voice = ليس في هذا الجهاز صوت عربي مثبّت.

## A duel

the-computer = الحاسوب
duel-round-won = الجولة من نصيب { $name }
duel-round-tied = انتهت الجولة بالتعادل
duel-won = الفوز من نصيب { $name }!
duel-tied = انتهت المباراة بالتعادل!

## People

people-count =
    { PLURAL($count) ->
        [zero] لا أحد بعد. أضف كل من يلعب هنا.
        [zero] لا أحد بعد. أضف كل من يلعب هنا.
        [one] شخص واحد، والحد الأقصى { $most }. المس صورة لتغييرها.
        [two] شخصان، والحد الأقصى { $most }. المس صورة لتغييرها.
        [few] { $count } أشخاص، والحد الأقصى { $most }. المس صورة لتغييرها.
        [many] { $count } شخصًا، والحد الأقصى { $most }. المس صورة لتغييرها.
       *[other] { $count } شخص، والحد الأقصى { $most }. المس صورة لتغييرها.
    }
people-add-question = إضافة شخص
people-add = إضافة
people-back = العودة إلى الأشخاص
people-results = النتائج
people-new-name = الاسم الجديد
people-is-here = هنا الآن
people-portrait = الصورة
people-colour = اللون
people-same-as = الشخص نفسه باسم
people-nobody = لا أحد آخر
people-merge = دمج
people-merge-question = دمج { $name } في { $into }؟
people-merge-loss = تنتقل كل نتائج { $name } إلى { $into }، ويصير الاسمان لشخص واحد. ولن تُحتسب المباريات التي جرت بينهما.
people-merge-confirm = نعم، ادمج
people-merged = تم دمج { $name }.
people-remove = إزالة
people-remove-question = إزالة { $name }؟
people-remove-loss = تُحذف نتائج هذا الشخص من الترتيب، وتبقى مبارياته عند خصومه كأنها ضد ضيف. ويُحذف رصيده في «سحلية وسبوك» أيضًا.
people-remove-confirm = نعم، أزل
people-removed = تمت إزالة { $name }.
people-reserved-name = هذا الاسم محجوز للضيوف أو للحاسوب. اختر اسمًا آخر.
people-name-taken = هذا الاسم لشخص آخر. أضف حرفًا يميّزه، أو ادمج الاثنين.
people-full = لا مكان لشخص آخر: الحد الأقصى 200. أزل أحدًا أو ادمجه أولًا.
people-in-evening = لا يمكن دمج مشارك في السهرة أو إزالته إلا بعد انتهائها.

portrait-name =
    { $portrait ->
       *[portrait-fox] ثعلب
        [portrait-owl] بومة
        [portrait-panda] باندا
        [portrait-cat] قطة
        [portrait-frog] ضفدع
        [portrait-rabbit] أرنب
        [portrait-lion] أسد
        [portrait-penguin] بطريق
        [portrait-dog] كلب
        [portrait-pig] خنزير
        [portrait-bear] دب
        [portrait-mouse] فأر
    }
colour-blue = أزرق
colour-yellow = أصفر
colour-red = أحمر
colour-green = أخضر
colour-purple = بنفسجي
colour-orange = برتقالي
colour-teal = فيروزي
colour-pink = وردي

## Standings

standings-back = العودة إلى الترتيب
standings-period = الفترة
standings-today = اليوم
standings-month = هذا الشهر
standings-all-time = منذ البداية
standings-game = اللعبة
standings-all-games = كل الألعاب
standings-reading = جارٍ الحساب…
standings-none = لا مباريات بعد.
standings-with-hints = { $count } بتلميحات
standings-between-people = بين الأشخاص
standings-against = ضد { computer-at }
standings-person = الشخص
standings-won = فوز
standings-lost = خسارة
standings-tied = تعادل
standings-rating = التصنيف
standings-rating-rule = التصنيف بنظام إيلو، كما في الشطرنج: يبدأ الجميع من { $start }، ويكسب الفائز من اللاعب الأقوى نقاطًا أكثر مما يكسب من الأضعف. ولا تؤثر فيه مباريات الحظ الخالص.
standings-group-rule = مباريات الثلاثة فأكثر والزوجي تغيّر التصنيف نفسه بطريقة وينغ ولين. والمركز الأول وحده يُعدّ فوزًا.
result-place = المركز { $place } من { $count }
standings-download = تنزيل CSV
standings-share = مشاركة CSV…
results-latest = آخر النتائج
result-detail =
    { $outcome ->
        [won] فوز
        [lost] خسارة
       *[tied] تعادل
    } · { $game } · { $when }
result-remove = إزالة: { $result }
result-removed = أُزيلت النتيجة.

career-against-computer = ضد الحاسوب
career-lead = فارق الفوز والخسارة
career-streak = انتصارات متتالية
career-best-streak = أطول متتالية
career-head-to-head = المواجهات المباشرة
career-chart = { $measure }، مباراةً بعد مباراة: من { $first } إلى { $last }.

## An evening

evening-plan = تنظيم سهرة
evening-which-games = أي الألعاب؟
evening-format = نظام السهرة
evening-round-robin = دوري
evening-knockout = خروج المغلوب
evening-round-robin-rule = الكل يلعب ضد الكل. للفوز نقطتان وللتعادل نقطة. وعند تساوي النقاط تفصل المواجهات المباشرة، ثم عدد مرات الفوز، وبعد ذلك يكون المركز مشتركًا.
evening-knockout-rule = من يخسر يخرج. وتُعاد المباراة عند التعادل. وبعد تعادل ثانٍ أو تخطي المباراة، يتأهل الأسبق في قرعة السهرة.
evening-party = حفلة
evening-party-rule = يلعب الجميع في كل جولة. للمركز الأول 10 نقاط، ولما بعده 8 و6 و5 و4 و3 و2 و1. ويشغل الحاسوب أي مقعد فارغ.
evening-next-group = { $game }، وعدد اللاعبين { $count }
evening-take-back-group = { $game }. ستُحذف المباراة من الجدول والترتيب، وتُلعب من جديد.
evening-needs-players = اختر من شخصين إلى 8 أشخاص.
evening-needs-games = اختر لعبة واحدة على الأقل.
evening-matches =
    { PLURAL($count) ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
evening-start = بدء السهرة
evening-earlier = الفائزون السابقون

evening-match-number = المباراة { $number } من { $total }
evening-next = { $game }: { $first } ضد { $second }
evening-play = هيا نلعب
evening-skip = تخطي
evening-table = الجدول
evening-points = النقاط
evening-out = إقصاء
evening-left = انسحاب
evening-take-back = إلغاء النتيجة
evening-take-back-question = إلغاء نتيجة المباراة الأخيرة؟
evening-take-back-loss = { evening-next }. ستُحذف المباراة من الجدول والترتيب، وتُلعب من جديد.
evening-take-back-confirm = نعم، ألغِها
evening-join-or-leave = انضمام أو انسحاب
evening-full = الحد الأقصى ثمانية. لا بد أن ينسحب أحد لينضم غيره.
evening-end-now = إنهاء الآن
evening-play-on = مواصلة اللعب

evening-remote = سيكون اللعب مع { $name } عبر جهاز آخر في الغرفة.
evening-at-host = مباراة { $name } مع الحاسوب تُلعب هنا على هذا الجهاز.
evening-host-starts = المضيف هو من يبدأ كل مباراة.
evening-replay = انتهت المباراة بالتعادل، فستُعاد.
evening-by-the-draw = لم يفز أحد بالمباراة الأخيرة، فحسمتها القرعة.

evening-unplayed = لم تُلعب أي مباراة
evening-won = لقب السهرة من نصيب { $name }!
evening-shared = لقب السهرة مناصفةً بين { $first } و{ $second }!
evening-shared-widely =
    { PLURAL($count) ->
        [zero] يتقاسم لقب السهرة { $count } شخص!
        [one] يتقاسم لقب السهرة شخص واحد!
        [two] يتقاسم لقب السهرة شخصان!
        [few] يتقاسم لقب السهرة { $count } أشخاص!
        [many] يتقاسم لقب السهرة { $count } شخصًا!
       *[other] يتقاسم لقب السهرة { $count } شخص!
    }
evening-finish = إنهاء
evening-save-picture = حفظ الصورة
evening-share-picture = مشاركة الصورة…
award-champion = اللقب
award-unbeaten = بلا هزيمة
award-beat-champion = فوز على صاحب اللقب
award-comeback = عودة قوية
award-streak = فوز متتالٍ: { $count }
award-best-at = الأفضل في { $game }
award-runner-up = المركز الثاني
award-wins = مرات الفوز: { $count }
award-ties = مرات التعادل: { $count }
award-matches = المباريات: { $count }
award-present = الحضور
evening-final = النهائي
evening-last-match = المباراة الأخيرة
evening-time-left = الدقائق المتبقية تقريبًا: { $minutes }
evening-up-next = التالي
evening-winner = الفائز
evening-bracket = جدول التصفيات
evening-open = فتح سهرة { $day }
standings-evenings = السهرات التي فاز بها

### Games between devices.

## The ways in

room-host = استضافة مباراة
room-join = الانضمام إلى مباراة
room-watch = مشاهدة مباراة
room-offer = أو العبا على جهازين:
room-no-webrtc = يحتاج اللعب بين الأجهزة إلى تقنية WebRTC، وهي مفقودة أو معطّلة في هذا المتصفح.
room-cannot-connect = لا يستطيع هذا المتصفح الاتصال
room-loading = لحظة…
room-unresumable = يتعذّر استئناف المباراة عبر الشبكة
room-unresumable-cause = تتعذّر قراءة الغرفة المحفوظة: { unreadable-cause }.

## The form

room-game = اللعبة
room-code = رمز الغرفة
room-your-name = اسمك
room-server = الخادم
room-allow-observers = السماح بالمشاهدة
room-open = فتح الغرفة
room-connect = اتصال
room-connecting = جارٍ الاتصال…
room-connecting-again = لا رد بعد. نحاول مجددًا…
room-server-slow = الخادم بطيء في الرد. ما زلنا ننتظر…
room-carry-on-as = المتابعة باسم { $name }
room-occupied = أنت في غرفة أخرى
room-leave-for-new = مغادرتها والانضمام إلى الجديدة
room-watch-instead = المشاهدة بدل اللعب
room-play-instead = اللعب بدل المشاهدة

room-code-length = رمز الغرفة 10 حروف وأرقام، وهذا فيه { $length }.
room-code-character = رمز الغرفة أرقام وحروف لاتينية فقط، من A إلى Z، ما عدا U.
room-server-malformed = اكتب عنوان الخادم، مثل wss://broker.example.org.
# A left-to-right mark keeps the slashes at the end of the scheme.
room-server-insecure = يجب أن يكون أول عنوان الخادم wss://‎، إلا إذا كان 127.0.0.1 أو localhost.
room-unreachable = يتعذّر الوصول إلى الخادم. تحقّق من عنوانه ومن اتصال هذا الجهاز.
room-turned-away = رفض الخادم هذا الجهاز. قد يكون ممتلئًا، أو يحتاج إلى مفتاح.
room-unknown = لا ترد غرفة بهذا الرمز على هذا الخادم. تحقّق من الرمز. وإن كان المضيف في تطبيق آخر، فحاول مجددًا حين يعود.
room-blocked = تمنع الشبكة أو المتصفح الاتصال بالمضيف. حاول مجددًا والجهازان على شبكة واي فاي واحدة.
room-blocked-advice = إن كنتما متباعدين، فجرّبا بيانات الهاتف على أحد الجهازين، أو أوقفا أي VPN، أو ليحدّد المضيف مُرحِّلًا بجانب الخادم. ويمكن أيضًا لعب إكس-أو وأربعة في صف بالروابط على أي شبكة.
room-full = عدد اللاعبين في هذه الغرفة { $most } بالفعل.
room-no-observers = لا يسمح المضيف بالمشاهدة.
room-crowded =
    { PLURAL($most) ->
        [zero] في هذه الغرفة { $most } مشاهد، وهذا أقصى ما تتسع له.
        [one] في هذه الغرفة مشاهد واحد، وهذا أقصى ما تتسع له.
        [two] في هذه الغرفة مشاهدان، وهذا أقصى ما تتسع له.
        [few] في هذه الغرفة { $most } مشاهدين، وهذا أقصى ما تتسع له.
        [many] في هذه الغرفة { $most } مشاهدًا، وهذا أقصى ما تتسع له.
       *[other] في هذه الغرفة { $most } مشاهد، وهذا أقصى ما تتسع له.
    }
room-name-taken = هذا اسم المضيف. اختر اسمًا آخر.
room-seat-kept = أبقى المضيف هذا المقعد في مكانه.
room-other-is-older = على الجهاز الآخر إصدار أقدم من Parlour ويجب أن يعيد التحميل. إن لم ينفع ذلك فأغلق Parlour هناك وافتحه وأنشئ رابطًا جديدًا.
room-this-is-older = على هذا الجهاز إصدار أقدم من Parlour ويجب أن يعيد التحميل. لن يضيع شيء.
room-caller-older = يتصل جهاز عليه إصدار أقدم من Parlour. عليه أن يعيد التحميل.
room-caller-newer = يتصل جهاز عليه إصدار أحدث من Parlour. على هذا الجهاز أن يعيد التحميل.
room-reload = إعادة التحميل
room-unproven = لم يستطع الجهاز الذي ردّ أن يثبت أنه الجهاز المقصود. ربما يتدخل الخادم.
room-not-entered = تعذّر دخول الغرفة
room-watch-now = مشاهدة
room-pick-portrait = اختيار صورتي
room-tap-yourself = أيّهم أنت؟
room-somebody-else = شخص آخر
room-claim = طلب من { $name } للعب على جهاز آخر.
room-claim-awaited = بانتظار موافقة المضيف…
room-allow = السماح
room-play-here = اللعب هنا
room-play-here-as = اللعب هنا باسم { $name }
room-at-this-device = على هذا الجهاز
room-at-hosts-device = على جهاز المضيف
room-at-own-device = على جهاز آخر
room-out-of-reach = يتعذّر الوصول
room-invite-purpose = يستطيع الدخول كل من لديه هذا الرابط.
relay-title = مُرحِّل للشبكات المقيَّدة
relay-address = عنوان TURN
relay-user = اسم مستخدم TURN
relay-password = كلمة مرور TURN
relay-is-shared = تحمل الدعوة كلمة المرور هذه، فيستطيع كل من يصله الرابط استخدام المُرحِّل.
relay-is-in-link = في الرابط المُرحِّل وكلمة مروره، وليسا في الرمز وحده.
relay-malformed = اكتب عنوان المُرحِّل، مثل turn:relay.example.org:3478.
relay-no-account = يحتاج المُرحِّل إلى اسم مستخدم وكلمة مرور، كل منهما حتى 200 حرف.
room-broken-off = توقف المضيف عن الرد، أو أرسل شيئًا غير مفهوم.

## Waiting

room-waiting = في انتظار لاعب ثانٍ…
room-qr = الرابط في صورة رمز QR
room-link-purpose = أرسل الرابط، أو اعرضه ليُمسح بالكاميرا، أو اقرأ رمز الغرفة.
room-link-only-here = يعمل هذا الرابط على هذا الحاسوب فقط. على جهاز آخر، افتح عنوان الشبكة الذي يعرضه الأمر «scripts/serve --lan»، واختر «{ $way }»، ثم اكتب الرمز.
room-waiting-unlisted = يتعذّر الوصول إلى الخادم. نحاول مجددًا بالرمز نفسه…
room-waiting-host-lost = انقطع الاتصال بالمضيف. نحاول مجددًا…
room-observers-so-far =
    { PLURAL($count) ->
        [zero] { $count } مشاهد حتى الآن.
        [one] مشاهد واحد حتى الآن.
        [two] مشاهدان حتى الآن.
        [few] { $count } مشاهدين حتى الآن.
        [many] { $count } مشاهدًا حتى الآن.
       *[other] { $count } مشاهد حتى الآن.
    }
room-quit-waiting = خروج
room-quit-confirm = نعم، سأخرج
room-leave-question = مغادرة الغرفة؟
room-leave-as-host = سيتوقف رمزها ورابطها عن العمل.
room-leave-as-observer = ستبقى مفتوحة.

## Playing

room-line = الغرفة { $code }
room-line-watched = الغرفة { $code } · المشاهدون: { $count }
room-the-host = المضيف
room-link-lost = انقطع الاتصال مع { $name }.
room-cannot-return = يتعذّر الوصول إلى الخادم، فلا يمكن عودة { $name } بعد.
room-server-lost = يتعذّر الوصول إلى الخادم، فلا يستطيع هذا الجهاز العودة إلى غرفة { $name }. تجري المحاولة من جديد…
room-deserted = غرفة { $name } لا ترد. ستعود إليها حين تُفتح من جديد.
room-elsewhere = { $name } في شاشة أخرى الآن.
room-aside = { $name } في تطبيق آخر.
room-rematch-awaited = في انتظار موافقة { $name } على مباراة أخرى.
room-rematch-wanted = دعوة من { $name } إلى مباراة أخرى.
room-unlisted = يتعذّر الوصول إلى الخادم. اللعب مستمر، لكن لا يمكن لأحد الدخول.
room-unsaved = ستفقد مقعدك إن أعدت التحميل، لأن { storage-cause }.
room-leaving-ends-it = ستنتهي المباراة لكل من في الغرفة.
room-leaving-goes-on = ستستمر المباراة من دونك.

room-back = العودة إلى اللعبة
room-leave = مغادرة الغرفة
room-leave-confirm = نعم، سأغادر

## Another game

room-another-game = لعبة أخرى
room-suggest = اقترح لعبة أخرى:
room-proposed = اقتراح من { $name }: «{ $game }».
room-proposed-for = اقتراح من { $name }: { $game } بين { $first } و{ $second }.
room-proposed-group = اقتراح من { $name }: { $game }، وعدد اللاعبين { $count }.
room-for-two = لاثنين
room-no-mind-reader = في الغرف لا يلعب قارئ الأفكار إلا مع مجموعة.
room-proposal-awaited = في انتظار موافقة { $name } على «{ $game }».
room-agree = هيا نلعب
room-decline = ليس الآن
room-declined = ردّ { $name }: ليس الآن.

## Reactions

room-say = كلمة
room-say-title = قل شيئًا
room-says = { $name }: «{ $reaction }»
reaction-hello = مرحبًا!
reaction-well-played = أحسنت
reaction-wow = يا سلام!
reaction-oops = أوه!
reaction-one-moment = لحظة
reaction-thanks = شكرًا على المباراة

## The end

room-goodbye = إلى اللقاء!
room-never-revealed = لم يكشف جهاز { $name } الاختيار الذي ثبّته، فلا تُحتسب تلك المباراة.
room-over = انتهت المباراة
room-left = لقد غادرت الغرفة.
room-quit = انسحاب { $name } من الغرفة.
room-gone = تعذّر الوصول إلى { $name } مدة اثنتي عشرة ساعة.
room-replaced = انتقلت المباراة إلى نسخة من علامة التبويب هذه.

### Saw, Lizard Spock, tic-tac-toe and the Arena between two devices.

remote-who = من أنت؟
remote-side-by-side = معًا ضد الحاسوب
remote-settings = الاتصال
remote-choosing = يجري اختيار لعبة…

remote-waiting-for = في انتظار { $name }…
remote-is-picking = في انتظار اختيار { $name }…
remote-has-picked = اختيار { $name } جاهز.
remote-locked-in = ثُبّت الاختيار
remote-own-pick = اختيارك: { $pick }
remote-rolling = الجهازان يرميان النرد…
remote-withheld = لم يكشف جهاز { $name } الاختيار الذي ثبّته. لن تُحتسب هذه المباراة حتى يكشفه.
remote-spoilt = هذه المباراة لا تُحتسب
remote-cheated = ما أظهره جهاز { $name } لا يطابق الاختيار الذي ثبّته.

## Tic-tac-toe by link

post-title = اللعب بالروابط
post-lead = لكل نقلة رابط ترسله إلى خصمك. ولا حاجة إلى أن تكونا متصلين في الوقت نفسه.
post-all = مباريات الروابط
post-invited = وصلت النقلة الأولى من { $name }
post-your-move = دورك
post-their-move = دور الخصم
post-finished = انتهت
post-send = إرسال نقلتك
post-send-hint = سيرى خصمك هذه النقلة حين يفتح رابطها.
post-purpose = أرسله في أي رسالة. يفتحه خصمك، ثم يرد عليك برابط.
post-unchecked = لم يرَ هذا المتصفح هذه المباراة من قبل، فلا يمكنه التحقق من النقلات السابقة.
post-catch-up = هل تتابع من هذا الرابط؟
post-ahead = فيه نقلة لك لم تُلعب في هذا المتصفح. إن كنت رددت من متصفح آخر، كمتصفح تطبيق محادثة، فتابِع.
post-own = هذا هو الرابط الذي أنشأته أنت. على اللاعب الآخر أن يفتحه.
post-repeated = سبق فتح هذا الرابط هنا. لم يتغيّر شيء.
post-stale = هذا الرابط من وقت سابق في المباراة. وهذا وضعها الآن.
post-altered = هذا الرابط لا يوافق سير المباراة، فلعلّه عُدّل. لم يتغيّر شيء.
post-unknown = يشير هذا العنوان إلى مباراة، لكنه لا يحمل نقلاتها. اطلب من خصمك الرابط الذي في «{ post-send }».
post-damaged = قُطع هذا الرابط أو تغيّر في الطريق. اطلبه مجددًا.
post-newer = هذا الرابط من إصدار أحدث من Parlour. أعد التحميل، ثم افتحه مجددًا.

### Billiards.

billiards-practice = تدريب

## The ways in and out

billiards-new-game-title = مباراة جديدة
billiards-new-game = مباراة جديدة
billiards-quit = خروج
billiards-quit-question = الخروج من البلياردو؟
billiards-quit-confirm = نعم، سأخرج
billiards-stay = لا، رجوع
billiards-leaving-loss = ستنتهي المباراة الجارية، وتُمسح نتيجتها.
concede-question = هل تريد الاستسلام؟
concede-confirm = نعم، أستسلم
concede-loss = سيفوز خصمك بالمباراة.
billiards-goodbye = إلى اللقاء!
billiards-thanks = شكرًا على اللعب. رُفعت الكرات عن الطاولة.

## The options

billiards-first-player = اللاعب الأول
billiards-second-player = اللاعب الثاني
billiards-name-question = ما اسمك؟
billiards-back-to-options = العودة إلى الخيارات
billiards-first-seat = الأول: شخص أو حاسوب
billiards-second-seat = الثاني: شخص أو حاسوب
billiards-person = شخص
billiards-level =
    { $level ->
        [easy] سهل
        [medium] متوسط
       *[expert] خبير
    }
billiards-table = الطاولة
billiards-feet =
    { PLURAL($feet) ->
        [zero] { $feet } قدم
        [one] قدم واحدة
        [two] قدمان
        [few] { $feet } أقدام
        [many] { $feet } قدمًا
       *[other] { $feet } قدم
    }
billiards-who-breaks = من يفتتح؟
billiards-race =
    { $unit ->
        [frame] أشواط الفوز
        [game] مباريات الفوز
       *[rack] أشواط الفوز
    }
billiards-later-breaks = الافتتاحات التالية
billiards-alternate = بالتناوب
billiards-winner = للفائز
billiards-call-every-shot = إعلان كل ضربة
billiards-three-ball-break = قاعدة الكرات الثلاث في الافتتاح
billiards-target = نقاط الفوز
billiards-practise = الطاولة والكرات
billiards-start = رصّ الكرات

## The commentary

turn-shooting = ضربة { $name }…
turn-won = الفوز من نصيب { $name }
turn-thinking = { $name } في لحظة تفكير…
turn-to-break = دور { $name } في الافتتاح
turn-to-choose = دور { $name } في الاختيار
turn-to-shoot = دور { $name }
told-choice = اختيار { $name }: «{ $choice }».
told-shot = ضربة { $name }. { $ruling }
told-out = { $ruling } خروج { $name } من اللعبة.
told-missed = لم تنجح ضربة { $name }.
told-conceded = انتهى اللعب باستسلام { $name }.
told-cue-ball-back = { $ruling } أُعيدت الكرة البيضاء إلى الطاولة.

advice-key-held = أفلِت لتضرب، أو اضغط Escape للإلغاء.
advice-pulled = أفلِت لتضرب، أو ارجع إلى أعلى للإلغاء.
advice-held = اسحب إلى أسفل لزيادة القوة. الإفلات هنا يلغي الضربة.
advice-skip = المس الطاولة للتخطي.
advice-wrong-ball = كرة خاطئة: { ball-name }. صوّب على غيرها.
advice-called = الإعلان: { ball-name } في { pocket-name }.
advice-called-in-hand = الكرة في اليد. { advice-called }
advice-safety = الإعلان: ضربة دفاعية.
advice-push-out = الإعلان: ضربة إبعاد.
advice-practice = حرّك أي كرة. اسحب المقبض إلى أسفل لتضرب.
advice-break = حرّك إصبعك لتصوّب. اسحب المقبض إلى أسفل لتضرب.
advice-in-the-d = الكرة في اليد: ضعها حيث شئت في نصف الدائرة.
advice-nominated = اخترت { ball-name }. صوّب نحو لون آخر للتغيير.
advice-free-ball = كرة حرة: صوّب نحو أي كرة. اخترت { ball-name }.
advice-touching = كرة ملامسة: العب بعيدًا عن { ball-name }.
advice-red-first = أصِب الحمراء أولًا.
advice-equalise = نوبة أخيرة لإدراك التعادل. أصِب الحمراء أولًا.
advice-in-hand = الكرة في اليد: ضع البيضاء حيث شئت.
advice-in-hand-behind = الكرة في اليد: ضعها خلف الخط.

## The scoreboard and the series

billiards-fouls =
    { PLURAL($count) ->
        [zero] لا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
billiards-racks-of = { $racks } من { $race }
billiards-balls-left = الباقي { $count }
billiards-group-left =
    { $group ->
        [solids] المصمتة: { $count }
       *[stripes] المخططة: { $count }
    }
outlook-break = البريك { $points }
outlook-left = الباقي { $points }
outlook-snookers =
    { PLURAL($count) ->
        [zero] يلزم { $count } سنوكر
        [one] يلزم سنوكر واحد
        [two] يلزم سنوكران
        [few] يلزم { $count } سنوكرات
        [many] يلزم { $count } سنوكرًا
       *[other] يلزم { $count } سنوكر
    }
outlook-goal = حتى { $points }
outlook-run = متتالية { $points }
outlook-inning = النوبة { $inning }
outlook-last-inning = النوبة الأخيرة
outlook-averages = المعدل { $first } – { $second }
series-title = السلسلة
series-standing = { $game }، والفوز لمن يسبق إلى { series-goal }. نتيجة هذا السباق الآن { $first }–{ $second }.
series-goal =
    { PLURAL($race) ->
        [zero] { $race } { series-unit }
        [one] { $unit ->
            [game] مباراة واحدة
           *[other] شوط واحد
        }
        [two] { $unit ->
            [game] مباراتين
           *[other] شوطين
        }
        [few] { $race } { series-units }
        [many] { $unit ->
            [game] { $race } مباراة
           *[other] { $race } شوطًا
        }
       *[other] { $race } { series-unit }
    }
series-unit =
    { $unit ->
        [frame] شوط
        [game] مباراة
       *[rack] شوط
    }
series-units =
    { $unit ->
        [frame] أشواط
        [game] مباريات
       *[rack] أشواط
    }
series-player = اللاعب
series-shots = الضربات
series-pots = الإسقاطات
series-fouls = الأخطاء
series-racks =
    { $unit ->
        [frame] أشواط رابحة
        [game] مباريات رابحة
       *[rack] أشواط رابحة
    }
series-races = سباقات رابحة
result-game = الفوز من نصيب { $name }!
result-partners = الفوز من نصيب { $first } و{ $second }!
result-race = السباق من نصيب { $name }!
result-rack =
    { $unit ->
        [frame] الشوط من نصيب { $name }!
        [game] المباراة من نصيب { $name }!
       *[rack] الشوط من نصيب { $name }!
    }
result-points =
    { $unit ->
        [frame] انتهى الشوط { $won }–{ $lost }، وبلغ أعلى بريك { $best }.
       *[game] انتهت المباراة { $won }–{ $lost }، وبلغت أطول متتالية { $best }.
    }
result-standing = صارت النتيجة { $won }–{ $lost } في سباق إلى { $race }.
result-rematch = مباراة أخرى

## The tools

tool-3d = مجسّم
tool-guide = الدليل
tool-spin = الدوران
tool-numbers = الأرقام
tool-call = إعلان
tool-set-ups = وضعيات
tool-push-out = إبعاد
tool-follow = تتبّع
tool-concede = استسلام
tool-series = السلسلة
tool-replay = الإعادة
tool-power = القوة
tool-fine-aim = تصويب دقيق
back-to-table = العودة إلى الطاولة

## The sheets

sheet-done = تم
sheet-raise-cue = رفع العصا
sheet-no-spin = بلا دوران
sheet-strike = اضرب
sheet-ball-to-place = الكرة المراد وضعها
sheet-place-ball = وضع { ball-name }
sheet-place-hint = البعد بالسنتيمتر عن الحافة اليسرى ثم عن حافة البداية، مثل 50 40.
sheet-place = وضع
sheet-safety = ضربة دفاعية
sheet-called-ball = الكرة المعلنة
sheet-called-pocket = الجيب المعلن
sheet-call-hint = أو المس جيبًا على الطاولة.
sheet-add-ball = إضافة { ball-name }
sheet-set-ups-hint = اسحب الكرة خارج الطاولة لإزالتها، والمسها هنا لإضافتها.

dial-direction = الاتجاه (°)
dial-power = القوة (م/ث)
dial-side = رأس العصا يمينًا
dial-height = رأس العصا لأعلى
dial-elevation = ميل العصا (°)

set-up-draw = سحب
set-up-follow = متابعة
set-up-masse = ماسيه
set-up-jump = قفز
set-up-rack = رصّة كاملة

## The picture

picture = طاولة البلياردو
guide-ignores-spin = الدليل لا يحسب الدوران.
cushions-met =
    { PLURAL($count) ->
        [zero] { $count } حافة
        [one] حافة واحدة
        [two] حافتان
        [few] { $count } حواف
        [many] { $count } حافة
       *[other] { $count } حافة
    }
picture-no-webgl = يتعذّر رسم الطاولة، لأن تقنية WebGL 2 مفقودة أو معطّلة في هذا المتصفح. الألعاب الأخرى تعمل من دونها.
picture-paused = أوقف المتصفح الصورة مؤقتًا. إن لم تعد، فأعد تحميل الصفحة: مباراتك محفوظة.

## Replays

shot-replaying = إعادة عرض الضربة…
shot-values = { dial-direction }: { $direction } · { dial-power }: { $power } · { dial-side }: { $side } · { dial-height }: { $height } · { dial-elevation }: { $elevation }
shot-slow-motion = عرض بطيء
shot-to-table = إلى الطاولة
shot-share = مشاركة هذه الضربة
shot-share-purpose = يعيد الرابط عرضها كما هي تمامًا.
shot-link-damaged = تتعذّر إعادة العرض من هذا الرابط
shot-link-cause = { $cause } اطلب الرابط مجددًا.
shot-go-to-table = الذهاب إلى الطاولة
link-unplayable = لا يمكن لعب الضربة التي في الرابط. { $why }

## The rules

rules-eight-groups = لأحد اللاعبَين الكرات المصمتة، من 1 إلى 7، وللآخر المخططة، من 9 إلى 15. وأول كرة تسقط بعد الافتتاح تحدد مجموعة كل لاعب.
rules-eight-turn = أصِب إحدى كراتك أولًا. فإن سقطت واحدة منها، فاضرب مجددًا.
rules-eight-end = حين تنتهي كراتك، أعلن جيبًا وأسقط فيه الكرة 8 لتفوز. وتخسر إن سقطت قبل أوانها أو مع خطأ أو في جيب آخر، أو خرجت من الطاولة.
rules-nine-turn = أصِب الكرة الأصغر رقمًا أولًا. فإن سقطت أي كرة، فاضرب مجددًا. أسقِط الكرة 9 بضربة صحيحة، في أي وقت، لتفوز.
rules-nine-push-out = بعد الافتتاح مباشرةً يمكنك لعب ضربة إبعاد (بوش أوت): أرسل الكرة البيضاء حيث شئت، ثم يختار خصمك من يضرب.
rules-nine-fouls = ثلاثة أخطاء متتالية تعني خسارة الشوط.
rules-nine-three-balls = في الافتتاح، يجب أن يبلغ مجموع الكرات التي تسقط أو تعبر خط البداية ثلاثًا. وإلا اختار خصمك من يضرب.
rules-ten-turn = أصِب الكرة الأصغر رقمًا أولًا، وأعلن كرة وجيبًا. حقّق ما أعلنت لتضرب مجددًا. وإن سقطت كرة أخرى فقط، اختار خصمك من يضرب.
rules-ten-end = تفوز بالكرة 10 إن كانت الأخيرة وسقطت كما أعلنت. وفي غير ذلك تُعاد إلى نقطتها.
rules-straight-turn = أعلن أي كرة وجيبها. حقّق ما أعلنت لتكسب نقطة عن كل كرة تسقط وتضرب مجددًا. وإلا أُعيدت الكرات إلى الطاولة. يفوز من يسبق إلى { $target }.
rules-straight-racks = حين تبقى كرة واحدة، يُعاد رصّ الكرات الأربع عشرة الأخرى. أسقطها بحيث تفرّق الكرة البيضاء الرصّة، فتستمر متتاليتك.
rules-straight-break = يجب أن تحقق ضربة الافتتاح ما أُعلن، أو توصل الكرة البيضاء وكرتين أخريين إلى الحواف. وإلا خسرت نقطتين، وجاز لخصمك أن يطلب إعادتها.
rules-straight-fouls = تخسر نقطة إن أسقطت الكرة البيضاء، أو أخرجت كرة من الطاولة، أو لم تصب شيئًا، أو لم تسقط بعد الإصابة كرة ولم تبلغ أي كرة حافة. والخطأ الثالث على التوالي يكلّفك 15 نقطة أخرى، وتفتتح رصّة جديدة.
rules-snooker-turn = أسقِط كرة حمراء لتكسب نقطة، ثم ملوّنة، ثم حمراء من جديد. الملوّنة التي تصوّب نحوها هي التي اخترتها. تعود الكرات الملوّنة إلى مواضعها، وتبقى الحمراء في الجيوب.
rules-snooker-colours = قيمة الصفراء 2، والخضراء 3، والبنية 4، والزرقاء 5، والوردية 6، والسوداء 7. بعد آخر حمراء والملوّنة التي تليها، أسقطها بهذا الترتيب.
rules-snooker-end = يفوز الأكثر نقاطًا بعد سقوط السوداء. وعند التعادل تُعاد السوداء إلى نقطتها. ويمكنك الاستسلام في دورك.
rules-snooker-fouls = من الأخطاء ألا تصيب الكرة المطلوبة، أو أن تصيب غيرها أو تسقطه، أو تسقط الكرة البيضاء، أو تقفز فوق كرة، أو تلعب باتجاه كرة تلامسها البيضاء. يكسب خصمك قيمة الكرة المطلوبة أو الكرة التي وقع عليها الخطأ، و4 نقاط على الأقل، ويختار من يضرب.
rules-snooker-free-ball = إن تركك خطأ خصمك في وضع سنوكر، فلك كرة حرة: تُعدّ أي كرة كأنها الكرة المطلوبة.
rules-snooker-miss = عدم إصابة الكرة المطلوبة يُحتسب أيضًا إخفاقًا (ميس)، إلا إذا كان أحدكما يحتاج إلى سنوكر أو استحالت إصابتها. ولخصمك أن يطلب إعادة الكرات كما كانت. وثلاثة إخفاقات في كرة مكشوفة تمامًا تعني خسارة الشوط.
rules-three-cushion = لأحدكما الكرة البيضاء، وللآخر الصفراء. أصِب بكرتك الكرتين الأخريين، على أن تلمس الحواف ثلاث مرات قبل الكرة الثانية، لتكسب نقطة وتضرب مجددًا.
rules-straight-rail = لأحدكما الكرة البيضاء، وللآخر الصفراء. أصِب بكرتك الكرتين الأخريين لتكسب نقطة وتضرب مجددًا.
rules-carom-opening = من وضعية الافتتاح، العب نحو الحمراء مباشرةً.
rules-carom-end =
    { PLURAL($target) ->
        [zero] تنتهي المباراة عند { $target } نقطة. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
        [one] تنتهي المباراة عند نقطة واحدة. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
        [two] تنتهي المباراة عند نقطتين. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
        [few] تنتهي المباراة عند { $target } نقاط. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
        [many] تنتهي المباراة عند { $target } نقطة. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
       *[other] تنتهي المباراة عند { $target } نقطة. فإن سبق صاحب الافتتاح إلى ذلك، فللآخر نوبة أخيرة لإدراك التعادل، وعندها تلعبان على نقطة فاصلة.
    }
rules-carom-fouls = الخطأ ينهي دورك فقط. ومن الأخطاء أن تُخرج كرة من الطاولة، أو تلعب باتجاه كرة أو حافة تلامسها كرتك.
rules-three-cushion-frozen = إن لامست كرتك كرة أخرى، فلك أن تطلب إعادتهما إلى نقطتيهما.
rules-straight-rail-frozen = إن لامست كرتك كرة أخرى، بدأت من وضعية الافتتاح. وإن كانت الكرتان في ركن، فيجب أن تُخرج ضربتك الثانية إحداهما منه.
rules-practice-freedom = لا أدوار هنا ولا أخطاء. اسحب أي كرة إلى حيث شئت، أو إلى خارج الطاولة. ويبيّن الدليل إلى أين ستذهب كل كرة.
rules-practice-set-ups = لكل وضعية ضربة ناجحة جاهزة: اسحب العصا حتى العلامة ثم أفلِتها.
rules-fouls-title = الأخطاء
rules-fouls = يُحتسب خطأ إن سقطت الكرة البيضاء، أو خرجت كرة من الطاولة، أو لم تصب شيئًا، أو أصبت كرة غير مطلوبة أولًا، أو لم تسقط بعد الإصابة كرة ولم تبلغ أي كرة حافة.
rules-in-hand = تصير الكرة في يد خصمك، فيضع البيضاء حيث شاء.
rules-killer = لكل لاعب ثلاث أرواح، وضربة واحدة في كل دور على أي كرة. إن لم تسقط كرة ضاعت روح. والسوداء تعيد روحًا ضائعة، ثلاث مرات على الأكثر. ويفوز آخر من تبقى له روح.
rules-killer-racks = الافتتاح الذي لا يُسقط كرة لا يكلّف شيئًا، ويضرب صاحبه مرة أخرى. وإذا خلت الطاولة رُصّت الكرات من جديد ليفتتح اللاعب التالي.
rules-killer-fouls = إسقاط البيضاء أو إخراج كرة من الطاولة أو عدم إصابة شيء يكلّف روحًا مهما سقط غيرها. وتُلعب البيضاء المفقودة من خلف خط البداية.
rules-cutthroat = لكل لاعب مجموعة كرات تظهر بجانب اسمه. أصب كرة غيرك أولًا، وواصل ما دامت كرة تسقط. إن نفدت كراتك خرجت. ويفوز آخر من تبقى له كرة على الطاولة.
rules-cutthroat-fouls = بعد الخطأ تعود كرات الخصوم التي سقطت فيه، وكرة أخرى لكل خصم ولو كان قد خرج. وتُلعب البيضاء المفقودة من خلف خط البداية.
rules-doubles =
    { $way ->
        [alternate-shots] الشريكان فريق واحد، ويتبادلان بعد كل ضربة سواء نجحت أم لا.
       *[by-turns] الشريكان فريق واحد، ويتناوبان دورًا كاملًا بعد دور. ومن يُعاد إلى الطاولة يلعب بنفسه.
    }
rules-breaks-title = الافتتاح والإعلان
rules-breaks = افتتح من خلف خط البداية. أسقِط كرة، أو أوصل أربع كرات إلى الحواف. وبعد افتتاح غير صحيح في لعبة ثماني كرات، يختار الخصم كيف يستمر اللعب.
rules-calls = يتبع الإعلان تصويبك، ويضيء الجيب المعلن. المس جيبًا آخر لتغييره. ومع «إعلان كل ضربة» لا يستمر دورك إلا بإسقاط ما أعلنت.
rules-shooting-title = تنفيذ الضربة
rules-shooting = حرّك إصبعك على الطاولة لتصوّب، وأدر العجلة للضبط الدقيق. اسحب المقبض النحاسي إلى أسفل ثم أفلِته لتضرب. وأرجعه إلى أعلى إن غيّرت رأيك.
rules-zoom = باعد بين إصبعين لتكبير الطاولة، وحرّكها بإصبعين. وتعود كاملةً مع الضربة التالية.
rules-spin = من «الدوران»، اضرب أسفل الكرة لترجع، وأعلاها لتتقدم، وارفع العصا لينحني مسارها أو لتقفز.
rules-keys-title = المفاتيح
rules-keys-aim = السهمان ← و→ للتصويب: بدقة مع Shift، وبخطوات واسعة بالمفتاحين Q وE. والسهمان ↑ و↓ لضبط القوة. والمفاتيح W وA وS وD تحرّك رأس العصا. والمفتاح R يرفع العصا، وF يخفضها.
rules-keys-places = هذه حروف لوحة مفاتيح QWERTY. في اللوحات الأخرى، استخدم المفاتيح التي في المواضع نفسها.
rules-keys-strike = اضغط مفتاح المسافة مطوّلًا ثم أفلِته لتضرب. ومفتاح Escape يلغي ذلك، أو يتخطى عرض الضربة. ومن «الأرقام» يمكنك كتابة كل قيمة وتحديد موضع كرة.

### The billiards referee. It names no player, so that a screen can put the names beside it.

# Every name is definite and feminine. Where a carom player's ball may be the yellow,
# sentences say كرة اللاعب or كرتك for the cue ball.
ball-name =
    { $ball ->
        [0] الكرة البيضاء
        [red] الكرة الحمراء
        [yellow] الكرة الصفراء
        [green] الكرة الخضراء
        [brown] الكرة البنية
        [blue] الكرة الزرقاء
        [pink] الكرة الوردية
        [black] الكرة السوداء
       *[other] الكرة { $ball }
    }
pocket-name =
    { $pocket ->
        [lit] الجيب المضاء
        [head-left] جيب البداية الأيسر
        [head-right] جيب البداية الأيمن
        [side-left] الجيب الأوسط الأيسر
        [side-right] الجيب الأوسط الأيمن
        [foot-left] جيب النهاية الأيسر
       *[foot-right] جيب النهاية الأيمن
    }

ruling = { $what } { $then }

## Legal shots

play-potted = سقطت { ball-name }.
play-potted-several = سقطت { $others } و{ ball-name }.
ball-list = { $others } و{ $next }
play-took-group =
    { $group ->
        [solids] بهذا صارت الكرات المصمتة للضارب.
       *[stripes] بهذا صارت الكرات المخططة للضارب.
    }
play-missed = لم تسقط أي كرة.
play-opponents-ball = لم تسقط إلا كرات الخصم.
play-not-as-called = لم تسقط الكرة المعلنة في الجيب المعلن.
play-safety = كانت ضربة دفاعية.
play-push-out = كانت ضربة إبعاد.
play-eight-on-break = سقطت الكرة 8 في الافتتاح.
play-scored =
    { PLURAL($points) ->
        [zero] تُحتسب { $points } نقطة.
        [one] تُحتسب نقطة واحدة.
        [two] تُحتسب نقطتان.
        [few] تُحتسب { $points } نقاط.
        [many] تُحتسب { $points } نقطة.
       *[other] تُحتسب { $points } نقطة.
    }
play-soft-break = الكرات التي سقطت أو عبرت خط البداية أقل من ثلاث.
play-no-carom = لم تصب كرة اللاعب الكرتين كلتيهما.
play-too-few-cushions = أُصيبت الكرتان، لكن لمسات الحواف { $count } من 3.
turn-goes-on = يستمر الدور.
turn-passes = ينتقل الدور.
turn-spared = لم تضع أي روح.
turn-life-back = وبها تعود روح!
penalty-life = وبذلك تضيع روح.
penalty-balls-back = يستعيد كل خصم كرة.
turn-last-inning = بلغ الهدف. للخصم نوبة أخيرة لإدراك التعادل.
turn-one-more-point = تعادل، فيرتفع الهدف نقطة وينتقل الدور.

## Fouls

foul-cause =
    { $foul ->
        [scratch] سقطت الكرة البيضاء
        [off-table] خرجت { ball-name } من الطاولة
        [no-contact] لم تصب الكرة البيضاء أي كرة
        [wrong-ball] أُصيبت { ball-name } أولًا وهي غير مطلوبة
        [behind-head-string] أصابت الكرة البيضاء كرة قبل أن تعبر خط البداية
        [weak-break] لم يُسقط الافتتاح كرة ولم يوصل أربع كرات إلى الحواف
        [bad-opening] لم يوصل الافتتاح الكرة البيضاء وكرتين أخريين إلى الحواف
        [wrong-pot] سقطت { ball-name } وهي غير مطلوبة
        [two-at-once] أُصيبت { ball-name } مع الكرة المطلوبة في آن واحد
        [push] لُعبت كرة اللاعب باتجاه { ball-name } وهي تلامسها
        [jump] قفزت الكرة البيضاء فوق كرة
        [behind-free-ball] تركت الضربة الخصم في وضع سنوكر خلف الكرة الحرة
        [into-cushion] لُعبت كرة اللاعب باتجاه الحافة التي تلامسها
        [not-red-first] لم تتجه ضربة الافتتاح إلى الحمراء مباشرةً
        [cornered] بقيت الكرتان في الركن بعد الضربة الثانية
       *[no-rail] لم تسقط كرة ولم تبلغ أي كرة حافة بعد الإصابة
    }
foul = خطأ: { foul-cause }.
penalty-in-hand = الكرة في يد الخصم.
penalty-last-warning = الكرة في يد الخصم. هذان خطآن متتاليان، والثالث يعني الخسارة.
penalty-behind-head-string = الكرة في يد الخصم خلف خط البداية.
penalty-points =
    { PLURAL($points) ->
        [zero] يكسب الخصم { $points } نقطة.
        [one] يكسب الخصم نقطة واحدة.
        [two] يكسب الخصم نقطتين.
        [few] يكسب الخصم { $points } نقاط.
        [many] يكسب الخصم { $points } نقطة.
       *[other] يكسب الخصم { $points } نقطة.
    }
penalty-miss =
    { PLURAL($points) ->
        [zero] هذا إخفاق، ويكسب الخصم { $points } نقطة.
        [one] هذا إخفاق، ويكسب الخصم نقطة واحدة.
        [two] هذا إخفاق، ويكسب الخصم نقطتين.
        [few] هذا إخفاق، ويكسب الخصم { $points } نقاط.
        [many] هذا إخفاق، ويكسب الخصم { $points } نقطة.
       *[other] هذا إخفاق، ويكسب الخصم { $points } نقطة.
    }
penalty-deduction =
    { PLURAL($points) ->
        [zero] تُخصم { $points } نقطة من النتيجة.
        [one] تُخصم نقطة واحدة من النتيجة.
        [two] تُخصم نقطتان من النتيجة.
        [few] تُخصم { $points } نقاط من النتيجة.
        [many] تُخصم { $points } نقطة من النتيجة.
       *[other] تُخصم { $points } نقطة من النتيجة.
    }

## Choices

question-illegal-break = للخصم أن يواصل اللعب، أو يطلب رصّة جديدة يفتتحها أي من اللاعبَين.
question-eight-on-break = لصاحب الافتتاح أن يواصل بعد إعادة الكرة 8 إلى نقطتها، أو يفتتح رصّة جديدة.
question-foul-on-break = للخصم أن يواصل اللعب، أو يأخذ الكرة في يده خلف خط البداية.
question-push-out = للخصم أن يضرب، أو يردّ الدور.
offer-hand-back = اضرب، أو رُدّ الدور.
offer-bad-opening = واصل اللعب، أو اطلب من الخصم إعادة الافتتاح.
offer-miss = اضرب، أو رُدّ الدور، أو اطلب إعادة الكرات كما كانت لمحاولة أخرى.
offer-respotted-black = تعادلت النقاط. عادت السوداء إلى نقطتها، والاختيار لمن فاز بالقرعة.
offer-frozen = كرتك تلامس كرة أخرى. العب بعيدًا عنها، أو اطلب إعادتهما إلى نقطتيهما.
choice-spot = الكرات إلى نقاطها
choice-put-back = إعادة الكرات كما كانت
choice-play-on = مواصلة اللعب
choice-take-in-hand = أخذ الكرة في اليد
choice-hand-back = ردّ الدور
choice-rerack = إعادة الرصّ والافتتاح
choice-rerack-for-opponent = إعادة الرصّ ويفتتح الخصم

## The end of a rack

rack-won = فوز بالشوط: سقطت { ball-name } بضربة صحيحة.
loss-early-eight = خسارة الشوط: سقطت الكرة 8 قبل إنهاء المجموعة.
loss-eight-on-foul = خسارة الشوط: سقطت الكرة 8 مع خطأ، إذ { foul-cause }.
loss-uncalled-eight = خسارة الشوط: سقطت الكرة 8 في { pocket-name }، وليس هو الجيب المعلن.
loss-eight-off-table = خسارة الشوط: خرجت الكرة 8 من الطاولة.
loss-third-foul = خسارة الشوط: { foul-cause }، وهذا ثالث خطأ على التوالي.
loss-third-miss = خسارة الشوط: هذا ثالث إخفاق في كرة مكشوفة تمامًا.

## What is refused

refused-over = انتهى الشوط.
refused-must-choose = اختر أولًا كيف يستمر اللعب.
refused-not-offered = هذا الخيار غير متاح.
refused-not-in-hand = { ball-name } ليست في اليد.
refused-cue-ball-needed = يجب أن تبقى الكرة البيضاء على الطاولة.
refused-off-the-cloth = يجب أن توضع الكرة على القماش، بعيدًا عن الحواف والجيوب.
refused-occupied = { ball-name } تشغل هذا المكان.
refused-past-head-string = يجب أن تكون الكرة البيضاء خلف خط البداية.
refused-outside-the-d = يجب أن تكون الكرة البيضاء في نصف الدائرة.
refused-unsuited = الطاولة أو عدد النقاط لا يناسب هذه اللعبة.
refused-must-call = أعلن كرة وجيبًا أولًا.
refused-cannot-call = لا يمكن إعلان { ball-name } الآن.
refused-no-safety = لا تُعلن الضربة الدفاعية إلا بعد الافتتاح، ومع «إعلان كل ضربة».
refused-no-push-out = لا تجوز ضربة الإبعاد إلا مباشرةً بعد افتتاح بلا خطأ في لعبة تسع كرات.
refused-impossible = هذه الوضعية غير ممكنة في هذه اللعبة.
refused-race = يكون السباق إلى 1 أو 2 أو 3 أو 5 أو 7 أشواط.
refused-only-in-practice = هذا متاح في التدريب فقط.
refused-nothing-to-undo = لا يوجد ما يمكن التراجع عنه.
refused-not-now = لا يمكن ذلك الآن.

typed-not-a-number = هذا ليس رقمًا. اكتب رقمًا مثل 2 أو 0.25.
typed-direction = يجب أن يكون الاتجاه من سالب 360 إلى 360 درجة.
typed-not-a-place = اكتب رقمين بينهما مسافة، مثل 50 40.

stroke-not-finite = إحدى قيم الضربة ليست عددًا محدودًا.
stroke-speed = يجب أن تكون سرعة العصا من 0.01 إلى 9 م/ث.
stroke-elevation = يجب أن يكون ميل العصا من 0 إلى 90 درجة.
stroke-miscue = ستنزلق العصا هكذا: يجب ألا يبعد رأسها عن مركز الكرة أكثر من ربع قطرها.

shot-no-cue-ball = كرة اللاعب ليست على الطاولة.
shot-too-many = توجد أكثر من 22 كرة.
shot-repeated = { ball-name } مذكورة مرتين.
shot-not-finite = موضع { ball-name } أو سرعتها أو دورانها ليس عددًا محدودًا.
shot-too-wild = { ball-name } أسرع أو أعلى مما يجب.
shot-outside = { ball-name } ليست على الطاولة ولا فوقها.
shot-in-cushion = { ball-name } تتداخل مع حافة.
shot-overlap = { ball-name } تتداخل مع { $other }.
shot-unsettled = لم تستقر الكرات.

### The billiards coach.

## Show me

tool-coach = أرِني
coach-no-shot = لا توجد ضربة يمكن عرضها من هنا.
coach-set-cue = ضبط العصا
coach-figures = بتصويبك حتى الآن، فرصة نجاحك فيها { $percent } من 100.
coach-no-figures = بعد بضع ضربات تلعبها بنفسك، سيخبرك المدرب بفرصتك.
coach-needs-both = في اللعب بين شخصين، يجب أن يسمح كلاهما بالمدرب. وتُميَّز المباراة ذات التلميحات في الترتيب.
coach-needs-all = يجب أن يسمح الجميع بالمدرب. وتُميَّز المباراة ذات التلميحات في الترتيب.
coach-allow = موافقة { $name }
coach-waits-for = ننتظر دور { $name } لأخذ الموافقة.
advice-coach-asked = خصمك يطلب المدرب. يمكنك السماح بذلك من «أرِني».

why-break = افتتح بقوة من هنا، فهذا غالبًا يُسقط كرة ويترك لك ضربة.
why-pot =
    { $manner ->
       *[direct] أسقِط { ball-name } في { pocket-name }
        [bank] أسقِط { ball-name } بارتدادها عن الحافة إلى { pocket-name }
        [kick] العب على الحافة أولًا لتُسقط { ball-name } في { pocket-name }
        [jump] العب ضربة قفز لتُسقط { ball-name } في { pocket-name }
        [masse] العب ضربة مقوّسة لتُسقط { ball-name } في { pocket-name }
        [combination] العب ضربة مركّبة لتُسقط { ball-name } في { pocket-name }
    }
why-wins = { $pot }، وبذلك تفوز.
why-frees = { $pot }، وبذلك تحرّر { ball-name } أيضًا.
why-next = { $pot }، وبذلك تتهيأ لك { ball-name }.
why-stay = { $pot }، وبذلك يستمر دورك.
why-spares = { $pot }، فتنجو بذلك روح.
why-carom =
    { PLURAL($count) ->
        [zero] العب من { ball-name } إلى الكرة الأخرى مباشرةً، فهذا أضمن طريق.
        [zero] العب من { ball-name } إلى الكرة الأخرى مباشرةً، فهذا أضمن طريق.
        [one] العب عبر { ball-name } وحافة واحدة، فهذا أضمن طريق.
        [two] العب عبر { ball-name } وحافتين، فهذا أضمن طريق.
        [few] العب عبر { ball-name } و{ $count } حواف، فهذا أضمن طريق.
        [many] العب عبر { ball-name } و{ $count } حافة، فهذا أضمن طريق.
       *[other] العب عبر { ball-name } و{ $count } حافة، فهذا أضمن طريق.
    }
why-snooker = العب ضربة دفاعية، فهي لا تترك لخصمك كرة مكشوفة.
why-safety = العب ضربة دفاعية، فهي لا تترك لخصمك كرة سهلة.
why-hit = لا توجد فرصة جيدة، فاحرص على إصابة صحيحة.
why-push-out = العب ضربة إبعاد، فكل ضربة أخرى من هنا تفيد خصمك أكثر.

## Review

review-title = مراجعة
review-ahead = من كان متقدمًا
review-chart =
    { PLURAL($shots) ->
        [zero] رسم يبيّن من كان متقدمًا خلال { $shots } ضربة
        [one] رسم يبيّن من كان متقدمًا خلال ضربة واحدة
        [two] رسم يبيّن من كان متقدمًا خلال ضربتين
        [few] رسم يبيّن من كان متقدمًا خلال { $shots } ضربات
        [many] رسم يبيّن من كان متقدمًا خلال { $shots } ضربة
       *[other] رسم يبيّن من كان متقدمًا خلال { $shots } ضربة
    }
review-nothing = لم تكلّف أي ضربة كثيرًا. لعب جميل!
review-shot = الضربة { $number }: أنقصت فرصة فوز { $name } نحو { $cost }%
review-played = الضربة التي لُعبت
review-better = الضربة الأفضل
review-try = جرّب من هنا
fault-no-hit = لم تصب كرتك شيئًا.
fault-wrong-ball = كرة غير مناسبة: كانت هناك كرة أفضل.
fault-too-thin = إصابة رفيعة جدًا: أصِب جزءًا أكبر من الكرة.
fault-too-thick = إصابة سميكة جدًا: أصِب جزءًا أصغر من الكرة.
fault-too-hard = أقوى من اللازم.
fault-too-soft = أضعف من اللازم.
fault-spin = الكرة والسرعة صحيحتان، لكن كان يلزم دوران آخر.

## Drills

drills-title = التمارين
drills-scoring = للمهمة 50 نقطة، ولتوقف كرتك داخل الحلقة ما يصل إلى 50 أخرى.
drills-choose-pupil = المس اسم من يلعب لحفظ أفضل نتائجه.
drills-add-pupil = اختر تمرينًا. وأضف أشخاصًا لحفظ أفضل نتائجهم.
drill-best = الأفضل { $best }
drill-score = النتيجة { $score } من 100.
drill-score-and-best = { drill-score } وأفضل نتيجة لك { $best }.
drill-score-helped = { drill-score } عُرض الحل، فلا تُحتسب أفضل نتيجة.
drill-again = محاولة أخرى
drill-next = التمرين التالي
drill-back = رجوع
goal-pot =
    { $manner ->
       *[direct] أسقِط الكرة، وأوقف البيضاء في الحلقة.
        [bank] أسقِط الكرة 1 بضربة مرتدة، وأوقف البيضاء في الحلقة.
        [kick] أصِب حافة ثم الكرة 1، وأسقط كرة، وأوقف البيضاء في الحلقة.
        [jump] أسقِط الكرة 1 بضربة قفز، وأوقف البيضاء في الحلقة.
        [masse] أسقِط الكرة 1 بضربة مقوّسة، وأوقف البيضاء في الحلقة.
        [combination] أسقِط كرة أخرى بالكرة 1، وأوقف البيضاء في الحلقة.
    }
goal-hide = أصِب الكرة 1 واتركها محجوبة، وأوقف البيضاء في الحلقة.
goal-carom = سجّل نقطة الكاروم، وأوقف كرتك في الحلقة.
drill-name =
    { $drill ->
       *[daily] ضربة اليوم
        [straight] إسقاط مستقيم
        [side-pocket] إلى الجيب الأوسط
        [stop] ضربة التوقف
        [long-stop] ضربة توقف بعيدة
        [follow] المتابعة
        [draw] السحب
        [long-draw] سحب بعيد
        [gentle-cut] قطع خفيف
        [half-ball] الزاوية الطبيعية
        [thin-cut] قطع رفيع
        [along-the-rail] بمحاذاة الحافة
        [stun] الزاوية القائمة
        [one-rail] التمركز عبر الحافة
        [running-side] دوران إلى اليمين
        [check-side] دوران إلى اليسار
        [combination] ضربة مركّبة
        [cross-bank] بعرض الطاولة
        [long-bank] مرتدة طويلة
        [kick] الحافة أولًا
        [roll-behind] دحرجة واختباء
        [stop-behind] توقف واختباء
        [jump] ضربة قفز
        [masse] ضربة ماسيه
        [blue] سنوكر: الزرقاء
        [black] سنوكر: السوداء
        [long-red] سنوكر: حمراء بعيدة
        [natural-carom] كاروم: الضربة الطبيعية
        [opening] ثلاث حواف: الافتتاح
        [round-the-table] ثلاث حواف: حول الطاولة
    }
drill-teaching =
    { $drill ->
       *[daily] { $task }
        [straight] { $task } صوّب منتصف البيضاء نحو منتصف الكرة 1، والعب برفق.
        [side-pocket] { $task } الجيب الأوسط أوسع ما يكون من أمامه مباشرةً، وضرب أسفل البيضاء يمنعها من السقوط فيه.
        [stop] { $task } اضرب تحت المنتصف قليلًا، لتنزلق البيضاء إلى الكرة 1 وتقف مكانها.
        [long-stop] { $task } القماش يُضعف الدوران الخلفي، فكلما بعدت الكرة لزمتك ضربة أخفض أو أقوى.
        [follow] { $task } اضرب أعلى البيضاء، فتواصل التقدم بعد الإصابة.
        [draw] { $task } اضرب البيضاء في أخفض نقطة ممكنة، فترجع إليك.
        [long-draw] { $task } من مسافة أبعد، يحتاج السحب إلى سرعة أكبر ليدوم حتى الإصابة.
        [gentle-cut] { $task } ضع الكرة الوهمية على الخط الممتد من الجيب عبر الكرة 1.
        [half-ball] { $task } حين تتدحرج البيضاء وتصيب نصف كرة تقريبًا، تنحرف نحو ثلث زاوية قائمة.
        [thin-cut] { $task } الإصابة الرفيعة تنقل سرعة قليلة، فاضرب بقوة وتوقّع أن تبتعد البيضاء.
        [along-the-rail] { $task } العب برفق: الكرة البطيئة تسقط حتى لو مسّت الحافة.
        [stun] { $task } البيضاء المنزلقة تنطلق بزاوية قائمة على مسار الكرة التي تصيبها.
        [one-rail] { $task } حدّد الزاوية برأس العصا، والمسافة بالسرعة.
        [running-side] { $task } الدوران الجانبي يغيّر زاوية الارتداد عن الحافة، ويدفع البيضاء قليلًا إلى الجهة الأخرى.
        [check-side] { $task } الضربة نفسها بالدوران الجانبي المعاكس ترسل البيضاء إلى مكان مختلف تمامًا.
        [combination] { $task } صوّب الكرة 1 نحو الكرة 2 كأنها كرتك البيضاء.
        [cross-bank] { $task } صوّب نحو صورة الجيب كأن الحافة مرآة، وتذكّر أن السرعة تضيّق الزاوية.
        [long-bank] { $task } على هذه المسافة يكبر الانحراف الصغير، فاستخدم التصويب الدقيق.
        [kick] { $task } تخيّل الحافة مرآة، وصوّب نحو صورة الكرة 1 فيها.
        [roll-behind] { $task } حين لا تجد كرة سهلة، أرسل كرة في اتجاه وخبّئ الأخرى.
        [stop-behind] { $task } ضربة التوقف أضمن دفاع، فليس عليك إلا حساب كرة واحدة.
        [jump] { $task } ارفع العصا إلى نصف ارتفاعها، واضرب بقوة تحت المنتصف بقليل.
        [masse] { $task } ارفع العصا حتى تكاد تستقيم، وصوّب بعيدًا عن الكرة، واضرب أسفل البيضاء من الجهة التي تريد أن تنحني إليها.
        [blue] { $task } جيوب السنوكر ضيقة، فصوّب نحو منتصفها تمامًا.
        [black] { $task } دع البيضاء تنزلق جانبًا بعد إصابة السوداء، لتعود بين الكرات الحمراء.
        [long-red] { $task } تجنّب الدوران الجانبي في الضربة البعيدة: فهو يحرف البيضاء عن مسارها.
        [natural-carom] { $task } دحرج كرتك على نصف الحمراء، فتوصلها الزاوية الطبيعية إلى الصفراء.
        [opening] { $task } أصِب الحمراء بدوران جانبي مع اتجاه السير، ودُر عبر الحافة القصيرة.
        [round-the-table] { $task } الدوران الجانبي مع اتجاه السير يحفظ سرعة كرتك من حافة إلى حافة.
    }

## Groups

group-title = ثلاثة فأكثر
group-name =
    { $game ->
        [spock] سبوك للجميع
        [killer] القنّاص
        [cutthroat] البقاء للأخير
        [doubles] الزوجي
       *[saw] المنشار للجميع
    }
group-about =
    { $game ->
        [killer] بلياردو من 2 إلى 8. لكلٍّ ضربة: أسقط كرة أو اخسر روحًا.
        [cutthroat] بلياردو لثلاثة أو خمسة. أسقط كل الكرات إلا كراتك.
        [doubles] بلياردو بفريقين. أول اثنين ضد الاثنين التاليين.
       *[hands] من 3 إلى 8. نقطة عن كل سلاح يغلبه سلاحك.
    }
group-which-way = طريقة اللعب
group-way =
    { $way ->
        [five-rounds] 5 جولات
        [seven-rounds] 7 جولات
        [last-standing] آخر الصامدين
        [by-turns] بالأدوار
        [alternate-shots] ضربة بضربة
       *[three-rounds] 3 جولات
    }
group-against = ضد
group-leave-out = استبعاد { $name }
group-needs = عدد اللاعبين الناقصين: { $count }
group-ready = عدد الجاهزين: { $count }
group-round = الجولة { $number }
group-points = النقاط: { $count }
lives-left = الأرواح: { $count }
group-no-peeking = ممنوع النظر على الباقين!
group-share-round = الجولة مشتركة بين { $count }
group-share-win = الفوز مشترك بين { $count }!
group-loses-life = ضاعت روح من { $name }
group-is-out = خروج { $name } من اللعبة
group-lose-lives = عدد من خسروا روحًا: { $count }
group-beats = يغلب
group-beats-nobody = لا يغلب أحدًا

## Aids

aids-title = مساعدات البلياردو
aids-short-title = مساعدات
aids-guide = طول الدليل
aids-guide-choice =
    { $guide ->
        [off] بلا دليل
        [long] طويل
       *[short] قصير
    }
aids-calls = إعلان الضربات
aids-calls-choice =
    { $calls ->
        [never] أبدًا
        [always] دائمًا
       *[usual] كالمعتاد
    }
aids-start = الأسبقية
aids-start-hint = كل درجة كرة أقل في البول، أو روح إضافية في القنّاص والبقاء للأخير، أو 7 نقاط في السنوكر، أو عُشر نقاط الفوز.
aids-of = مساعدات { $name }: { $aids }.
aids-list = { $others }، { $next }
aids-guide-told =
    { $guide ->
        [off] بلا دليل
       *[long] دليل طويل
    }
aids-calls-told =
    { $calls ->
        [never] بلا إعلان
       *[always] إعلان كل ضربة
    }
aids-balls = كرات معفاة من الإسقاط: { $count }
aids-spares = كرات تعود بعد سقوطها: { $count }
aids-wild = الفوز بأي كرة من الرقم { $number } فصاعدًا
aids-points = أسبقية بالنقاط: { $count }
aids-lives = أرواح إضافية: { $count }
aids-were-used = لُعبت بمساعدات

### Four in a row.

four-drop = { $name }، أسقط قرصًا
four-how = المس عمودًا أو اضغط رقمه.
four-dropped = حركة { $name }: العمود { $column }.
four-disc =
    { $disc ->
        [disc-ring] حلقة
       *[disc-star] نجمة
    }
four-empty-column = العمود { $column }، فارغ
four-column = العمود { $column }، من الأسفل: { $discs }
four-line = صف الفوز من العمود { $from } إلى { $to }
four-hint =
    { $outcome ->
        [won] العمود { $column } يفوز إن واصلت اللعب جيدًا.
        [tied] العمود { $column } يضمن التعادل.
       *[lost] ستخسر أمام أفضل لعب، لكن جرّب العمود { $column }.
    }
four-move = الحركة { $number }: { $name }، العمود { $column }
four-turning-point = الحركة { $number } حسمت اللعبة: { $name }، العمود { $column }
four-mistake =
    { $outcome ->
        [tied] بهذا ضاع الفوز. { $better }
       *[lost] بهذا صار بوسع الخصم أن يفوز. { $better }
    }
four-better =
    { $outcome ->
        [won] كان العمود { $column } سيفوز.
       *[tied] كان العمود { $column } سيضمن التعادل.
    }
four-sound =
    { $outcome ->
        [won] حركة جيدة: تحافظ على الفوز.
        [tied] حركة جيدة: تحافظ على التعادل.
       *[lost] لم تكن أي حركة لتنفع أمام أفضل لعب.
    }
four-flawless = لم يرتكب الفائز أي خطأ، فلم يكن هناك ما ينقذ اللعبة.
