player-you = أنت
player-friend = الصديق
player-with-side = { $name } ({ $side })
player-pairing = { $light } ضد { $dark }
side-light = الأبيض
side-dark = الأسود
bot-novice = إنكيدو
bot-casual = نينكاسي
bot-strong = بوآبي
bot-expert = كوديا
bot-master = شولكي
bot-perfect = نيسابا
bot-random = العشوائي
bot-leader = المندفع
bot-greedy = الطمّاع
bot-cautious = الحذر
bot-search = الباحث { $depth }
bot-custom = روبوت بخطة خاصة
seat-person = شخص
level-novice = مبتدئ
level-casual = هاوٍ
level-strong = قوي
level-expert = خبير
level-master = أستاذ
level-perfect = مثالي
about-person = شخص يلعب على هذا الجهاز.
about-novice = رجل البراري، جديد على المدينة. يندفع إلى الأمام ولا يلتفت خلفه أبدًا.
strength-novice = يفوز بنحو جولة من كل 10 أمام اللعب المثالي.
about-casual = إلهة الجعة. لا تقاوم إغراء أكل حجر، مهما كان الثمن.
strength-casual = تفوز بنحو جولة من كل 4 أمام اللعب المثالي.
about-strong = ملكة من أور. تحسن التقدير، لكنها تطمع قليلًا وتخاطر.
strength-strong = تفوز بنحو جولة من كل 3 أمام اللعب المثالي.
about-expert = أمير بنى المعابد وفق مخطط. تقديره ممتاز، لكنه يبالغ في الحذر.
strength-expert = يفوز بنحو 3 جولات من كل 7 أمام اللعب المثالي.
about-master = ملك أور الذي فاخر ببراعته في الحساب. يحسب عدة رميات مقدمًا.
strength-master = يفوز بنصف جولاته، أو يكاد، أمام اللعب المثالي.
about-perfect = إلهة الكتابة والحسابات. كل وضعية مدوّنة عندها.
strength-perfect = لا تخطئ أبدًا، بعد حل اللعبة على هذا الجهاز.
about-random = يلعب أي نقلة جائزة.
about-leader = يحرّك حجره الأسبق دائمًا.
about-greedy = يأكل إن استطاع، ثم يطلب وردة، وإلا حرّك حجره الأسبق.
about-cautious = يختار أقل النقلات تعرضًا للأكل، ويقف خلف الخصم بخانتين.
about-search =
    { $depth ->
        [one] يعدّ الخطوات الباقية، ويحسب رمية واحدة مقدمًا.
        [two] يعدّ الخطوات الباقية، ويحسب رميتين مقدمًا.
        [few] يعدّ الخطوات الباقية، ويحسب { $depth } رميات مقدمًا.
        [many] يعدّ الخطوات الباقية، ويحسب { $depth } رمية مقدمًا.
       *[other] يعدّ الخطوات الباقية، ويحسب { $depth } رمية مقدمًا.
    }
about-custom = خطة من المختبر: { $recipe }
