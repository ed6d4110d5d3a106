## Something to start from, for a player who has to invent a question.
# Both kinds are numbered from 1 without gaps. A half reads on from "Would you rather".

spark-theme = Try a theme: { $spark }.
spark-half = Here's half of one: { $spark }. Now find something just as bad.
    .brief = Half of one: { $spark }.
news-spark-theme = A theme: { $spark }
news-spark-half = Would you rather { $spark }, or...?
entry-spark = give me an idea
    .also = an idea | a spark
no-spark-now = Ask me that when you have a question to invent.
spark-is-no-card = That idea came from me, and it's on no card. The question stands.
good-spark-is-no-card = A spark is not a card: the question stands

spark-theme-1 = two terrible things to find in your shoe
spark-theme-2 = two animals that you'd hate to share a bed with
spark-theme-3 = two awful flavours of ice cream
spark-theme-4 = two noises to make every time you sit down
spark-theme-5 = two bad places to be stuck overnight
spark-theme-6 = two useless superpowers
spark-theme-7 = two things to wear to a wedding, both wrong
spark-theme-8 = two dreadful things to have instead of hair
spark-theme-9 = two chores that never end
spark-theme-10 = two horrible things to fill a bath with
spark-theme-11 = two embarrassing ways to get to school or work
spark-theme-12 = two presents that you'd have to pretend to love
spark-theme-13 = two smells to follow you about
spark-theme-14 = two favourite things, and you must give one up
spark-theme-15 = two disasters on a camping trip
spark-theme-16 = two things in this room that you'd hate to eat
spark-theme-17 = two awful neighbours
spark-theme-18 = two new rules for this house, both unbearable
spark-theme-19 = two bad things to be famous for
spark-theme-20 = two kinds of weather, but indoors

spark-half-1 = teach a nervous ostrich to drive
spark-half-2 = find warm custard in every pocket
spark-half-3 = have knees that play the bagpipes
spark-half-4 = floss a walrus twice a day
spark-half-5 = drink all your drinks out of a wellington boot
spark-half-6 = have a pigeon mark your every mistake out of ten
spark-half-7 = grow a small cabbage behind each ear
spark-half-8 = curtsy to every lamp post that you pass
spark-half-9 = wear pyjamas knitted from cold noodles
spark-half-10 = have a doorbell that shouts your secrets
spark-half-11 = comb your hair with a kipper
spark-half-12 = carry a sulking goose to every party
spark-half-13 = turn into a deckchair whenever it rains
spark-half-14 = eat breakfast inside a running car wash
spark-half-15 = have your shadow arrive ten minutes late
spark-half-16 = wear a scarf made of live eels
spark-half-17 = yodel the last word of every sentence
spark-half-18 = climb a greasy rope to get into bed
spark-half-19 = let a toddler choose all your haircuts
spark-half-20 = have taps that only run with pea soup
