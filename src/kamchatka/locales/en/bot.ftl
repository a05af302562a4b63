### Faults in the name of a bot. Levels, characters, `run:` and `.py` are typed as they stand.

# Places, which stand before a fault. A `$value` is quoted already.
bot-spec = a bot
bot-budget = { $bot }'s budget
bot-command = the command { $value }

bot-takes-no-budget = only expert and master take a budget, as in expert:20000; { $bot } does not
bot-takes-no-character = only the bots from medium up have characters; { $bot } does not
bot-not-budget-or-character = expected a budget such as 20000, or one of the characters { $choices }, not { $value }
# $cause says what is wrong with the name of a built-in bot.
bot-not-built-in = { $cause }. Your own bot is FILE.py:CLASS or run:COMMAND
bot-no-file = there is no file { $file }
bot-no-class = say which class in the file is the bot, as in { $file }:MyBot
bot-no-command = give a command after 'run:', as in 'run:node bot.js'
# $is_here: whether the current folder has a file of that name.
bot-no-program = { $is_here ->
        [true] there is no program { $program } that can be run; for an executable in this folder, write ./ before it
       *[false] there is no program { $program } that can be run
    }
