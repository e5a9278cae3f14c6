schedule: "0 4 * * *"
vans:
  amsterdam: 6
  berlin: 9
  copenhagen: 4
