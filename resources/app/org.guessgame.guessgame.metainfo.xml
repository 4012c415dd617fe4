<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.guessgame.guessgame</id>
  <name>guessgame</name>
  <summary>Find the number, and tell skill from luck</summary>
  <summary xml:lang="ar">البحث عن العدد، وتمييز المهارة من الحظ</summary>
  <summary xml:lang="de">Finde die Zahl und unterscheide Können von Glück</summary>
  <summary xml:lang="es">Encuentra el número y distingue la habilidad de la suerte</summary>
  <summary xml:lang="fr">Trouve le nombre, et distingue la stratégie du hasard</summary>
  <summary xml:lang="ja">数を当てて、実力と運を見分けよう</summary>
  <summary xml:lang="pl">Znajdź liczbę i odróżnij spryt od szczęścia</summary>
  <summary xml:lang="pt_BR">Encontre o número e separe a habilidade da sorte</summary>
  <summary xml:lang="ru">Найди число и отличи умение от удачи</summary>
  <summary xml:lang="zh_CN">找出那个数，分清技巧和运气</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.guessgame">
    <name>The guessgame developers</name>
  </developer>
  <description>
    <p>The computer picks a number, and you have a few chances to find it. A hundred square shows what is still possible, and a review says what was skill and what was luck.</p>
    <p xml:lang="ar">يختار الحاسوب عددًا، ولديك بضع فرص لإيجاده. تُظهر لوحة المئة الأعداد التي ما زالت ممكنة، وتوضح المراجعة ما كان مهارة وما كان حظًا.</p>
    <p xml:lang="de">Der Computer denkt sich eine Zahl aus, und du hast ein paar Chancen, sie zu finden. Eine Hundertertafel zeigt, was noch möglich ist, und ein Rückblick verrät, was Können war und was Glück.</p>
    <p xml:lang="es">El juego elige un número y tienes unas pocas oportunidades para encontrarlo. Una tabla del 100 muestra lo que aún es posible, y un repaso dice qué fue habilidad y qué fue suerte.</p>
    <p xml:lang="fr">L’ordinateur choisit un nombre, et tu as quelques chances pour le trouver. Une grille de cent nombres montre ce qui est encore possible, et un bilan dit ce qui vient de ta stratégie et ce qui vient du hasard.</p>
    <p xml:lang="ja">コンピューターが決めた数を、数回のチャンスで当てるゲームです。まだ残っている数は100マスの表でわかり、ふり返りでは、どこまでが実力でどこからが運だったかがわかります。</p>
    <p xml:lang="pl">Komputer wybiera liczbę, a ty masz kilka szans, żeby ją znaleźć. Tablica stu liczb pokazuje, co jest jeszcze możliwe, a analiza mówi, ile było w tym sprytu, a ile szczęścia.</p>
    <p xml:lang="pt_BR">O computador escolhe um número, e você tem algumas chances para encontrá-lo. Um quadro de 1 a 100 mostra o que ainda é possível, e uma revisão diz o que foi habilidade e o que foi sorte.</p>
    <p xml:lang="ru">Компьютер загадывает число, а у тебя есть несколько шансов его найти. Таблица из ста чисел показывает, какие ещё возможны, а разбор объясняет, где было умение, а где удача.</p>
    <p xml:lang="zh_CN">电脑选一个数，你有几次机会把它找出来。百数表会显示哪些数还有可能，回顾会告诉你哪些靠技巧、哪些靠运气。</p>
    <p>There is a new puzzle every day, a book of 30 more, and codes that give a whole class the same round. It works with a screen reader, and never uses the network.</p>
  </description>
  <launchable type="desktop-id">guessgame.desktop</launchable>
  <provides>
    <binary>guessgame</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2026-12-26"/>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
