project('subject', 'c')
foreach name : ['sound', 'leak', 'overflow']
  test(name, executable(name, 'subject.c'), timeout: 0)
endforeach
