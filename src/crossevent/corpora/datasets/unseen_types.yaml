# Our descriptions of the types of two public corpora, as a user would write them in a schema.
fewfc:
  types:
    质押:
      description: 股东把所持股份或其他资产质押给他人，作为融资的担保。
      roles:
        sub-org: 出质的公司
        sub-per: 出质的个人
        obj-org: 接受质押的机构
        obj-per: 接受质押的个人
        collateral: 质押物，如股份、股权
        number: 质押的股数
        proportion: 质押股份所占的比例
        money: 融资的金额
        date: 质押的日期
    减持:
      description: 股东卖出股票，减少所持的公司股份。
      roles:
        sub: 减持股份的人或机构
        title: 减持方的身份，如股东、董事
        obj: 股份被减持的公司
        share-org: 减持股份占公司总股本的比例
        share-per: 减持股份占其个人持股的比例
        date: 减持的日期
casie:
  types:
    Attack.Databreach:
      description: Hackers break into a system and steal data, or data is leaked or exposed.
      roles:
        Attacker: &attacker who carries out the attack
        Victim: &victim the people, organisation or system that is attacked
        Compromised-Data: the data that is stolen or exposed
        Number-of-Data: how many records
        Number-of-Victim: how many victims
        Attack-Pattern: &pattern the method of the attack
        Tool: &tool the malware, file or website that is used
        Purpose: &purpose what the attacker aims to do
        Damage-Amount: &damage the money that is lost
        Place: &place where it happens
        Time: &time when it happens
    Attack.Phishing:
      description: A scammer poses as someone trusted, in emails or on websites, to trick people.
      roles:
        {Attacker: *attacker, Victim: *victim, Trusted-Entity: who or what is imitated, Attack-Pattern: *pattern, Tool: *tool,
         Purpose: *purpose, Damage-Amount: *damage, Place: *place, Time: *time}
    Attack.Ransom:
      description: Attackers lock a victim's files with ransomware, and demand a ransom.
      roles:
        {Attacker: *attacker, Victim: *victim, Price: the ransom, Payment-Method: how it is to be paid, Attack-Pattern: *pattern,
         Tool: *tool, Damage-Amount: *damage, Place: *place, Time: *time}
    Vulnerability-related.DiscoverVulnerability:
      description: Someone discovers or discloses a security flaw in software.
      roles:
        Discoverer: who finds or reports it
        Vulnerability: &flaw the flaw or bug
        Vulnerable_System: &system the software or device that has the flaw
        Vulnerable_System_Owner: who makes that software
        Vulnerable_System_Version: &version the versions that have the flaw
        Supported_Platform: &platform the operating system
        Capabilities: what the flaw lets an attacker do
        CVE: &cve the flaw's CVE number
        Time: *time
    Vulnerability-related.PatchVulnerability:
      description: A maker fixes a security flaw, or releases a patch for it.
      roles:
        {Releaser: who issues the fix, Patch: the patch or update, Patch-Number: the fixed version, Vulnerability: *flaw,
         Vulnerable_System: *system, Vulnerable_System_Version: *version, Supported_Platform: *platform,
         Issues-Addressed: what the patch changes, CVE: *cve, Time: *time}
